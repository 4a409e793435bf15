package puzzle

import (
	"iter"
	"slices"
)

// tallies is a set of numbers of upper panels: bit n stands for n.
type tallies uint32

// upTo is every tally that a group of columns could have.
func upTo(group columns) tallies {
	return 2<<group.count() - 1
}

// settle returns the group if these tallies leave it all lower or all upper, and nothing otherwise.
func (t tallies) settle(group columns) columns {
	if t == 1 || t == 1<<group.count() {
		return group
	}
	return 0
}

// solver works a puzzle as a person would: a clue at a time, and two together only when stuck.
// It reads the answer only in columns that it has worked out.
type solver struct {
	clues  []Clue
	uppers columns
}

// demand is what a clue still asks of its open columns.
type demand struct {
	open    columns
	tallies tallies
}

func (s solver) demand(clue Clue, known columns) demand {
	open := clue.columns() &^ known
	found := (s.uppers & clue.columns() & known).count()
	return demand{open: open, tallies: clue.allowed() >> found & upTo(open)}
}

func (d demand) settles() columns {
	return d.tallies.settle(d.open)
}

// settlesWith finds what two clues decide together, by asking how many upper panels their overlap can hold.
func (d demand) settlesWith(other demand) columns {
	shared, mine, theirs := d.open&other.open, d.open&^other.open, other.open&^d.open
	var inShared, inMine, inTheirs tallies
	for n := range shared.count() + 1 {
		if a, b := d.tallies>>n&upTo(mine), other.tallies>>n&upTo(theirs); a != 0 && b != 0 {
			inShared, inMine, inTheirs = inShared|1<<n, inMine|a, inTheirs|b
		}
	}
	return inShared.settle(shared) | inMine.settle(mine) | inTheirs.settle(theirs)
}

// untilStuck follows one clue at a time for as long as that gives anything.
func (s solver) untilStuck(known columns) columns {
	for before := ^known; before != known; {
		before = known
		for _, clue := range s.clues {
			known |= s.demand(clue, known).settles()
		}
	}
	return known
}

// overlaps lists the pairs of clues that share an open column. No others can help each other.
func (s solver) overlaps(known columns) iter.Seq2[Clue, Clue] {
	return func(yield func(Clue, Clue) bool) {
		wanted := true
		for i, first := range s.clues {
			for _, second := range s.clues[:i] {
				wanted = wanted && (first.columns()&second.columns()&^known == 0 || yield(second, first))
			}
		}
	}
}

func (s solver) together(first, second Clue, known columns) columns {
	return s.demand(first, known).settlesWith(s.demand(second, known))
}

// pairSteps lists where each useful pair of clues leads.
func (s solver) pairSteps(known columns) (next []columns) {
	for first, second := range s.overlaps(known) {
		if found := s.together(first, second, known); found != 0 {
			next = append(next, known|found)
		}
	}
	return next
}

// canFinish reports whether a person who picks well needs at most that many steps with two clues.
func (s solver) canFinish(known columns, pairs int) bool {
	if known = s.untilStuck(known); known == allColumns || pairs == 0 {
		return known == allColumns
	}
	return slices.ContainsFunc(s.pairSteps(known), func(next columns) bool { return s.canFinish(next, pairs-1) })
}

// mustFinish is canFinish whichever pairs the person picks.
func (s solver) mustFinish(known columns, pairs int) bool {
	if known = s.untilStuck(known); known == allColumns || pairs == 0 {
		return known == allColumns
	}
	steps := s.pairSteps(known)
	return len(steps) > 0 && !slices.ContainsFunc(steps, func(next columns) bool { return !s.mustFinish(next, pairs-1) })
}
