package puzzle

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	fewestClues, mostClues = 4, 8
	widestOpening          = 3 // Of the all-or-none bracket that an easy puzzle starts from.
	tries                  = 200
)

// generator makes puzzles of one grade for one bridge. Every replica must make the same
// ones, so a change to its order of work is a change to a stored format.
type generator struct {
	uppers columns
	grade  Grade
	chance *rand.PCG
}

func generate(uppers columns, grade Grade, seed uint64) (_ Puzzle, found bool) {
	g := generator{uppers: uppers, grade: grade, chance: rand.NewPCG(seed, uint64(uppers))}
	pool := trueClues(uppers)
	for range tries {
		if clues := g.prune(g.gather(g.shuffle(pool))); g.accepts(clues) {
			return Puzzle{Grade: grade, Clues: slices.SortedFunc(slices.Values(clues), leftToRight)}, true
		}
	}
	return Puzzle{}, false
}

// shuffle is our own because PCG's numbers are fixed for ever, and what rand.Shuffle makes of them is not.
func (g generator) shuffle(clues []Clue) []Clue {
	for i := len(clues) - 1; i > 0; i-- {
		j := g.chance.Uint64() % uint64(i+1)
		clues[i], clues[j] = clues[j], clues[i]
	}
	return clues
}

// gather takes clues from the pool until they solve the bridge, and none if they never do.
// Past the opening, it takes no bracket that gives its columns away.
func (g generator) gather(pool []Clue) []Clue {
	clues := g.opening(pool)
	for _, clue := range pool {
		if !hasRoom(clues, clue) || clue.allOrNone() {
			continue
		}
		if clues = append(clues, clue); g.solves(clues) {
			return clues
		}
	}
	return nil
}

// opening is the one all-or-none bracket of an easy puzzle.
func (g generator) opening(pool []Clue) []Clue {
	i := slices.IndexFunc(pool, func(c Clue) bool { return c.allOrNone() && c.Span() <= widestOpening })
	if g.grade != Easy || i < 0 {
		return nil
	}
	return []Clue{pool[i]}
}

func hasRoom(clues []Clue, clue Clue) bool {
	return clue.Kind != Bracket || clue.columns()&crowded(clues) == 0
}

// crowded finds the columns that have a bracket in all three lanes.
func crowded(clues []Clue) columns {
	var once, twice, thrice columns
	for _, clue := range clues {
		if over := clue.columns(); clue.Kind == Bracket {
			once, twice, thrice = once|over, twice|once&over, thrice|twice&over
		}
	}
	return thrice
}

// prune drops each clue that the rest can do without. One pass is enough: with fewer clues, none becomes spare.
func (g generator) prune(clues []Clue) []Clue {
	for i := len(clues) - 1; i >= 0; i-- {
		if rest := slices.Concat(clues[:i], clues[i+1:]); g.solves(rest) {
			clues = rest
		}
	}
	return clues
}

func (g generator) solves(clues []Clue) bool {
	return solver{clues: clues, uppers: g.uppers}.canFinish(0, pairsNeeded[g.grade].most)
}

func (g generator) accepts(clues []Clue) bool {
	return fewestClues <= len(clues) && len(clues) <= mostClues && g.grade.fits(solver{clues: clues, uppers: g.uppers})
}

func leftToRight(a, b Clue) int {
	return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Kind, b.Kind))
}
