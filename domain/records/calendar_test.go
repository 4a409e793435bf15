package records_test

import (
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
)

// sitting is one play of a bridge, which takes pace seconds a column.
type sitting struct {
	id       puzzle.ID
	on       domain.Day
	daysLate domain.Day
	opening  string // "" to solve it all, "H" for a hint, "Q" to fall and quit, "leave" to walk away.
	pace     int64
	dealt    bool
}

func (s sitting) into(h records.History) records.History {
	bridge := puzzle.FirstLesson.Puzzle()
	m := puzzle.Match{ID: s.id, Game: puzzle.NewGame(bridge), First: s.id.Lesson() == 0 && !h.Knows(s.id), Dealt: s.dealt, OnItsDay: s.id.Day() == s.on}
	h, game := h.Begin(m, s.on), m.Game
	switch s.opening {
	case "leave":
		return h
	case "Q":
		game, _ = game.Move(domain.Down)
		game, _ = game.Obey(domain.BridgeGame.Quit)
	case "H":
		game, _ = game.Hint(puzzle.Pencil{})
	}
	game, _ = game.Move(domain.Up, domain.Up, domain.Up, domain.Down, domain.Up, domain.Up)
	m.Game, m.Clock.Seconds = game, 6*max(int(s.pace), 1)
	return h.Finish(m, s.on+s.daysLate)
}

func historyOf(sittings ...sitting) (h records.History) {
	for _, s := range sittings {
		h = s.into(h)
	}
	return h
}

func onItsDay(day domain.Day, opening string) sitting {
	return sitting{id: puzzle.ID(day), on: day, opening: opening}
}

func crossing(days ...domain.Day) (h records.History) {
	for _, day := range days {
		h = onItsDay(today+day, "").into(h)
	}
	return h
}

func TestAStreakIsWorkedOutFromTheDays(t *testing.T) {
	t.Parallel()
	first, second := onItsDay(today-1, ""), onItsDay(today, "H")
	quit, left := historyOf(first, onItsDay(today, "Q")), historyOf(first, onItsDay(today, "leave"))
	for name, c := range map[string]struct {
		history records.History
		want    int
	}{
		"two days":                   {historyOf(first, second), 2},
		"today still to come":        {historyOf(first), 1},
		"a day missed":               {crossing(-3, -2), 0},
		"one made up later":          {historyOf(second, sitting{id: puzzle.ID(today - 1), on: today}), 1},
		"over midnight":              {historyOf(sitting{id: puzzle.ID(today - 1), on: today - 1, daysLate: 1}, second), 2},
		"finished too late":          {historyOf(sitting{id: puzzle.ID(today), on: today, daysLate: 2}), 0},
		"practice":                   {historyOf(first, sitting{id: puzzle.Practice(puzzle.Easy, 1), on: today}), 1},
		"a quit":                     {quit, 0},
		"a gap that another fills":   {crossing(-5, -4, -3, -2, 0).Merge(crossing(-1)), 6},
		"a quit on the old phone":    {historyOf(second).Merge(quit), 2},
		"begun there, crossed here":  {second.into(records.History{}.Merge(left)), 2},
		"yesterday's after today's":  {crossing(-2, 0, -1), 3},
		"yesterday's quit, too late": {historyOf(second, onItsDay(today-1, "Q")), 1},
	} {
		expect(t, name, c.history.Calendar.Streak(today), c.want)
	}
}

func TestOnlyAFirstPlaySolvesADayOrSetsATime(t *testing.T) {
	t.Parallel()
	for _, opening := range []string{"H", "Q", "leave"} {
		h := historyOf(onItsDay(today, opening), onItsDay(today, ""))
		expect(t, opening+", then solved", h.Calendar.On(today).Outcome, puzzle.Crossed)
		expect(t, opening+", then the times", h.TimeFor(puzzle.ID(today)), 0)
	}
	one, other, linked := puzzle.Practice(puzzle.Easy, 1), puzzle.Practice(puzzle.Easy, 2), puzzle.Practice(puzzle.Easy, 3)
	h := historyOf(sitting{id: one, pace: 9, dealt: true}, sitting{id: other, pace: 5, dealt: true}, sitting{id: one}, sitting{id: linked}, sitting{id: puzzle.FirstLesson})
	expect(t, "the times", h.Times, [3]int{30})
	expect(t, "practice", h.Shares.Total().Practice, records.Puzzles{Begun: 3, Crossed: 3, Solved: 3})
	expect(t, "lessons", h.Learned, 1)
}

func TestTheCalendarHoldsThreeYearsAndItsSumsOutliveThem(t *testing.T) {
	t.Parallel()
	var c records.Calendar
	const days, threeYears = 1500, 3*365 + 1
	solved := records.Mark{Outcome: puzzle.AllSolved, Kept: true}
	for day := range domain.Day(days) {
		c.Note(today+day, solved)
	}
	expect(t, "three years back", c.On(c.Last-threeYears), solved)
	expect(t, "the streak", c.Streak(c.Last), days)
	early := records.History{Calendar: c}
	c.Note(today+9000, solved)
	for _, c := range []records.Calendar{c, early.Merge(records.History{Calendar: c}).Calendar} {
		expect(t, "decades on", c.Total(), records.Span{Puzzles: records.Puzzles{Begun: days + 1, Crossed: days + 1, Solved: days + 1}, Run: 1, Longest: days})
	}
}
