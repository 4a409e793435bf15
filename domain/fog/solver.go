package fog

import (
	"iter"
	"math/bits"
)

// guess is a way to fill in a stop. Bit i is set where it has the stop's column i wrong, so the truth is 0.
type guess uint8

func (g guess) first() int { return bits.TrailingZeros8(uint8(g)) }
func (g guess) last() int  { return bits.Len8(uint8(g)) - 1 }

// guesses is a set of them, one bit each.
type guesses uint32

const anyGuess = ^guesses(0)

// wrongAt holds, for each of a stop's columns, the guesses that have it wrong.
var wrongAt = [mostColumns]guesses{0xAAAAAAAA, 0xCCCCCCCC, 0xF0F0F0F0, 0xFF00FF00, 0xFFFF0000}

// rightBefore is what a player knows who has crossed that many of a stop's columns.
var rightBefore = [mostColumns + 1]guesses{anyGuess, 0x55555555, 0x11111111, 0x01010101, 0x00010001, 1}

func (set guesses) count() int {
	return bits.OnesCount32(uint32(set))
}

func (set guesses) all() iter.Seq[guess] {
	return func(yield func(guess) bool) {
		for set != 0 && yield(guess(bits.TrailingZeros32(uint32(set)))) {
			set &= set - 1
		}
	}
}

func (set guesses) decides(column int) bool {
	return set&wrongAt[column] == 0
}

// pencilled is what pencil marks can hold of a set: the columns that it decides, and nothing of the rest.
func (set guesses) pencilled() guesses {
	marks := anyGuess
	for column, wrong := range wrongAt {
		if set.decides(column) {
			marks &^= wrong
		}
	}
	return marks
}

// clue is a sign, with the guesses that it allows.
type clue struct {
	Sign
	allows guesses
}

// solver reasons about one stop. Its methods count the stop's columns from 0.
type solver struct {
	truth    panels
	from, to int
	clues    []clue
}

func newSolver(truth panels, stop Stop) *solver {
	s := &solver{truth: truth, from: stop.From, to: stop.To}
	for _, sign := range stop.Signs {
		s.clues = append(s.clues, s.read(sign))
	}
	return s
}

func (s *solver) size() int {
	return s.to - s.from + 1
}

func (s *solver) filled(g guess) panels {
	return s.truth ^ panels(g)<<(s.from-1)
}

func (s *solver) read(sign Sign) clue {
	c := clue{Sign: sign}
	for g := range anyGuess.all() {
		if sign.measure(s.filled(g)) == sign.Value {
			c.allows |= 1 << g
		}
	}
	return c
}

// twos lists the ways to take two of a stop's signs, those among the first ones first.
var twos = [...][2]int{{0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 3}}

func (s *solver) pairs(yield func(a, b clue) bool) {
	for _, two := range twos {
		if two[1] >= len(s.clues) || !yield(s.clues[two[0]], s.clues[two[1]]) {
			return
		}
	}
}

// oneByOne is all that follows from taking one clue at a time, in any order, as with a pencil.
func oneByOne(known guesses, clues ...clue) guesses {
	for before := guesses(0); before != known; {
		before = known
		for _, c := range clues {
			known &= (c.allows & known).pencilled()
		}
	}
	return known
}
