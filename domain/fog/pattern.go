package fog

import "slices"

// pattern is the logic of a stop, apart from where it stands. Its column 1 is the crossed one
// before it, and is down: a mirror image is the same pattern.
type pattern struct {
	truth    panels
	size     int
	signs    []Sign
	anchored bool  // A sign needs the crossed column.
	trick    trick // Its first key, if it has one.
	mix
}

// turns is its path, whichever side that starts on.
func (p *pattern) turns() panels {
	return (p.truth ^ p.truth<<1) & between(3, p.size+1)
}

// mix counts what makes a stop, or a whole bridge, take thought.
type mix struct {
	pairSteps, misleading int
	forks                 int // Sentences with two cases.
	zigzags, giveaways    int
}

func (m mix) plus(other mix) mix {
	return mix{
		pairSteps: m.pairSteps + other.pairSteps, misleading: m.misleading + other.misleading, forks: m.forks + other.forks,
		zigzags: m.zigzags + other.zigzags, giveaways: m.giveaways + other.giveaways,
	}
}

// mostCases keeps every sentence short.
const mostCases = 2

// pattern is nil for clues that make no fair stop, and for the second of two mirror images.
func (s *solver) pattern() *pattern {
	anchored := s.clues[0].From == 1
	if len(s.clues) < fewestSigns || !anchored && s.truth&0b10 != 0 || s.hasSpare() {
		return nil
	}
	p := &pattern{truth: s.truth, size: s.size(), anchored: anchored}
	for _, c := range s.clues {
		p.addSign(c.Sign)
	}
	return p.walked(s)
}

func (s *solver) hasSpare() bool {
	return slices.ContainsFunc(s.clues, func(spare clue) bool { return s.allowedWithout(spare) == rightBefore[s.size()] })
}

func (s *solver) allowedWithout(spare clue) guesses {
	left := anyGuess
	for _, c := range s.clues {
		if c != spare {
			left &= c.allows
		}
	}
	return left
}

func (p *pattern) addSign(sign Sign) {
	p.signs = append(p.signs, sign)
	p.zigzags += oneIf(sign.Kind == Zigzag)
	p.giveaways += oneIf(sign.givesAway())
}

// walked is nil unless each column follows, in walking order, by a short sentence.
func (p *pattern) walked(s *solver) *pattern {
	for column := range p.size {
		a := s.argue(column)
		if a.trick == none || a.cases.count() > mostCases {
			return nil
		}
		p.addStep(s, a)
	}
	return p
}

// addStep counts no key where subtraction would get round it.
func (p *pattern) addStep(s *solver, a argument) {
	p.pairSteps += oneIf(a.trick != single)
	p.forks += oneIf(a.cases.count() > 1)
	p.misleading += oneIf(s.misleads(a.column))
	if a.trick.isKey() && s.bySubtraction(rightBefore[a.column]).decides(a.column) {
		a.trick = chain
	}
	if !p.trick.isKey() {
		p.trick = max(p.trick, a.trick)
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
