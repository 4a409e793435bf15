package fog

import (
	"slices"

	"bridge/domain"
)

// Outcome is how a bridge's first play went.
type Outcome uint8

// The values are stored, in two bits.
const (
	Unplayed   Outcome = iota
	Unfinished         // Under way, left or quit.
	Crossed
	AllSolved
)

// History is a player's records on the fog bridge.
type History struct {
	Streak domain.Streak
	// Best is the fewest seconds with every stop solved, for each grade, or 0.
	Best [grades]uint16
	// Learned counts the lessons crossed.
	Learned uint8
	// Pages and Practised forget what was played longest ago, to fit a cookie. The latest comes first.
	Pages     [13]Page
	Practised [12]uint16 // A few bits of each practice bridge's ID.
}

const daysAPage = 32

// Page holds the outcomes of 32 days in a row.
type Page struct {
	Number   uint8
	Outcomes uint64
}

func pageOf(day domain.Day) uint8 {
	return uint8(day / daysAPage)
}

func (h *History) page(number uint8) Page {
	if i := slices.IndexFunc(h.Pages[:], func(p Page) bool { return p.Number == number && p.Outcomes != 0 }); i >= 0 {
		return h.Pages[i]
	}
	return Page{Number: number}
}

// On returns how a day's bridge went.
func (h History) On(day domain.Day) Outcome {
	return Outcome(h.page(pageOf(day)).Outcomes >> (day % daysAPage * 2) & 3)
}

// noting leaves a crossing as it is.
func (h History) noting(day domain.Day, outcome Outcome) History {
	if old := h.On(day); old >= Crossed || old >= outcome {
		return h
	}
	page, shift := h.page(pageOf(day)), day%daysAPage*2
	toFront(h.Pages[:], page)
	h.Pages[0].Outcomes = page.Outcomes&^(3<<shift) | uint64(outcome)<<shift
	return h
}

// toFront drops the last item if there is no room for a new one.
func toFront[T comparable](latest []T, item T) {
	others := slices.DeleteFunc(slices.Clone(latest), func(other T) bool { return other == item })
	copy(latest, append([]T{item}, others...))
}

func (id ID) remembered() uint16 {
	return uint16(id%(1<<16-1)) + 1
}

// Knows reports whether the player has begun a bridge before, other than a lesson.
func (h History) Knows(id ID) bool {
	if id.Day() > 0 {
		return h.On(id.Day()) != Unplayed
	}
	return id >= firstPractice && slices.Contains(h.Practised[:], id.remembered())
}

// Begin deals a bridge and starts its clock at that Unix time. It is noted at once,
// so that leaving it and beginning again sets no record.
func (h History) Begin(id ID, now int64, onItsDay bool) (History, Match) {
	match := Match{ID: id, Game: NewGame(id.Puzzle()), First: id.Lesson() == 0 && !h.Knows(id), OnItsDay: onItsDay, Began: now}
	if id.Day() > 0 {
		return h.noting(id.Day(), Unfinished), match
	}
	if id >= firstPractice {
		toFront(h.Practised[:], id.remembered())
	}
	return h, match
}

// Count adds a match that has just ended.
func (h History) Count(m Match, today domain.Day) History {
	if m.Outcome() >= Crossed {
		h.Learned = max(h.Learned, uint8(m.ID.Lesson()))
	}
	if m.First && m.Outcome() == AllSolved {
		h.Best[m.ID.Grade()] = quicker(h.Best[m.ID.Grade()], uint16(max(1, m.Seconds(0))))
	}
	return h.countDay(m, today)
}

// countDay lets a bridge that midnight caught the player on be finished the next day, as the daily does.
func (h History) countDay(m Match, today domain.Day) History {
	day := m.ID.Day()
	if !m.First || day == 0 {
		return h
	}
	if m.OnItsDay && today <= day+1 {
		h.Streak = h.Streak.Join(domain.Streak{LastDay: day, Run: oneIf(m.Outcome() >= Crossed)})
	}
	return h.noting(day, m.Outcome())
}

func quicker(a, b uint16) uint16 {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// Join adds the records of another device. It loses nothing, and doing it twice changes nothing more.
func (h History) Join(other History) History {
	h.Streak, h.Learned = h.Streak.Join(other.Streak), max(h.Learned, other.Learned)
	for grade, seconds := range other.Best {
		h.Best[grade] = quicker(h.Best[grade], seconds)
	}
	for _, id := range slices.Backward(slices.DeleteFunc(other.Practised[:], func(id uint16) bool { return id == 0 })) {
		toFront(h.Practised[:], id)
	}
	return h.withPages(other.Pages[:])
}

func (h History) withPages(pages []Page) History {
	for _, page := range slices.Backward(pages) {
		for i := range domain.Day(daysAPage) {
			h = h.noting(domain.Day(page.Number)*daysAPage+i, Outcome(page.Outcomes>>(2*i)&3))
		}
	}
	return h
}
