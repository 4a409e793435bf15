// Package live draws a live room: its door, its lobby, and each kind of round.
package live

import (
	"bridge/domain/room"
	"bridge/views/internal/live/chance"
	"bridge/views/internal/live/contest"
	"bridge/views/internal/live/fograce"
	"bridge/views/internal/live/parts"
	"bridge/views/internal/live/race"
)

// kinds is the table of views: a row for each kind of round, in the start form's order.
var kinds = []parts.Kind{
	room.Race:     race.Views,
	room.Survival: contest.Survival,
	room.Coffee:   contest.Coffee,
	room.Fog:      fograce.Views,
}

// boards is what the host can put on the big screen between rounds.
var boards = []parts.Board{race.Totals, chance.Board, fograce.Review}
