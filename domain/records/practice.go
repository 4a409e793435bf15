package records

import (
	"cmp"
	"slices"

	"bridge/domain/puzzle"
)

// mostDealt allows for a few tabs.
const mostDealt = 3

// MaxPracticeResults allows for the bridges that are played while a friend's reply is on its way.
const MaxPracticeResults = 8

// Practice is what one browser keeps of its practice bridges, the latest first. It does not travel.
type Practice struct {
	Latest  [puzzle.Grades]puzzle.ID // The last that was dealt here, of each grade.
	Dealt   []puzzle.ID              // Those that were dealt here and not yet begun.
	Results Results
}

// Deal goes through a grade's bridges in order, from anywhere, so that none comes twice.
func (p Practice) Deal(grade puzzle.Grade, anywhere uint64) (Practice, puzzle.ID) {
	id := cmp.Or(p.Latest[grade], puzzle.Practice(grade, anywhere)).Next()
	p.Latest[grade], p.Dealt = id, atMost(mostDealt, slices.Concat([]puzzle.ID{id}, p.Dealt))
	return p, id
}

// Begin lets a bridge be new only once, even after the History has forgotten it.
func (p Practice) Begin(id puzzle.ID) Practice {
	p.Dealt = slices.DeleteFunc(slices.Clone(p.Dealt), func(dealt puzzle.ID) bool { return dealt == id })
	return p
}

// Finish keeps a result, in place of an earlier one on its bridge.
func (p Practice) Finish(result puzzle.Result) Practice {
	others := slices.DeleteFunc(slices.Clone(p.Results), func(kept puzzle.Result) bool { return kept.ID == result.ID })
	p.Results = atMost(MaxPracticeResults, slices.Insert(others, 0, result))
	return p
}
