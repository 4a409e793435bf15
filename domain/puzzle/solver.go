package puzzle

import "slices"

// solver reasons about one stop as a person does. It reads the path only for columns that are known or forced.
type solver struct {
	path    Columns
	columns Columns
	clues   []*clue
}

func (s solver) left(c *clue, known Columns) ways {
	return c.anyWay().like(s.path, known)
}

// stepOf is the step that those signs take in that order, in its best telling. It has no Columns if there is none.
func (s solver) stepOf(known Columns, line ...*clue) Step {
	return verdict{ways: s.left(line[0], known), path: s.path, known: known}.tell(line[1:])
}

// cascade is all that follows from one sign at a time.
func (s solver) cascade(known Columns) (steps Chain) {
	for step := s.plain(known); step.Columns != 0; step = s.plain(known) {
		steps, known = append(steps, step), known|step.Columns
	}
	return steps
}

func (s solver) plain(known Columns) (step Step) {
	for i := 0; i < len(s.clues) && step.Columns == 0; i++ {
		if s.left(s.clues[i], known).settles(known) != 0 {
			step = s.stepOf(known, s.clues[i])
		}
	}
	return step
}

// closure is what is known once no sign settles any more by itself.
func (s solver) closure(known Columns) Columns {
	for before := ^known; before != known; {
		before = known
		for _, c := range s.clues {
			known |= s.left(c, known).settles(known)
		}
	}
	return known
}

// chain exhausts the plain steps before each key. Of the routes that get farthest, it takes the one with the fewest keys.
func (s solver) chain(known Columns) Chain {
	var best Chain
	plain := s.cascade(known)
	known |= plain.decides()
	for _, key := range s.keys(known) {
		if route := append(Chain{key}, s.chain(known|key.Columns)...); route.merit() > best.merit() {
			best = route
		}
	}
	return append(plain, best...)
}

func (c Chain) merit() int {
	return 100*c.decides().Count() - c.count(Step.IsKey)
}

// keys are those on offer, in the best telling of each. Three signs are tried only where two are no use.
func (s solver) keys(known Columns) (keys Chain) {
	hand := s.hand(make([]ways, 0, mostSigns), known)
	for signs := 2; signs <= mostInAKey && keys == nil; signs++ {
		for line := range (search{hand: hand, known: known, signs: signs}).all {
			keys = keys.offer(s.stepOf(known, line.clues()...))
		}
	}
	return keys
}

// hand adds the signs that still speak of an open column.
func (s solver) hand(hand []ways, known Columns) []ways {
	for _, c := range s.clues {
		if c.covers&^known != 0 {
			hand = append(hand, s.left(c, known))
		}
	}
	return hand
}

func (c Chain) offer(key Step) Chain {
	switch i := slices.IndexFunc(c, key.sameSigns); {
	case i >= 0:
		c[i] = c[i].orBetter(key)
	case key.Columns != 0:
		return append(c, key)
	}
	return c
}

// tosses counts the coins that a walker must win who reads one sign at a time, and guesses the next column when stuck.
func (s solver) tosses() (count int) {
	for known := Columns(0); known != s.columns; count++ {
		known = s.closure(known | Only((s.columns &^ known).First()))
	}
	return count
}

const mostInAKey = 3

// line is signs of which each narrows the next one's ways. Whether simple facts do as much is yet to be seen.
type line struct {
	signs  [mostInAKey]*clue
	length int
	last   ways
}

func (l *line) clues() []*clue {
	return l.signs[:l.length]
}

// search goes through a hand for lines of that many signs, in which the last settles a column and no other does.
// It is far quicker than going through facts, and misses no key.
type search struct {
	hand  []ways
	known Columns
	signs int
}

func (s search) all(yield func(line) bool) {
	s.from(line{}, yield)
}

func (s search) from(l line, yield func(line) bool) (more bool) {
	if l.length == s.signs {
		return yield(l)
	}
	return !slices.ContainsFunc(s.hand, func(own ways) bool {
		after, narrowed := s.narrow(&l, own)
		return narrowed && !s.from(l.then(after), yield)
	})
}

func (s search) narrow(l *line, own ways) (after ways, narrowed bool) {
	if l.length == 0 {
		return own, true
	}
	if !l.last.speaksTo(own.clue, s.known) || slices.Contains(l.clues(), own.clue) {
		return own, false
	}
	after = own.beside(l.last, own.covers&l.last.covers&^s.known)
	return after, after != own && (l.length+1 < s.signs || after.settles(s.known) != 0)
}

func (c *clue) speaksTo(other *clue, known Columns) bool {
	shared := c.covers & other.covers &^ known
	return shared != 0 && gives[c.Kind]&takes[other.Kind] != 0
}

func (l line) then(next ways) line {
	l.signs[l.length], l.length, l.last = next.clue, l.length+1, next
	return l
}
