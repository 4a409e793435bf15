package records

import (
	"bridge/domain"
	"bridge/domain/puzzle"
)

func practiceKey(id puzzle.ID) Key {
	return Key(id%(1<<16-1)) + 1
}

func (h History) withPuzzlesOf(other *History) History {
	h.Calendar, h.Learned, h.Short = h.Calendar.merge(&other.Calendar), max(h.Learned, other.Learned), h.Short.combined(other.Short, larger)
	keepBetter(h.Times[:], other.Times[:])
	keepBetter(h.EarlyTimes[:], other.EarlyTimes[:])
	h.Practised = h.Practised.merge(other.Practised, MaxPractised)
	return h
}

// Total counts every game, and the puzzles among them. A puzzle counts from when it is begun.
func (h History) Total() (Tally, Puzzles) {
	total := h.Shares.Total()
	puzzles := total.Practice.combined(h.Calendar.Total().Puzzles, sum)
	total.Games, total.Crossings = total.Games+puzzles.Begun, total.Crossings+puzzles.Crossed // The short dailies are in the shares.
	return total, puzzles.combined(h.Short, sum)
}

// TimeFor is the best time on bridges of that one's sort and grade, or 0.
func (h History) TimeFor(id puzzle.ID) int {
	return *h.timeFor(id)
}

func (h *History) timeFor(id puzzle.ID) *int {
	if id.Early() {
		return &h.EarlyTimes[id.Grade()]
	}
	return &h.Times[id.Grade()]
}

// Knows reports whether the player has begun a bridge before, other than a lesson.
func (h History) Knows(id puzzle.ID) bool {
	if id.Day() > 0 {
		return h.Calendar.On(id.Day()).Outcome != puzzle.Unplayed
	}
	return id.Lesson() == 0 && h.Practised.Has(practiceKey(id))
}

// Begin notes a bridge at once, so that leaving it and beginning again sets no record.
func (h History) Begin(m puzzle.Match, today domain.Day) History {
	switch {
	case m.ID.Day() > 0:
		h.Calendar.Note(m.ID.Day(), Mark{Outcome: puzzle.Unfinished})
	case m.ID.Lesson() == 0:
		h.Shares = h.Shares.adding(h.Device, Tally{Practice: Puzzles{Begun: oneIf(m.First)}})
		h.Practised = h.Practised.with(practiceKey(m.ID), today).merge(nil, MaxPractised)
	}
	return h
}

// Finish adds a match that has just ended.
func (h History) Finish(m puzzle.Match, today domain.Day) History {
	if best := h.timeFor(m.ID); m.SetsATime() {
		*best = better(*best, max(1, m.Clock.Seconds))
	}
	if falls := m.Game.Walk().Falls(); falls.Total() > 0 && m.ID.Lesson() == 0 {
		h.Shares = h.Shares.adding(h.Device, Tally{Falls: falls})
	}
	if m.ID.Day() > 0 {
		return h.withDay(m, today)
	}
	return h.withExtra(m)
}

// withDay lets a bridge that midnight caught the player on be finished the next day. Any play may cross
// a day, since the first may have been left on another device. Only the first can solve it.
func (h History) withDay(m puzzle.Match, today domain.Day) History {
	outcome, inTime := m.Outcome(), m.OnItsDay && today <= m.ID.Day()+1
	if !m.First {
		outcome = min(outcome, puzzle.Crossed)
	}
	if m.Adopted {
		return h.withShort(m)
	}
	h.Calendar.end(m.ID.Day(), Mark{Outcome: outcome, Kept: inTime && outcome >= puzzle.Crossed}, inTime)
	return h
}

// withShort counts a short daily as it would have been. Its day's own bridge is still to be played, so a quit ends no streak.
func (h History) withShort(m puzzle.Match) History {
	crossed := oneIf(m.Outcome() >= puzzle.Crossed)
	h.Shares = h.Shares.adding(h.Device, Tally{Games: 1, Crossings: crossed})
	h.Short = h.Short.combined(Puzzles{Begun: crossed, Crossed: crossed, Solved: oneIf(m.Outcome() == puzzle.AllSolved)}, sum)
	h.Calendar.Note(m.ID.Day(), Mark{Kept: crossed > 0})
	return h
}

func (h History) withExtra(m puzzle.Match) History {
	if m.Outcome() < puzzle.Crossed {
		return h
	}
	h.Learned = max(h.Learned, m.ID.Lesson())
	if m.First {
		h.Shares = h.Shares.adding(h.Device, Tally{Practice: Puzzles{Crossed: 1, Solved: oneIf(m.Outcome() == puzzle.AllSolved)}})
	}
	return h
}
