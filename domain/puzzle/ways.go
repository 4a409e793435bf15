package puzzle

import (
	"math/bits"
	"sync"

	"bridge/domain"
)

// clue is a sign, with the ways to fill in its columns. No sign has more than 64.
type clue struct {
	Sign
	covers Columns
	*shape
}

// shape is what signs of one kind, span and value have in common, wherever they hang.
type shape struct {
	fillings []Columns          // From column 1.
	up       [widestSign]uint64 // For each column, the fillings in which it is up.
}

// clues holds every sign by its kind, span, value and first column.
var clues = sync.OnceValue(func() *[Kinds][widestSign + 1][widestSign + 1][]clue {
	var all [Kinds][widestSign + 1][widestSign + 1][]clue
	for kind := range Kinds {
		for span := 2; span <= spans[kind].most; span++ {
			all[kind][span] = cluesByValue(kind, span)
		}
	}
	return &all
})

func cluesByValue(kind Kind, span int) (byValue [widestSign + 1][]clue) {
	for value, shape := range shapesByValue(Sign{Kind: kind, From: 1, To: span}) {
		for from := 1; from < int(domain.MaxLength) && shape.fillings != nil; from++ {
			s := Sign{Kind: kind, From: from, To: from + span - 1, Value: value}
			byValue[value] = append(byValue[value], clue{Sign: s, covers: s.Covers(), shape: &shape})
		}
	}
	return byValue
}

func shapesByValue(s Sign) (byValue [widestSign + 1]shape) {
	for path := range s.Covers() + 1 {
		if value := s.on(path).Value; value != unsayable && path&^s.Covers() == 0 {
			byValue[value].add(path)
		}
	}
	return byValue
}

func (s *shape) add(filling Columns) {
	for column := range filling.All {
		s.up[column-1] |= 1 << len(s.fillings)
	}
	s.fillings = append(s.fillings, filling)
}

func read(s Sign) *clue {
	return &clues()[s.Kind][s.Span()][s.Value][s.From-1]
}

// ways are those of a clue's fillings that are still possible, one bit each.
type ways struct {
	*clue
	left uint64
}

func (c *clue) anyWay() ways {
	return ways{clue: c, left: 1<<len(c.fillings) - 1}
}

func (w ways) all(yield func(path Columns) bool) {
	for w.left != 0 && yield(w.fillings[bits.TrailingZeros64(w.left)]<<(w.From-1)) {
		w.left &= w.left - 1
	}
}

func (w ways) split(column int) (down, up ways) {
	upper := w.up[column-w.From]
	return ways{clue: w.clue, left: w.left &^ upper}, ways{clue: w.clue, left: w.left & upper}
}

// like keeps the ways that agree with a path in some columns.
func (w ways) like(path, in Columns) ways {
	for column := range (in & w.covers).All {
		w.left &= w.up[column-w.From] ^ (uint64(path.Side(column)) - 1)
	}
	return w
}

// beside keeps the ways that agree with one of another sign's, in columns that both cover.
func (w ways) beside(other ways, shared Columns) ways {
	if shared == 0 || w.left == 0 || other.left == 0 {
		return ways{clue: w.clue, left: w.left * uint64(oneIf(other.left != 0))}
	}
	down, up := w.split(shared.First())
	otherDown, otherUp := other.split(shared.First())
	rest := shared & (shared - 1)
	w.left = down.beside(otherDown, rest).left | up.beside(otherUp, rest).left
	return w
}

func (w ways) given(f Fact) ways {
	for rest := w.left; rest != 0; rest &= rest - 1 {
		if !f.holds(w.fillings[bits.TrailingZeros64(rest)] << (w.From - 1)) {
			w.left &^= rest & -rest
		}
	}
	return w
}

// settles finds the columns that are not known, and in which all the ways agree.
func (w ways) settles(known Columns) (settled Columns) {
	for column := range (w.covers &^ known).All {
		if down, up := w.split(column); down.left == 0 || up.left == 0 {
			settled |= Only(column)
		}
	}
	return settled
}

// bounds are the least and the most that a fact's subject comes to.
func (w ways) bounds(f Fact) (least, most int) {
	least = widestSign
	for way := range w.all {
		amount := f.measure(way)
		least, most = min(least, amount), max(most, amount)
	}
	return least, most
}
