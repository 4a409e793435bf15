package views

import (
	"bytes"
	"fmt"
	"io"
	"testing"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/views/text"
)

// BenchmarkRender draws the fragment of a 20-column board, 11 columns in.
func BenchmarkRender(b *testing.B) {
	render(b, &Game{OutputView: viewAfter(b, 0, make([]domain.Side, 11)...), Path: "/", Mode: Free{}})
}

// BenchmarkDaily draws a move on the daily, with its clues and its primer.
func BenchmarkDaily(b *testing.B) {
	bridge, _ := domain.RestoreBridge(domain.DailyLength, 0b0110100110)
	render(b, &Game{OutputView: NewOutputView(domain.NewBridgeGame(bridge)), Mode: Daily{Puzzle: new(puzzle.For(0, bridge))}})
}

func render(b *testing.B, game *Game) {
	page := &Page{Text: text.Korean, Screen: game}
	var html bytes.Buffer
	b.ReportAllocs()
	for b.Loop() {
		html.Reset()
		if err := Fragment(page).Render(b.Context(), &html); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLobby draws the big screen of a room of 30 push after push, with its Drawn kept as a stream keeps it, and without.
func BenchmarkLobby(b *testing.B) {
	for _, kept := range []bool{true, false} {
		b.Run(fmt.Sprint("kept=", kept), func(b *testing.B) {
			screen := bigScreenOf(classOf(b, 30))
			for b.Loop() {
				if !kept {
					screen.Drawn = &Drawn{}
				}
				discard(b, Fragment(&Page{Text: text.Korean, Screen: screen}))
			}
		})
	}
}

// BenchmarkRace draws what a race of 30 sends. Three players move between pushes, which is one move a second each.
func BenchmarkRace(b *testing.B) {
	states := racingClass(b, 30)
	for name, draw := range map[string]func(before, now room.Room) templ.Component{
		"screen": func(_, now room.Room) templ.Component {
			return Fragment(&Page{Text: text.Korean, Screen: bigScreenOf(now)})
		},
		"lanes": func(before, now room.Room) templ.Component {
			lanes, _ := bigScreenOf(now).Steps(before, 1)
			return lanes
		},
		"reply": func(_, now room.Room) templ.Component {
			return Fragment(&Page{Text: text.Korean, Screen: phoneOf(now, pupil(7))})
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
	return &Room{State: r, Code: "48210937", View: ScreenView, Invite: Invitation{Origin: "http://192.168.0.10:8080"}, Drawn: &Drawn{}}
}

func phoneOf(r room.Room, id room.Identity) *Room {
	player, _ := r.Who(id)
	game, _ := r.Game(id)
	return &Room{State: r, Code: "48210937", Me: Viewer{Player: player, Seated: true, Ticket: r.PlayTicket(id), Game: new(NewOutputView(game))}}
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
	r = after(t, r, room.Event{Verb: room.Start, By: teacher, Ticket: r.HostTicket(), Kind: room.Race, Length: 20})
	r = after(t, r, r.Expiry(r.Deadline()))
	for move := range 10 * players {
		id := pupil(move % players)
		e := room.Event{Verb: room.Move, By: id, Ticket: r.PlayTicket(id), Sides: []domain.Side{domain.Up}}
		if game, _ := r.Game(id); game.Phase() == domain.Fell {
			e.Verb = room.Retry
		}
		if r = after(t, r, e); move%3 == 0 {
			pushes = append(pushes, r)
		}
	}
	return pushes
}
