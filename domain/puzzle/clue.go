package puzzle

import (
	"fmt"
	"math/bits"

	"bridge/domain"
)

// columns is a set of a bridge's columns, the first in the lowest bit, as in Bridge.Panels.
type columns uint32

const (
	width              = int(domain.DailyLength)
	allColumns columns = 1<<width - 1
)

func (c columns) count() int {
	return bits.OnesCount32(uint32(c))
}

// Kind is what a clue says about its columns.
type Kind uint8

// A bracket counts upper panels. The other two join neighbours.
const (
	Bracket Kind = iota
	Same
	Differ
)

// Clue is a true statement about the columns From to To, counted from 1.
type Clue struct {
	Kind     Kind
	From, To int
	Uppers   int // Of a bracket: in how many of its columns the upper panel holds.
}

// String is the clue's mark for scripts: "4-8:2", "5=6" or "8!9".
func (c Clue) String() string {
	switch c.Kind {
	case Same:
		return fmt.Sprintf("%d=%d", c.From, c.To)
	case Differ:
		return fmt.Sprintf("%d!%d", c.From, c.To)
	}
	return fmt.Sprintf("%d-%d:%d", c.From, c.To, c.Uppers)
}

// Span counts the clue's columns.
func (c Clue) Span() int {
	return c.To - c.From + 1
}

func (c Clue) columns() columns {
	return (1<<c.Span() - 1) << (c.From - 1)
}

// allowed lets the solver treat all kinds alike: = allows 0 or 2 upper panels, and ≠ allows 1.
func (c Clue) allowed() tallies {
	switch c.Kind {
	case Same:
		return 1<<0 | 1<<2
	case Differ:
		return 1 << 1
	}
	return 1 << c.Uppers
}

func (c Clue) holdsFor(uppers columns) bool {
	return c.allowed()>>(uppers&c.columns()).count()&1 == 1
}

func (c Clue) allOrNone() bool {
	return c.Kind == Bracket && (c.Uppers == 0 || c.Uppers == c.Span())
}

const widestBracket = 6

// trueClues lists all that may be said of a bridge.
func trueClues(uppers columns) (clues []Clue) {
	for from := 1; from < width; from++ {
		for to := from + 1; to <= min(width, from+widestBracket-1); to++ {
			clues = append(clues, cluesOver(uppers, from, to)...)
		}
	}
	return clues
}

// cluesOver leaves out a bracket of two columns that says 1, which is just ≠.
func cluesOver(uppers columns, from, to int) []Clue {
	bracket := Clue{From: from, To: to}
	bracket.Uppers = (uppers & bracket.columns()).count()
	switch {
	case bracket.Span() > 2:
		return []Clue{bracket}
	case bracket.allOrNone():
		return []Clue{bracket, {Kind: Same, From: from, To: to}}
	}
	return []Clue{{Kind: Differ, From: from, To: to}}
}
