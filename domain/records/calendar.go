package records

import (
	"bridge/domain"
	"bridge/domain/puzzle"
)

// Reach is how many days a calendar holds: three years and a little more.
const Reach = 1104

// Mark is how a day went.
type Mark struct {
	Outcome puzzle.Outcome
	Kept    bool // It was crossed in its time, and so keeps the streak.
}

// Shown is the outcome, in which a day that only the short daily kept is crossed too.
func (m Mark) Shown() puzzle.Outcome {
	return max(m.Outcome, puzzle.Crossed*puzzle.Outcome(oneIf(m.Kept)))
}

func (m Mark) merge(other Mark) Mark {
	return Mark{Outcome: max(m.Outcome, other.Outcome), Kept: m.Kept || other.Kept}
}

// Span sums up days in a row.
type Span struct {
	Puzzles
	Run, Longest int // Run is the streak on its last day.
}

func (s Span) then(mark Mark) Span {
	s.Begun += oneIf(mark.Outcome >= puzzle.Unfinished)
	s.Crossed += oneIf(mark.Outcome >= puzzle.Crossed)
	s.Solved += oneIf(mark.Outcome == puzzle.AllSolved)
	s.Run = (s.Run + 1) * oneIf(mark.Kept)
	s.Longest = max(s.Longest, s.Run)
	return s
}

func (s Span) merge(other Span) Span {
	return Span{Puzzles: s.combined(other.Puzzles, larger), Run: max(s.Run, other.Run), Longest: max(s.Longest, other.Longest)}
}

// Calendar is the daily's days. A mark only ever improves, and streaks are worked out from the marks,
// so neither the order in which days arrive nor the device that they come from matters.
type Calendar struct {
	Last domain.Day
	Days [Reach]Mark // From Last backwards.
	Past Span        // The days before those.
	Quit domain.Day  // The latest that was given up in its time.
}

// On returns a day's mark.
func (c *Calendar) On(day domain.Day) Mark {
	if back := c.Last - day; 0 <= back && back < Reach {
		return c.Days[back]
	}
	return Mark{}
}

// through sums up all days to the given one.
func (c *Calendar) through(last domain.Day) Span {
	span := c.Past
	for day := c.Last - Reach + 1; day <= min(last, c.Last+1); day++ {
		span = span.then(c.On(day))
	}
	return span
}

// Total sums up all days.
func (c *Calendar) Total() Span {
	return c.through(c.Last)
}

// Streak lives until a day before oldestOpen has been missed, or one has been given up.
func (c *Calendar) Streak(oldestOpen domain.Day) int {
	for day := c.Last; day >= oldestOpen-1; day-- {
		if c.On(day).Kept || day == c.Quit {
			return c.through(day).Run
		}
	}
	return 0
}

func (c *Calendar) reaching(last domain.Day) Calendar {
	next := Calendar{Last: max(last, c.Last), Quit: c.Quit}
	next.Past = c.through(next.Last - Reach)
	copy(next.Days[min(next.Last-c.Last, Reach):], c.Days[:])
	return next
}

// Note gives a day its mark, unless it has a better one or the calendar no longer reaches back that far.
func (c *Calendar) Note(day domain.Day, mark Mark) {
	if day > c.Last {
		*c = c.reaching(day)
	}
	if back := c.Last - day; back < Reach {
		c.Days[back] = c.Days[back].merge(mark)
	}
}

// end notes a finished game.
func (c *Calendar) end(day domain.Day, mark Mark, inTime bool) {
	c.Note(day, mark)
	if inTime && !mark.Kept {
		c.Quit = max(c.Quit, day)
	}
}

func (c *Calendar) merge(other *Calendar) Calendar {
	a, b := c.reaching(other.Last), other.reaching(c.Last)
	for i, mark := range b.Days {
		a.Days[i] = a.Days[i].merge(mark)
	}
	a.Past, a.Quit = a.Past.merge(b.Past), max(a.Quit, b.Quit)
	return a
}
