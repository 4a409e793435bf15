package metrics

import (
	"cmp"

	"github.com/VictoriaMetrics/metrics"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/live/password"
	"bridge/handlers/internal/web"
)

const other = "other"

// limits gives each refusal its label. docs/settings.md lists them.
var limits = map[error]string{
	web.ErrTooLarge:       "body",
	web.ErrListTooLarge:   "body",
	password.ErrWrong:     "password",
	password.ErrGuessing:  "guesses",
	room.ErrFull:          "players",
	room.ErrTooManyRounds: "rounds",
	web.ErrBusy:           "page_loads",
	hub.ErrGuessing:       "codes",
	hub.ErrOpensTooFast:   "openings",
	hub.ErrTooFast:        "posts",
	hub.ErrTooManyStreams: "browser_streams",
	hub.ErrRoomStreams:    "room_streams",
	hub.ErrTooManyRooms:   "rooms",
	hub.ErrDiskFull:       "disk",
	hub.ErrUnavailable:    "broker",
}

// countRefusal leaves out a player's mistakes, and misses no limit that lacks a label.
func (m *Metrics) countRefusal(err error) {
	limit, kind := limits[fault.Cause(err)], fault.KindOf(err)
	if limit != "" || kind == fault.TooMany || kind == fault.Unavailable {
		m.refusals(cmp.Or(limit, other)).Inc()
	}
}

func (m *Metrics) refusals(limit string) *metrics.Counter {
	return m.counts.GetOrCreateCounter(`bridge_refusals_total{limit="` + limit + `"}`)
}
