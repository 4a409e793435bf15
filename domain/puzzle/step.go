package puzzle

import "slices"

// Step is one move of the reasoning. A plain step uses one sign. In a key, each sign hands a fact to the next.
type Step struct {
	Signs   []Sign // The last one decides.
	Facts   []Fact // One from each sign but the last.
	Reason  Reason
	Known   Columns // What was decided before it.
	Columns Columns // What it decides,
	Uppers  Columns // and which of those are up.
	// Cases are the places where a beam can still lie. In a supposition they are the ways
	// that the first sign leaves for the columns About.
	Cases []Columns
	About Columns
}

// IsKey reports a step that takes more than one sign.
func (s Step) IsKey() bool {
	return len(s.Signs) > 1
}

func (s Step) isRelay() bool {
	return len(s.Signs) > 2
}

func (s Step) decider() Sign {
	return s.Signs[len(s.Signs)-1]
}

func (s Step) uses(kind Kind) bool {
	return slices.ContainsFunc(s.Signs, func(sign Sign) bool { return sign.Kind == kind })
}

// trick is the kinds of a key's signs and of the facts between them, as one number.
func (s Step) trick() (trick int) {
	for i, fact := range s.Facts {
		trick = trick<<6 | int(s.Signs[i].Kind+1)<<3 | int(fact.Subject)
	}
	return trick<<3 | int(s.decider().Kind)
}

func (s Step) after(giver Sign, fact Fact) Step {
	if s.Columns != 0 {
		s.Signs, s.Facts = append([]Sign{giver}, s.Signs...), append([]Fact{fact}, s.Facts...)
	}
	return s
}

func (s Step) orBetter(other Step) Step {
	if s.Columns == 0 || other.Columns != 0 && other.appeal() > s.appeal() {
		return other
	}
	return s
}

// canOpen reports a key whose trick can be the first step of six columns. Some sign has to tell up from down.
func (s Step) canOpen() bool {
	return !s.isRelay() && (s.uses(Count) || s.uses(Scale) || s.uses(Beam) && !s.uses(Truss))
}

// appeal ranks the ways to tell one key: by a count, which is easiest to follow, then by
// what they decide, then by a fact that asks for no more than is needed.
func (s Step) appeal() int {
	return 100*oneIf(s.decider().Kind == Count) + 2*s.Columns.Count() + oneIf(s.Facts[len(s.Facts)-1].Bound != Exactly)
}

func (s Step) sameSigns(other Step) bool {
	return len(s.Signs) == len(other.Signs) && !slices.ContainsFunc(s.Signs, func(sign Sign) bool { return !slices.Contains(other.Signs, sign) })
}

// Chain is steps in the order of the reasoning.
type Chain []Step

func (c Chain) keys() Chain {
	return slices.DeleteFunc(slices.Clone(c), func(s Step) bool { return !s.IsKey() })
}

func (c Chain) count(holds func(Step) bool) (count int) {
	for _, step := range c {
		count += oneIf(holds(step))
	}
	return count
}

func (c Chain) kinds() (kinds kindSet) {
	for _, step := range c {
		for _, sign := range step.Signs {
			kinds |= 1 << sign.Kind
		}
	}
	return kinds
}

func (c Chain) decides() (columns Columns) {
	for _, step := range c {
		columns |= step.Columns
	}
	return columns
}

// First is the index of the earliest step that decides any of those columns, or -1.
func (c Chain) First(among Columns) int {
	return slices.IndexFunc(c, func(s Step) bool { return s.Columns&among != 0 })
}

// parts gives each key, with the plain steps that follow it, its columns.
func (c Chain) parts() (parts []Columns) {
	for i, step := range c {
		if i == 0 || step.IsKey() {
			parts = append(parts, 0)
		}
		parts[len(parts)-1] |= step.Columns
	}
	return parts
}
