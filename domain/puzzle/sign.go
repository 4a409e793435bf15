package puzzle

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// Kind is what a sign says about its columns.
type Kind uint8

// The values are stored: add to them, never renumber.
const (
	Count  Kind = iota // Value of the columns are up.
	Zigzag             // Walking the columns, you change sides Value times.
	Pair               // A zigzag of two neighbours: = for a Value of 0, and ≠ for 1.
	Beam               // Value of the columns are up, side by side, and the rest are down.
	Truss              // No three in a row are alike.
	Scale              // One pan has more ups: the right one for a Value of 0, and the left one for 1.

	// Kinds is how many there are.
	Kinds
)

// String returns "count", "zigzag", "pair", "beam", "truss" or "scale".
func (k Kind) String() string {
	return [Kinds]string{"count", "zigzag", "pair", "beam", "truss", "scale"}[k]
}

// kindSet has one bit for each.
type kindSet uint8

func kindsOf(kinds ...Kind) (set kindSet) {
	for _, kind := range kinds {
		set |= 1 << kind
	}
	return set
}

func (set kindSet) count() int { return bits.OnesCount8(uint8(set)) }

// Sign is a true statement about the columns From to To, counted from 1.
type Sign struct {
	Kind     Kind
	From, To int
	Value    int
}

// widestSign is a beam's rail at its longest.
const widestSign = 8

// String is the sign's mark for scripts: "4-8:2", "3-7~2", "5=6", "8!9", "3-8#2", "3-7x" or "2-4>6-8".
func (s Sign) String() string {
	switch left, right := s.Pans(); s.Kind {
	case Pair:
		return fmt.Sprintf("%d%c%d", s.From, "=!"[s.Value], s.To)
	case Truss:
		return fmt.Sprintf("%d-%dx", s.From, s.To)
	case Scale:
		return fmt.Sprintf("%d-%d%c%d-%d", s.From, left.Last(), "<>"[s.Value], right.First(), s.To)
	}
	return fmt.Sprintf("%d-%d%c%d", s.From, s.To, ":~ #"[s.Kind], s.Value)
}

// Span counts the columns from the sign's first to its last.
func (s Sign) Span() int {
	return s.To - s.From + 1
}

// Pans are a scale's two ends. An odd span leaves a column between them.
func (s Sign) Pans() (left, right Columns) {
	pan := s.Span() / 2
	return Between(s.From, s.From+pan-1), Between(s.To-pan+1, s.To)
}

// Covers is the columns that the sign speaks of.
func (s Sign) Covers() Columns {
	if left, right := s.Pans(); s.Kind == Scale {
		return left | right
	}
	return Between(s.From, s.To)
}

// unsayable is the measure of a path that breaks a sign whatever its Value.
const unsayable = -1

var measures = [Kinds]func(s Sign, uppers Columns) int{
	Count:  func(_ Sign, uppers Columns) int { return uppers.Count() },
	Zigzag: countChanges,
	Pair:   countChanges,
	Beam:   func(_ Sign, uppers Columns) int { return sayIf(uppers.unbroken(), uppers.Count()) },
	Truss:  func(s Sign, uppers Columns) int { return sayIf(uppers.threes(s.Covers()) == 0, 0) },
	Scale:  weigh,
}

func countChanges(s Sign, uppers Columns) int {
	return uppers.changes(s.Covers()).Count()
}

func weigh(s Sign, uppers Columns) int {
	left, right := s.Pans()
	lead := (uppers & left).Count() - (uppers & right).Count()
	return sayIf(lead != 0, oneIf(lead > 0))
}

func sayIf(sayable bool, value int) int {
	if !sayable {
		return unsayable
	}
	return value
}

// on gives the sign the value that it has on a path.
func (s Sign) on(path Columns) Sign {
	s.Value = measures[s.Kind](s, path&s.Covers())
	return s
}

func leftToRight(a, b Sign) int {
	return cmp.Or(a.From-b.From, a.To-b.To, int(a.Kind)-int(b.Kind))
}

// Rows gives each sign, of some that are in order from left to right, the first row with room for it, from 1.
func Rows(signs []Sign) []int {
	rows, ends := make([]int, len(signs)), make([]int, len(signs))
	for i, sign := range signs {
		free := slices.IndexFunc(ends, func(end int) bool { return end < sign.From })
		rows[i], ends[free] = free+1, sign.To
	}
	return rows
}
