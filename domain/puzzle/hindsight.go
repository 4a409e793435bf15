package puzzle

import (
	"math/bits"
	"slices"

	"bridge/domain"
)

// Hindsight is how a fall could have been avoided.
type Hindsight struct {
	// Telling is the fewest clues that, with the columns crossed, decide the one that broke.
	Telling []Clue
	// Opening is the one or two of them to begin with. It is empty if they all have to be weighed at once.
	Opening []Clue
}

// Explain looks back on an attempt that ended in a fall. It uses nothing but the steps taken.
func (p Puzzle) Explain(steps []domain.Step) Hindsight {
	crossed, uppers := columns(1)<<(len(steps)-1)-1, columns(0)
	for column, step := range steps {
		uppers |= columns(step.Side) << column
	}
	telling := p.fewestAgainst(uppers, len(steps))
	return Hindsight{Telling: telling, Opening: solver{clues: telling, uppers: uppers}.firstStep(crossed)}
}

// clueSet has bit i set for a puzzle's clue i.
type clueSet uint

// fewestAgainst finds the smallest set of clues that rules out every bridge which starts as the player walked.
func (p Puzzle) fewestAgainst(walked columns, length int) []Clue {
	objections, best := p.objections(walked, length), clueSet(1)<<len(p.Clues)-1
	for set := range best {
		misses := func(objection clueSet) bool { return objection&set == 0 }
		if bits.OnesCount(uint(set)) < bits.OnesCount(uint(best)) && !slices.ContainsFunc(objections, misses) {
			best = set
		}
	}
	return p.pick(best)
}

// objections lists, for each bridge that starts as walked, the clues that it breaks.
func (p Puzzle) objections(walked columns, length int) (sets []clueSet) {
	for rest := range columns(1) << (width - length) {
		sets = append(sets, p.brokenBy(walked|rest<<length))
	}
	return sets
}

func (p Puzzle) brokenBy(uppers columns) (set clueSet) {
	for i, clue := range p.Clues {
		if !clue.holdsFor(uppers) {
			set |= 1 << i
		}
	}
	return set
}

func (p Puzzle) pick(set clueSet) (clues []Clue) {
	for i, clue := range p.Clues {
		if set>>i&1 == 1 {
			clues = append(clues, clue)
		}
	}
	return clues
}

// firstStep is the clue, or else the pair, that decides a new column.
func (s solver) firstStep(known columns) []Clue {
	if i := slices.IndexFunc(s.clues, func(c Clue) bool { return s.demand(c, known).settles() != 0 }); i >= 0 {
		return s.clues[i : i+1]
	}
	for first, second := range s.overlaps(known) {
		if s.together(first, second, known) != 0 {
			return []Clue{first, second}
		}
	}
	return nil
}
