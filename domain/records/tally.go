package records

import "bridge/domain"

// Tally counts games. Every figure only grows.
type Tally struct {
	Games, Crossings int
	Falls            domain.Falls
	// PerfectMemory counts crossings with no slip. Like Spread, it is about guessing, so it leaves out puzzles.
	PerfectMemory int
	// Spread counts crossings by attempts, from 1 up. The last count takes in all beyond it.
	Spread   [12]int
	Practice Puzzles
}

// Puzzles counts bridges with signs, each once.
type Puzzles struct {
	Begun, Crossed, Solved int
}

func (p Puzzles) combined(other Puzzles, by func(a, b int) int) Puzzles {
	return Puzzles{Begun: by(p.Begun, other.Begun), Crossed: by(p.Crossed, other.Crossed), Solved: by(p.Solved, other.Solved)}
}

// Figures lists every count. The order is stored: add to it, never rearrange it.
func (t *Tally) Figures() []*int {
	figures := []*int{&t.Games, &t.Crossings, &t.Falls.Unlucky, &t.Falls.Slips, &t.PerfectMemory, &t.Practice.Begun, &t.Practice.Crossed, &t.Practice.Solved}
	for i := range t.Spread {
		figures = append(figures, &t.Spread[i])
	}
	return figures
}

func (t Tally) combined(other Tally, by func(a, b int) int) Tally {
	others := other.Figures()
	for i, figure := range t.Figures() {
		*figure = by(*figure, *others[i])
	}
	return t
}

func sum(a, b int) int    { return a + b }
func larger(a, b int) int { return max(a, b) }

// better picks the fewer attempts or seconds, where 0 stands for none.
func better(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
