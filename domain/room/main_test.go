package room_test

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"log"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/fograce"
	"bridge/domain/room/race"
)

// TestMain fixes the seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "20"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

const (
	second room.Millis  = 1000
	minute              = 60 * second
	opened room.Instant = 1_800_000_000_000
)

// id is the browser of the person with that name.
func id(name string) (identity room.Identity) {
	copy(identity[:], name)
	return identity
}

// session is a room being played by people known by name, with a clock.
type session struct {
	room.Room
	t    *testing.T
	now  room.Instant
	seed room.Seed
	host string // Who sends the host's forms.
}

// class is a lobby that "teacher" presents.
func class(t *testing.T, players string) *session {
	s := &session{t: t, now: opened, host: "teacher"}
	return s.do(room.Event{Verb: room.Open, By: id("teacher"), On: true, Rules: room.CurrentRules}).join(players)
}

// friends is a lobby whose first player is the host.
func friends(t *testing.T, players string) *session {
	s := &session{t: t, now: opened, host: strings.Fields(players)[0]}
	return s.do(room.Event{Verb: room.Open, By: id(s.host), Rules: room.CurrentRules}).join(players)
}

func (s *session) race() *session {
	s.t.Helper()
	return s.start(race.Kind).wait(course.CountdownTime)
}

func (s *session) startWith(kind *room.Kind, options room.Stakes) *session {
	s.t.Helper()
	return s.do(s.startingWith(kind, options))
}

func (s *session) startingWith(kind *room.Kind, stakes room.Stakes) room.Event {
	e := s.starting(kind, 0)
	e.Round.Stakes = stakes
	if kind == fograce.Kind {
		e.Deal, _ = binary.Append(nil, binary.BigEndian, puzzle.Practice(puzzle.Easy, 1).Puzzle().Pack())
	}
	return e
}

func (s *session) hostDoes(e room.Event) *session {
	s.t.Helper()
	return s.do(s.byHost(e))
}

func (s *session) joinAs(browser, name string) *session {
	s.t.Helper()
	return s.do(room.Event{Verb: room.Join, By: id(browser), Name: name})
}

// racing is a race of length 3 whose countdown has just ended.
func racing(t *testing.T, players string) *session {
	return class(t, players).start(race.Kind).wait(course.CountdownTime)
}

func (s *session) do(e room.Event) *session {
	s.t.Helper()
	e.At = s.now
	next, err := s.Apply(e)
	if err != nil {
		s.t.Fatalf("verb %d in phase %d was refused: %v", e.Verb, s.Phase(), err)
	}
	s.Room = next
	return s
}

func (s *session) refuses(e room.Event, want error) *session {
	s.t.Helper()
	e.At = s.now
	if _, err := s.Apply(e); !errors.Is(err, want) {
		s.t.Errorf("verb %d in phase %d: got %v, want %v", e.Verb, s.Phase(), err, want)
	}
	return s
}

// wait lets time pass, and each deadline on the way take effect when it is due.
func (s *session) wait(span room.Millis) *session {
	s.t.Helper()
	until := s.now + span
	for s.Phase() != room.Closed && s.Deadline() <= until {
		s.now = s.Deadline()
		s.do(s.Expiry(s.now))
	}
	s.now = until
	return s
}

// lasts checks that the phase ends after exactly that long.
func (s *session) lasts(span room.Millis, next room.Phase) *session {
	s.t.Helper()
	phase := s.Phase()
	equal(s.t, "the phase a millisecond early", s.wait(span-1).Phase(), phase)
	equal(s.t, "the phase on time", s.wait(1).Phase(), next)
	return s
}

func joining(name string) room.Event {
	return room.Event{Verb: room.Join, By: id(name), Name: name}
}

func (s *session) join(names string) *session {
	s.t.Helper()
	for name := range strings.FieldsSeq(names) {
		s.do(joining(name))
	}
	return s
}

func (s *session) leave(name string) *session {
	s.t.Helper()
	return s.do(room.Event{Verb: room.Leave, By: id(name)})
}

func (s *session) byHost(e room.Event) room.Event {
	e.By, e.Ticket = id(s.host), s.HostTicket()
	return e
}

func (s *session) starting(kind *room.Kind, length domain.Length) room.Event {
	s.seed[31]++
	return s.byHost(room.Event{Verb: room.Start, Round: room.Round{Kind: kind, Length: length}, Seed: s.seed})
}

func (s *session) start(kind *room.Kind) *session {
	s.t.Helper()
	return s.do(s.starting(kind, 3))
}

