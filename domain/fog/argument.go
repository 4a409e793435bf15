package fog

import (
	"math"
	"math/bits"
)

// argument shows that a column's wrong side is wrong: suppose it, follow one sign, and break another.
type argument struct {
	column           int
	trick            trick
	followed, broken clue    // With one sign, only broken.
	about            guess   // The run of later columns that the cases fill in.
	cases            guesses // What the followed sign leaves for them.
	gets             uint8   // Bit n is set if the broken sign could then come to n.
}

// argue finds the plainest argument for a column. Its trick is none if one or two signs do not decide the column.
func (s *solver) argue(column int) (best argument) {
	for _, c := range s.clues {
		if (c.allows & rightBefore[column]).decides(column) {
			return s.follow(argument{column: column, trick: single, followed: clue{allows: anyGuess}, broken: c})
		}
	}
	for a, b := range s.pairs {
		best = best.orEasier(s.argueFrom(column, a, b))
	}
	return best
}

func (s *solver) argueFrom(column int, a, b clue) argument {
	if !(a.allows & b.allows & rightBefore[column]).decides(column) {
		return argument{}
	}
	best := s.shortest(argument{column: column, followed: a, broken: b})
	if other := s.shortest(argument{column: column, followed: b, broken: a}); s.wordiness(other) < s.wordiness(best) {
		best = other
	}
	best.trick = s.trickOf(best)
	return best
}

// shortest chooses which of the later columns that both signs cover to speak of. All of them always do.
func (s *solver) shortest(a argument) argument {
	a.about = s.within(a.followed.Sign) & s.within(a.broken.Sign) &^ (2<<a.column - 1)
	best := s.follow(a)
	for _, run := range runs {
		if run&^a.about == 0 {
			best = s.plainer(best, s.follow(argument{column: a.column, followed: a.followed, broken: a.broken, about: run}))
		}
	}
	return best
}

// runs are the ways to take up to three neighbours after a stop's first column.
var runs = [...]guess{0b1110, 0b11100, 0b110, 0b1100, 0b11000, 0b10, 0b100, 0b1000, 0b10000}

func (s *solver) within(sign Sign) guess {
	return guess(between(sign.From, sign.To) >> (s.from - 1))
}

// follow fills in the cases, and what the broken sign comes to in them.
func (s *solver) follow(a argument) argument {
	supposed := rightBefore[a.column] & wrongAt[a.column]
	for g := range (supposed & a.followed.allows).all() {
		a.cases |= 1 << (g & a.about)
	}
	for g := range supposed.all() {
		a.gets |= uint8(a.cases>>(g&a.about)&1) << a.broken.measure(s.filled(g))
	}
	return a
}

func (s *solver) plainer(best, other argument) argument {
	if other.gets>>other.broken.Value&1 == 0 && s.wordiness(other) < s.wordiness(best) {
		return other
	}
	return best
}

// wordiness puts few cases first. Then it prefers to break a bracket, to follow a sign that covers the
// supposed column, and to end on one number.
func (s *solver) wordiness(a argument) int {
	score := 32*a.cases.count() + bits.OnesCount8(a.gets)
	if a.broken.Kind == Pair {
		score += 16
	}
	if !a.followed.covers(s.from + a.column) {
		score += 8
	}
	return score
}

func (a argument) orEasier(other argument) argument {
	if other.effort() < a.effort() {
		return other
	}
	return a
}

func (a argument) effort() int {
	switch {
	case a.trick == none:
		return math.MaxInt
	case a.trick.isKey():
		return anyGuess.count() + a.cases.count()
	}
	return a.cases.count()
}
