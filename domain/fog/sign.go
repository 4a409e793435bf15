package fog

import (
	"fmt"
	"math/bits"

	"bridge/domain"
)

// panels has bit i set where the upper panel holds in column i+1, as domain.Bridge.Panels does.
type panels uint32

func (p panels) side(column int) domain.Side {
	return domain.Side(p >> (column - 1) & 1)
}

func (p panels) sides(from, to int) []domain.Side {
	sides := make([]domain.Side, 0, to-from+1)
	for column := from; column <= to; column++ {
		sides = append(sides, p.side(column))
	}
	return sides
}

// between has the bits of the columns from one to another.
func between(from, to int) panels {
	return (1<<max(0, to-from+1) - 1) << (from - 1)
}

// Kind is what a sign says about its columns.
type Kind uint8

// The values are stored: add to them, never renumber.
const (
	Count  Kind = iota // Value of the columns hold on the upper side.
	Zigzag             // Walking the columns, you change sides Value times.
	Pair               // A zigzag of two neighbours: = for a Value of 0, and ≠ for 1.
)

// Sign is a true statement about the columns From to To, counted from 1.
type Sign struct {
	Kind     Kind
	From, To int
	Value    int
}

// String is the sign's mark for scripts: "4-8:2", "3-7~2", "5=6" or "8!9".
func (s Sign) String() string {
	if s.Kind == Pair {
		return fmt.Sprintf("%d%c%d", s.From, "=!"[s.Value], s.To)
	}
	return fmt.Sprintf("%d-%d%c%d", s.From, s.To, ":~"[s.Kind], s.Value)
}

// Span counts the sign's columns.
func (s Sign) Span() int {
	return s.To - s.From + 1
}

func (s Sign) covers(column int) bool {
	return s.From <= column && column <= s.To
}

// measure is the value that the sign would have on those panels.
func (s Sign) measure(p panels) int {
	if s.Kind == Count {
		return bits.OnesCount32(uint32(p & between(s.From, s.To)))
	}
	return bits.OnesCount32(uint32((p ^ p<<1) & between(s.From+1, s.To)))
}

// on makes the sign true of those panels.
func (s Sign) on(p panels) Sign {
	s.Value = s.measure(p)
	return s
}

// givesAway reports a bracket that says all or none, and so takes no thought.
func (s Sign) givesAway() bool {
	return s.Kind != Pair && (s.Value == 0 || s.Value == s.Span()-int(s.Kind))
}

// counts and turns sort signs by what can be subtracted from what. ≠ does both: it is also a count of 1 in 2.
func (s Sign) counts() bool { return s.Kind == Count || s.Kind == Pair && s.Value == 1 }
func (s Sign) turns() bool  { return s.Kind != Count }
