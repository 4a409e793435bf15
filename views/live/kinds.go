// Package live draws a live room: its door, its lobby, and each kind of round.
package live

import (
	"maps"

	"bridge/views/live/chance"
	"bridge/views/live/contest"
	"bridge/views/live/draw"
	"bridge/views/live/fograce"
	"bridge/views/live/lobby"
	"bridge/views/live/parts"
	"bridge/views/live/race"
)

// kinds is the table of views: a row for each kind of round, in the start form's order.
var kinds = []parts.Kind{race.Views, contest.Survival, contest.Coffee, fograce.Views, draw.Views}

// boards is what the host can put on the big screen between rounds.
var boards = []parts.Board{race.Totals, chance.Board, fograce.Signs, fograce.Review, draw.NextPrize, draw.Winners}

// pages are the views that are the same in any phase.
var pages = map[parts.RoomView]func(*parts.Room) parts.Screen{
	parts.PlayersView: lobby.Screen, parts.ResultsView: race.Results, parts.WinnersView: draw.Board, parts.PrizesView: draw.Editor,
}

// WithRefusals adds to a room's sentences those for each kind's own errors.
func WithRefusals(sentences parts.Sentences) parts.Sentences {
	for _, kind := range kinds {
		maps.Copy(sentences, kind.Refusals)
	}
	return sentences
}
