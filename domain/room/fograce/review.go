package fograce

import "bridge/domain/puzzle"

// Review is a finished fog race, for a class to go through together. It names no one.
type Review struct {
	Puzzle puzzle.Puzzle
	Chain  puzzle.Chain
	Parts  []PartReview // In the order of the chain.
	Falls  []int        // By column from 0: how many fell at their first step on it.
}

// PartReview counts the players by their mark for one part of the bridge.
type PartReview [puzzle.Open + 1]int

func (c fogRace) reviewOf(field []*walker) *Review {
	r := &Review{Puzzle: c.puzzle, Chain: c.chain, Parts: make([]PartReview, len(c.puzzle.Parts())), Falls: make([]int, c.puzzle.Bridge().Length())}
	for _, one := range field {
		r.add(one)
	}
	return r
}

func (r *Review) add(one *walker) {
	for part, mark := range one.Game.Marks() {
		r.Parts[part][mark]++
	}
	for column := range puzzle.Columns(one.Guesses.Fell).All {
		r.Falls[column-1]++
	}
}

// Hardest is the first of the parts in which most fell, or -1 if no one did.
func (r Review) Hardest() int {
	hardest, most := -1, 0
	for part, marks := range r.Parts {
		if marks[puzzle.Fallen] > most {
			hardest, most = part, marks[puzzle.Fallen]
		}
	}
	return hardest
}

// FallsIn counts the falls on some columns.
func (r Review) FallsIn(columns puzzle.Columns) (falls int) {
	for column := range columns.All {
		falls += r.Falls[column-1]
	}
	return falls
}

// Beat is what one of a [room.Board]'s steps shows: a step of the chain, as far as its first Signs have spoken.
type Beat struct {
	Step        puzzle.Step
	Part, Signs int
}

// Concludes reports that the whole step is shown.
func (b Beat) Concludes() bool {
	return b.Signs == len(b.Step.Signs)
}

// Beats follow the chain. A key, and a part's first step, open with no sign, so that a class can think first.
func (r Review) Beats() (beats []Beat) {
	for _, step := range r.Chain {
		beat := Beat{Step: step, Part: r.Puzzle.PartAt(step.Columns.First()), Signs: 1}
		if step.IsKey() || len(beats) == 0 || beats[len(beats)-1].Part != beat.Part {
			beat.Signs = 0
		}
		beats = beat.onward(beats)
	}
	return beats
}

func (b Beat) onward(beats []Beat) []Beat {
	for ; b.Signs <= len(b.Step.Signs); b.Signs++ {
		beats = append(beats, b)
	}
	return beats
}
