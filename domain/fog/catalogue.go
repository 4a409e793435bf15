package fog

import (
	"slices"
	"sync"
)

// shelf names the patterns that can stand in for one another.
type shelf struct {
	grade   Grade
	trick   trick
	size    int
	opening bool // For a bridge's first stop, which has no crossed column before it.
}

type shelves map[shelf][]*pattern

// catalogue is worked out when the first bridge is dealt. Days and links are dealt from it
// by position, so a change to its content or its order is a change to a stored format.
var catalogue = sync.OnceValue(func() shelves {
	all := shelves{}
	for size := fewestColumns; size <= mostColumns; size++ {
		for truth := panels(0); truth < 2<<size; truth += 2 {
			s := &solver{truth: truth, from: 2, to: size + 1}
			s.choose(s.trueClues(), anyGuess, func() { all.add(s.pattern()) })
		}
	}
	return all
})

func (all shelves) add(p *pattern) {
	for grade, r := range recipes {
		if p != nil && r.admits(p) {
			all.put(p, shelf{grade: Grade(grade), trick: p.trick, size: p.size})
		}
	}
}

func (all shelves) put(p *pattern, at shelf) {
	all[at] = append(all[at], p)
	if at.opening = true; !p.anchored {
		all[at] = append(all[at], p)
	}
}

// trueClues lists what may be said of a stop. A count has no need of the crossed column,
// and one that says 1 of 2 is just ≠.
func (s *solver) trueClues() (clues []clue) {
	for from := 1; from < s.to; from++ {
		for to := from + 1; to <= s.to; to++ {
			clues = append(clues, s.read(Sign{From: from, To: to}.on(s.truth)), s.read(turnsOver(from, to).on(s.truth)))
		}
	}
	return slices.DeleteFunc(clues, func(c clue) bool {
		return c.Span() > widest[c.Kind] || c.Kind == Count && (c.From == 1 || c.Span() == 2 && !c.givesAway())
	})
}

func turnsOver(from, to int) Sign {
	if to == from+1 {
		return Sign{Kind: Pair, From: from, To: to}
	}
	return Sign{Kind: Zigzag, From: from, To: to}
}

// mostDealt leaves out stops of four signs: they are five times as many to go through, and a crowd on a phone.
const mostDealt = 3

// choose calls found with each set of clues from the pool that decides the stop.
func (s *solver) choose(pool []clue, left guesses, found func()) {
	if left == rightBefore[s.size()] {
		found()
		return
	}
	for i := 0; i < len(pool) && len(s.clues) < mostDealt; i++ {
		s.clues = append(s.clues, pool[i])
		s.choose(pool[i+1:], left&pool[i].allows, found)
		s.clues = s.clues[:len(s.clues)-1]
	}
}
