package fog

// trick is what a step takes, or the most that a stop does.
type trick uint8

const (
	none     trick = iota
	single         // One sign.
	chain          // One sign, and then another.
	subtract       // One sign taken from another.

	// The keys need two signs at once.
	squeeze // Two counts that overlap.
	twins   // A count and =.
	trace   // A zigzag's path breaks a count.
	fill    // A count's filling breaks a zigzag.
	zigzags // Two zigzags.
)

func (t trick) isKey() bool {
	return t >= squeeze
}

func (s *solver) trickOf(a argument) trick {
	known := rightBefore[a.column]
	switch {
	case oneByOne(known, a.followed, a.broken).decides(a.column):
		return chain
	case s.nested(a.followed.Sign, a.broken.Sign, known):
		return subtract
	}
	return keyOf(a.followed.Sign, a.broken.Sign)
}

func keyOf(followed, broken Sign) trick {
	switch {
	case followed.counts() && broken.counts():
		return squeeze
	case followed.turns() && broken.turns():
		return zigzags
	case followed.Kind == Pair || broken.Kind == Pair:
		return twins
	}
	return [...]trick{Count: fill, Zigzag: trace}[followed.Kind]
}

// nested reports two signs of one sort, where all that is still open of one lies within the other.
func (s *solver) nested(a, b Sign, known guesses) bool {
	open := s.open(known)
	if a.counts() && b.counts() {
		return contains(open&between(a.From, a.To), open&between(b.From, b.To))
	}
	seams := open | open<<1
	return a.turns() && b.turns() && contains(seams&between(a.From+1, a.To), seams&between(b.From+1, b.To))
}

func contains(a, b panels) bool {
	return a&b == a || a&b == b
}

func (s *solver) open(known guesses) (columns panels) {
	for column := range s.size() {
		if !known.decides(column) {
			columns |= 1 << (s.from - 1 + column)
		}
	}
	return columns
}

// bySubtraction is all that follows from single signs and from taking one sign from another, in any order.
func (s *solver) bySubtraction(known guesses) guesses {
	next := oneByOne(known, s.clues...)
	for a, b := range s.pairs {
		if s.nested(a.Sign, b.Sign, next) {
			next &= (a.allows & b.allows & next).pencilled()
		}
	}
	if next == known {
		return known
	}
	return s.bySubtraction(next)
}

// misleads reports a column that single signs leave open, and whose right side they do not make the likelier.
func (s *solver) misleads(column int) bool {
	right, wrong := 1, 1
	for _, c := range s.clues {
		right *= (c.allows & rightBefore[column+1]).count()
		wrong *= (c.allows & rightBefore[column] & wrongAt[column]).count()
	}
	return right <= wrong && !oneByOne(rightBefore[column], s.clues...).decides(column)
}
