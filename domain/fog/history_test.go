package fog_test

import (
	"testing"

	"bridge/domain"
	"bridge/domain/fog"
)

const monday = firstDay + 4

// sitting is one play of a bridge: a press for the start, and then ten seconds for each column unless it ended there.
type sitting struct {
	id       fog.ID
	on       domain.Day
	daysLate domain.Day
	opening  string // "" to solve it all, "H" for a hint, "Q" to fall and quit, "leave" to walk away.
	pace     int64
}

func (s sitting) into(h fog.History) fog.History {
	h, match := h.Begin(s.id, 1000, s.id.Day() == s.on)
	puzzle, now := s.id.Puzzle(), int64(1000)
	act := func(press string) {
		next, _ := pressed(match.Game, press)
		match = match.After(next, now)
	}
	switch s.opening {
	case "leave":
		return h
	case "Q":
		act(puzzle.Reason(1).Supposed.String())
		act("Q")
	case "H":
		act("H")
	}
	for column := 1; match.InProgress(); column++ {
		now += max(s.pace, 1)
		act(puzzle.Reason(column).Supposed.Other().String())
	}
	return h.Count(match, s.on+s.daysLate)
}

func historyOf(sittings ...sitting) (h fog.History) {
	for _, s := range sittings {
		h = s.into(h)
	}
	return h
}

func onItsDay(day domain.Day, opening string) sitting {
	return sitting{id: fog.ID(day), on: day, opening: opening}
}

func TestOnlyADayPlayedOnItsDayCountsForTheStreak(t *testing.T) {
	t.Parallel()
	first, second := onItsDay(monday, ""), onItsDay(monday+1, "H")
	for name, c := range map[string]struct {
		history fog.History
		want    int
	}{
		"two days":          {historyOf(first, second), 2},
		"one made up later": {historyOf(second, sitting{id: fog.ID(monday), on: monday + 1}), 1},
		"over midnight":     {historyOf(sitting{id: fog.ID(monday), on: monday, daysLate: 1}, second), 2},
		"finished too late": {historyOf(sitting{id: fog.ID(monday + 1), on: monday + 1, daysLate: 2}), 0},
		"a quit":            {historyOf(first, onItsDay(monday+1, "Q")), 0},
		"a quit played out": {historyOf(first, onItsDay(monday+1, "Q"), second), 0},
		"practice":          {historyOf(first, sitting{id: fog.Practice(fog.Easy, 1), on: monday + 1}), 1},
		"on two devices":    {historyOf(first).Join(historyOf(second)), 2},
	} {
		if got := c.history.Streak.On(monday + 1); got != c.want {
			t.Errorf("%s: a streak of %d, want %d", name, got, c.want)
		}
	}
}

func TestOnlyAFirstPlaySetsAMarkOrATime(t *testing.T) {
	t.Parallel()
	for opening, want := range map[string]fog.Outcome{"H": fog.Crossed, "Q": fog.Unfinished, "leave": fog.Unfinished} {
		if h := historyOf(onItsDay(monday, opening), onItsDay(monday, "")); h.On(monday) != want || h.Best[fog.Easy] != 0 {
			t.Errorf("%s, then solved: outcome %d and a best of %d", opening, h.On(monday), h.Best[fog.Easy])
		}
	}
	one, other := fog.Practice(fog.Hard, 1), fog.Practice(fog.Hard, 2)
	h := historyOf(sitting{id: one, pace: 9}, sitting{id: other, pace: 5}, sitting{id: one}, sitting{id: fog.FirstLesson}, onItsDay(monday+1, ""))
	if h.Best != [3]uint16{0, 16, 100} || h.On(monday+1) != fog.AllSolved || h.Learned != 1 {
		t.Errorf("got %+v", h)
	}
}

func TestTheCalendarKeepsAYearAndTheLatestDayPlayed(t *testing.T) {
	t.Parallel()
	var h fog.History
	const last = firstDay + 700
	for day := firstDay; day <= last; day += 5 {
		h = onItsDay(day, "H").into(h)
	}
	h = sitting{id: fog.ID(firstDay + 1), on: last}.into(h)
	for day := last - 350; day <= last; day++ {
		if want := (day-firstDay)%5 == 0; (h.On(day) == fog.Crossed) != want {
			t.Errorf("day %d: outcome %d", day, h.On(day))
		}
	}
	if h.On(firstDay+1) != fog.AllSolved || h.Join(h) != h {
		t.Errorf("an old day has outcome %d, or joining records with themselves changes them", h.On(firstDay+1))
	}
}

func TestTheClockStopsAtEachStopAndNeverRunsBack(t *testing.T) {
	t.Parallel()
	_, match := fog.History{}.Begin(fog.FirstLesson, 1000, false)
	match = match.After(played(t, "UUUD"), 1030)
	if match.Seconds(1020) != 30 || match.Seconds(1045) != 45 {
		t.Errorf("the clock shows %d and %d", match.Seconds(1020), match.Seconds(1045))
	}
	if match = match.After(played(t, "UUUDDQ"), 1050); match.Seconds(9999) != 50 || match.Splits != [5]uint16{30, 50} {
		t.Errorf("after a quit: %+v", match.Splits)
	}
}
