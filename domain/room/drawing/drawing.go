// Package drawing is the draw as a kind of round. Its outcome is settled when it starts, and the rest is the show.
package drawing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bridge/domain"
	"bridge/domain/draw"
	"bridge/domain/fault"
	"bridge/domain/room"
)

// ErrSeal refuses a start whose form showed the seal of another list.
var ErrSeal = fault.New(fault.Conflict, "the list has changed since that seal")

// Kind is the draw.
var Kind = &room.Kind{
	Name: "draw", Options: slices.Concat(room.StakeOptions, options), Start: start,
	Awards: func(r room.Round) bool { return SetupOf(r).Goal == draw.Pick },
	Setup:  Setup{}, Detail: Team(0), Record: Record{},
}

// Setup is what the host chose, besides the stakes.
type Setup struct {
	Goal  draw.Goal `json:"goal,omitzero"`
	Teams int       `json:"teams,omitzero"`
	Word  string    `json:"word,omitzero"`
	Shown string    `json:"shown,omitzero"` // The seal that the start form showed, if it showed one.
}

// SetupOf returns a round's, or the zero Setup for another kind.
func SetupOf(round room.Round) Setup {
	setup, _ := round.Setup.(Setup)
	return setup
}

// The word and the seal are for one draw, so Again has neither.
var options = []room.Option{
	{Name: "goal", Refusal: draw.ErrGoal, Read: into(readGoal), Write: func(r room.Round) string { return SetupOf(r).Goal.String() }},
	{Name: "teams", Refusal: draw.ErrTeams, Read: into(readTeams), Write: func(r room.Round) string { return room.Cell(SetupOf(r).Teams > 0, SetupOf(r).Teams) }},
	{Name: "word", Refusal: draw.ErrWord, Read: into(readWord), Write: func(room.Round) string { return "" }},
	{Name: "seal", Refusal: ErrSeal, Read: into(readSeal), Write: func(room.Round) string { return "" }},
}

func into(read func(string, *Setup) error) func(string, *room.Round) error {
	return func(typed string, round *room.Round) error {
		setup := SetupOf(*round)
		err := read(typed, &setup)
		round.Setup = setup
		return err
	}
}

func readGoal(typed string, setup *Setup) (err error) {
	setup.Goal, err = draw.ParseGoal(typed)
	return err
}

func readTeams(typed string, setup *Setup) error {
	if setup.Goal != draw.Teams {
		return nil
	}
	teams, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(norm.NFKC.String(typed)), "2"), 10, 15)
	if setup.Teams = int(teams); err != nil || teams < 2 {
		return draw.ErrTeams
	}
	return nil
}

func readWord(typed string, setup *Setup) (err error) {
	setup.Word, err = draw.ParseWord(typed)
	return err
}

func readSeal(typed string, setup *Setup) error {
	setup.Shown = typed
	return nil
}

// Places is how many cross: the winners, the first of an order, or the first of each team.
func Places(round room.Round) int {
	setup := SetupOf(round)
	return [...]int{draw.Pick: round.Places(), draw.Order: 1, draw.Teams: setup.Teams}[setup.Goal]
}

// Check refuses a draw that would decide nothing among that many people.
func Check(round room.Round, people int) error {
	switch setup := SetupOf(round); {
	case people < 2:
		return room.ErrTooFewPlayers
	case setup.Teams > people:
		return draw.ErrTeams
	case setup.Goal == draw.Pick && round.Places() >= people:
		return room.ErrWinners
	}
	return nil
}

// show is a draw under way.
type show struct {
	record Record
	beats  []draw.Beat
	step   int
}

// start lets the last of a list simply cross, for a prize or where the event is On.
func start(t *room.Table, e room.Event) (room.Play, error) {
	round, record := t.Round(), Record{Sealed: t.Sealed(), Seal: t.Sealed().List().Seal()}
	if shown := SetupOf(round).Shown; shown != "" && shown != record.Seal.String() {
		return nil, ErrSeal
	}
	allMayCross := round.Awards() && (e.On || round.Prize)
	if err := Check(round, len(record.Entrants)); err != nil && !allMayCross {
		return nil, err
	}
	t.Enter(room.Reveal)
	return show{record: record, beats: record.Draw(round).Show()}, nil
}

func (s show) waits(t *room.Table) bool {
	return t.Round().Paced && s.beats[s.step].Act == draw.Land
}

func (s show) Turn(room.Seat) int {
	return len(s.beats[s.step].Columns)
}

func (s show) Act(t *room.Table, e room.Event) (room.Play, error) {
	if e.Verb != room.ClosePicks || !s.waits(t) {
		return s, domain.ErrNotNow
	}
	return s.Expire(t), nil
}

// SeatChanged changes nothing: a draw that has begun always counts.
func (s show) SeatChanged(*room.Table, room.Seat) room.Play { return s }

func (show) WhyStale(*room.Table, room.Event) error { return nil }

func (s show) Deadline(t *room.Table) room.Instant {
	if s.waits(t) {
		return room.Never
	}
	return t.Since() + room.Millis(s.beats[s.step].Lasts)
}

func (s show) Expire(t *room.Table) room.Play {
	if s.step == len(s.beats)-1 {
		return s.End(t)
	}
	t.Enter(room.Reveal)
	s.step++
	return s
}

// End skips to the result.
func (s show) End(t *room.Table) room.Play {
	t.Finish(room.PlayedOut)
	return s
}

// Seen is a draw under way, as anyone sees it. People are their places in Entrants.
type Seen struct {
	draw.Beat
	Step     int
	Since    room.Instant
	Waits    bool // For the host's press.
	Seal     draw.Digest
	Entrants []room.Entrant // With no name for one who is kept off the screens.
}

func (s show) SeenBy(t *room.Table, _ room.Me) any {
	entrants := s.record.nameless(func(player room.Player) bool { return t.Shows(player.Seat) })
	return Seen{Beat: s.beats[s.step], Step: s.step, Since: t.Since(), Waits: s.waits(t), Seal: s.record.Seal, Entrants: entrants}
}
