package live

import (
	"fmt"
	"io"
	"testing"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/race"
	"bridge/views/live/parts"
	"bridge/views/page"
	"bridge/views/text"
)

// BenchmarkLobby draws the big screen of a room of 30.
func BenchmarkLobby(b *testing.B) {
	screen := bigScreenOf(classOf(b, 30))
	for b.Loop() {
		discard(b, page.Fragment(&page.Page{Text: text.Korean, Screen: screen}))
	}
}

// BenchmarkRace draws what a race of 30 sends. Three players move between pushes, which is one move a second each.
func BenchmarkRace(b *testing.B) {
	states := racingClass(b, 30)
	for name, draw := range map[string]func(before, now room.Room) templ.Component{
		"screen": func(_, now room.Room) templ.Component {
			return page.Fragment(&page.Page{Text: text.Korean, Screen: bigScreenOf(now)})
		},
		"lanes": func(before, now room.Room) templ.Component {
			lanes, _ := bigScreenOf(now).Steps(bigScreenOf(before).Seen, 1)
			return lanes
		},
		"reply": func(_, now room.Room) templ.Component {
			return page.Fragment(&page.Page{Text: text.Korean, Screen: phoneOf(now, pupil(7))})
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for push := 0; b.Loop(); push = (push + 1) % (len(states) - 1) {
				discard(b, draw(states[push], states[push+1]))
			}
		})
	}
}

func bigScreenOf(r room.Room) *Room {
	return &Room{Seen: r.SeenBy(room.Viewer{Screen: true}), Code: "48210937", View: parts.ScreenView, Invite: parts.Invitation{Origin: "http://192.168.0.10:8080"}}
}

func phoneOf(r room.Room, id room.Identity) *Room {
	return &Room{Seen: r.SeenBy(room.Viewer{ID: id}), Code: "48210937"}
}

func gameOf(r room.Room, id room.Identity) *domain.BridgeGame {
	return phoneOf(r, id).Play.(race.Seen).Game
}

func discard(b *testing.B, component templ.Component) {
	if err := component.Render(b.Context(), io.Discard); err != nil {
		b.Fatal(err)
	}
}

var teacher = room.Identity{15: 1}

func pupil(i int) room.Identity {
	return room.Identity{1, byte(i >> 8), byte(i)}
}

func after(t testing.TB, r room.Room, e room.Event) room.Room {
	t.Helper()
	next, err := r.Apply(e)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func classOf(t testing.TB, players int) room.Room {
	r := after(t, room.Room{}, room.Event{Verb: room.Open, By: teacher, On: true, Rules: room.CurrentRules})
	for i := range players {
		r = after(t, r, room.Event{Verb: room.Join, By: pupil(i), Name: fmt.Sprint("학생", i)})
	}
	return r
}

func racingClass(t testing.TB, players int) (pushes []room.Room) {
	r := classOf(t, players)
	r = after(t, r, room.Event{Verb: room.Start, By: teacher, Ticket: r.HostTicket(), Round: room.Round{Kind: race.Kind, Length: 20}})
	r = after(t, r, r.Expiry(r.Deadline()))
	for move := range 10 * players {
		id := pupil(move % players)
		e := room.Event{Verb: room.Move, By: id, Ticket: r.PlayTicket(id), Sides: []domain.Side{domain.Up}}
		if gameOf(r, id).Phase() == domain.Fell {
			e.Verb = room.Retry
		}
		if r = after(t, r, e); move%3 == 0 {
			pushes = append(pushes, r)
		}
	}
	return pushes
}
