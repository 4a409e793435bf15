package puzzle

import "slices"

// Reason is why the last sign of a step decides its columns. Each has a sentence.
type Reason uint8

// The reasons, by the kind of sign that has them. Where one step has several, it takes the last in this order.
const (
	unexplained Reason = iota

	CountFull   // It has all its ups.
	CountShort  // It needs all its other columns.
	PairCarries // One side of it is known.

	ZigzagEven  // It ends on the side on which it began.
	ZigzagOdd   // It ends on the other side.
	ZigzagShort // It needs every change that it can get.
	ZigzagSpare // It has no change to spare.

	TrussSpread // The few ups or downs that a fact allows must break every three.
	TrussThird  // It forbids a third in a row.

	ScaleTips    // It can only just tip the right way.
	ScaleCancels // Two columns that are alike weigh the same in both pans.
	ScaleHeavy   // Of two that differ, the up belongs in the heavy pan.

	BothDown // It has no room for two alike to be up,
	BothUp   // or to be down.

	Supposition // With a column on its wrong side, one sign breaks another. Only an early bridge has such steps.

	BeamLies // It has only some places left.
)

// verdict is a sign about to decide, with what it was told.
type verdict struct {
	ways
	path, known Columns
	fact        Fact // No Columns for a plain step.
}

// tell hands each fact that the sign gives on to the rest of a line, and keeps the best step that comes of it.
func (v verdict) tell(rest []*clue) (best Step) {
	if len(rest) == 0 {
		return v.step()
	}
	taker := rest[0].anyWay().like(v.path, v.known)
	for _, fact := range (telling{giver: v.ways, taker: rest[0], open: ^v.known}).facts(make([]Fact, 0, 24)) {
		if left := taker.given(fact); left != taker {
			best = best.orBetter(verdict{ways: left, path: v.path, known: v.known, fact: fact}.tell(rest[1:]).after(v.Sign, fact))
		}
	}
	return best
}

// step decides the columns that follow for one reason. It has none if that cannot be put in a sentence.
func (v verdict) step() (s Step) {
	for column := range v.settles(v.known).All {
		switch reason := v.reason(column); {
		case reason > s.Reason:
			s.Reason, s.Columns = reason, Only(column)
		case reason == s.Reason && reason != unexplained:
			s.Columns |= Only(column)
		}
	}
	return v.complete(s)
}

func (v verdict) complete(s Step) Step {
	if s.Columns != 0 {
		s.Signs, s.Known, s.Uppers = []Sign{v.Sign}, v.known, s.Columns&v.path
	}
	if s.Reason == BeamLies {
		s.Cases = slices.Collect(v.all)
	}
	return s
}

var reasoners = [Kinds]func(v verdict, column int) Reason{
	Count: verdict.counted, Zigzag: verdict.zigzagged, Truss: verdict.trussed, Scale: verdict.weighed,
	Pair: func(verdict, int) Reason { return PairCarries },
	Beam: func(verdict, int) Reason { return BeamLies },
}

func (v verdict) reason(column int) Reason {
	return reasoners[v.Kind](v, column)
}

func (v verdict) counted(column int) Reason {
	if v.fact.Subject == Same && v.fact.Columns.Has(column) {
		return BothDown + Reason(v.path.Side(column))
	}
	return CountFull + Reason(v.path.Side(column))
}

func (v verdict) zigzagged(column int) Reason {
	var gets Columns // Column n+1 stands for n changes.
	for path := range v.ifWrong(column) {
		gets |= 1 << countChanges(v.Sign, path)
	}
	return zigzagReason(v.Value, gets.First()-1, gets.Last()-1)
}

func zigzagReason(wants, least, most int) Reason {
	switch {
	case least > wants:
		return ZigzagSpare
	case most < wants:
		return ZigzagShort
	}
	return ZigzagEven + Reason(wants%2)
}

func (v verdict) trussed(column int) Reason {
	if v.fact.Subject == Ups && v.fact.Columns != 0 {
		return TrussSpread * Reason(oneIf(v.fact.Columns.Has(column)))
	}
	inevitable := Between(column, column+2) // Where a three that has the column would end.
	for path := range v.ifWrong(column) {
		inevitable &= path.threes(v.covers)
	}
	return TrussThird * Reason(oneIf(inevitable != 0))
}

func (v verdict) weighed(column int) Reason {
	left, right := v.Pans()
	switch across := v.fact.Columns&left != 0 && v.fact.Columns&right != 0; {
	case across && v.fact.Subject == Same:
		return ScaleCancels
	case across:
		return ScaleHeavy * Reason(oneIf(v.fact.Columns.Has(column)))
	case v.fact.Subject == Same && v.fact.Columns.Has(column):
		return v.counted(column)
	}
	return ScaleTips
}

// ifWrong yields the paths that would be left if a column lay on its other side, and the sign said nothing.
func (v verdict) ifWrong(column int) func(yield func(Columns) bool) {
	free, start := v.covers&^v.known&^Only(column), v.path^Only(column)
	return func(yield func(Columns) bool) {
		for flips, more := free, true; more; flips = (flips - 1) & free {
			more = (!v.fact.holds(start^flips) || yield(start^flips)) && flips != 0
		}
	}
}