func (s *session) end() *session {
	s.t.Helper()
	return s.do(s.byHost(room.Event{Verb: room.End}))
}

func (s *session) seat(name string) room.Seat {
	player, _ := s.Who(id(name))
	return player.Seat
}

func (s *session) remove(name string) *session {
	s.t.Helper()
	return s.do(s.byHost(room.Event{Verb: room.Remove, Seat: s.seat(name)}))
}

func (s *session) byPlayer(name string, verb room.Verb, sides ...domain.Side) room.Event {
	return room.Event{Verb: verb, At: s.now, By: id(name), Ticket: s.PlayTicket(id(name)), Sides: sides}
}

// holding finds a racer's next panel by trying one: a room is a value, so the try leaves no trace.
func (s *session) holding(name string) domain.Side {
	tried, _ := s.Apply(s.byPlayer(name, room.Move, domain.Up))
	if (&session{Room: tried}).game(name).Phase() == domain.Fell {
		return domain.Down
	}
	return domain.Up
}

// run plays keys for a racer: O holds, X falls, R retries and Q quits.
func (s *session) run(name, keys string) *session {
	s.t.Helper()
	for _, key := range keys {
		s.do(map[rune]room.Event{
			'O': s.byPlayer(name, room.Move, s.holding(name)), 'X': s.byPlayer(name, room.Move, s.holding(name).Other()),
			'R': s.byPlayer(name, room.Retry), 'Q': s.byPlayer(name, room.Quit),
		}[key])
	}
	return s
}

// panel finds the open column's panel in the same way.
func (s *session) panel() domain.Side {
	tried := s.Room
	for _, player := range s.contest().Contenders { // A column with no pick may not be revealed.
		tried, _ = tried.Apply(s.byPlayer(player.Name, room.Move, domain.Up))
	}
	for tried.Phase() == room.Picking || tried.Phase() == room.Tally {
		tried, _ = tried.Apply(tried.Expiry(tried.Deadline()))
	}
	columns := (&session{Room: tried}).contest().Columns
	return columns[len(columns)-1].Holding
}

// pick has some stand on the panel that holds, and the others on the one that breaks.
func (s *session) pick(standing, falling string) *session {
	s.t.Helper()
	panel := s.panel()
	for name := range strings.FieldsSeq(standing) {
		s.do(s.byPlayer(name, room.Move, panel))
	}
	for name := range strings.FieldsSeq(falling) {
		s.do(s.byPlayer(name, room.Move, panel.Other()))
	}
	return s
}

func listed[T any](items []T, word func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return strings.Join(words, ", ")
}

func names(players []room.Player) string {
	return listed(players, func(player room.Player) string { return player.Name })
}

func scorers(scores []room.Score) string {
	return listed(scores, func(score room.Score) string { return score.Name })
}

// scores writes each line as "name outcome place/points".
func scores(result room.Result) string {
	return listed(result.Scores, func(s room.Score) string {
		return fmt.Sprintf("%s %v %d/%d", s.Name, s.Outcome, s.Place, s.Points)
	})
}

func (s *session) chosen() string {
	return names(s.contest().Chosen)
}

func (s *session) seenBy(name string) room.Seen {
	return s.SeenBy(room.Viewer{ID: id(name)})
}

func (s *session) screen() room.Seen {
	return s.SeenBy(room.Viewer{Screen: true})
}

func (s *session) field() race.Seen      { return s.screen().Play.(race.Seen) }
func (s *session) contest() contest.Seen { return s.screen().Play.(contest.Seen) }
func (s *session) fog() fograce.Seen     { return s.screen().Play.(fograce.Seen) }
func (s *session) luck() race.Luck       { return race.LuckOf(s.screen().Results) }
func (s *session) chance() race.Chance   { return race.ChanceOf(s.screen().Results) }

func (s *session) part(name string) contest.Part {
	return s.seenBy(name).Play.(contest.Seen).Own
}

// game is a player's own in either race.
func (s *session) game(name string) domain.BridgeGame {
	if seen, racing := s.seenBy(name).Play.(race.Seen); racing {
		return *seen.Game
	}
	return *s.seenBy(name).Play.(fograce.Seen).Game
}

// bridge finds out a racer's bridge by crossing it in a copy of the room.
func (s session) bridge(name string) domain.Bridge {
	for s.game(name).Phase() != domain.Crossed {
		s.run(name, "O")
	}
	return s.game(name).Snapshot().Bridge
}

func crowd(count int) (players string) {
	for i := range count {
		players += fmt.Sprint(" p", i)
	}
	return players
}

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
