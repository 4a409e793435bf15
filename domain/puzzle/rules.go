package puzzle

import "slices"

// A rule holds for an acceptable stop, and for each draft on the way to one.
type rule func(*draft) bool

var (
	mainLimits = limits{fewestSigns: 5, mostSigns: 8, mostRows: mostRows, wants: outlook.suitsMain, rules: []rule{
		(*draft).keysAsPlanned, (*draft).pairsAreKeys, (*draft).leavesRoom, (*draft).keysDiffer, (*draft).hasVariety,
		(*draft).hidesItsWayIn, (*draft).punishesGuessing, (*draft).needsEverySign,
	}}
	approachLimits = limits{mostSigns: 4, mostRows: 3, wants: outlook.suitsApproach, rules: []rule{
		(*draft).keysAsPlanned, (*draft).pairsAreKeys, (*draft).rehearses, (*draft).needsEverySign,
	}}
	easyLimits = limits{mostSigns: 4, mostRows: 3, idlePairs: true, wants: outlook.hasRoom, rules: []rule{(*draft).keysAsPlanned, (*draft).needsEverySign}}
)

func (d *draft) keysAsPlanned() bool {
	relay := slices.IndexFunc(d.keys, Step.isRelay) + 1
	relayIsDue := d.plan.relayAt <= len(d.keys)
	return len(d.keys) <= d.plan.keys && d.keys.count(Step.isRelay) <= 1 && relay == d.plan.relayAt*oneIf(relayIsDue)
}

func (d *draft) hasAllKeys() bool {
	return len(d.keys) == d.plan.keys
}

// pairsAreKeys leaves out a pair that would only carry a side over, and lets few keys be as easy as a pair makes them.
func (d *draft) pairsAreKeys() bool {
	idle := func(c *clue) bool {
		return c.Kind == Pair && d.keys.count(func(key Step) bool { return slices.Contains(key.Signs, c.Sign) }) == 0
	}
	return !slices.ContainsFunc(d.clues, idle) && d.keys.using(Pair) <= d.plan.mostPairKeys()
}

func (c Chain) using(kind Kind) int {
	return c.count(func(s Step) bool { return s.uses(kind) })
}

// fewestOpen columns are left for the last key, so that it is not found by trying both sides.
const fewestOpen = 4

func (d *draft) leavesRoom() bool {
	if toCome := d.plan.keys - len(d.keys); toCome > 0 {
		return (d.columns &^ d.known).Count() >= fewestOpen+toCome-1
	}
	return (d.columns &^ d.keys[len(d.keys)-1].Known).Count() >= fewestOpen
}

func (d *draft) keysDiffer() bool {
	return !slices.ContainsFunc(d.keys, func(key Step) bool {
		return d.keys.count(func(other Step) bool { return other.trick() == key.trick() || other.sameSigns(key) }) > 1
	})
}

// hasVariety asks for the featured kinds, as many kinds as keys, and a trick that an approach can rehearse.
func (d *draft) hasVariety() bool {
	used := d.keys.kinds()
	return !d.hasAllKeys() || used.count() >= d.plan.keys && kindsOf(d.plan.featured...)&^used == 0 && d.plan.approachTo(d.keys).lessons != nil
}

// hidesItsWayIn asks for an opening that has to be looked for, in the planned third of the span.
func (d *draft) hidesItsWayIn() bool {
	featured := d.keys[:1].kinds()&^kindsOf(Count, Pair) != 0
	if !featured && d.plan.grade == Hard || d.thirdOf(d.keys[0].Columns) != d.plan.third {
		return false
	}
	ways := d.solver.keys(0)
	return len(ways) <= 2-oneIf(d.plan.grade == Hard) && !slices.ContainsFunc(ways, d.opensFirstColumn)
}

func (d *draft) opensFirstColumn(way Step) bool {
	return way.Columns.Has(d.plan.from) || d.plan.grade != Easy && d.closure(way.Columns).Has(d.plan.from)
}

func (d *draft) thirdOf(columns Columns) int {
	twiceTheMiddle := columns.First() + columns.Last() - 2*d.plan.from + 1
	return 3 * twiceTheMiddle / (2 * d.columns.Count())
}

// punishesGuessing also keeps a key that is held down from crossing five columns.
func (d *draft) punishesGuessing() bool {
	return !d.path.hasLongRun(d.known) && d.tosses() >= min(3, d.plan.keys+1)
}

// rehearses asks for a trick of the main span with signs of other widths, so that it is found there and not just recognised.
func (d *draft) rehearses() bool {
	asWide := func(a, b Sign) bool { return a.Span() == b.Span() }
	return slices.ContainsFunc(d.plan.lessons, func(key Step) bool {
		return key.trick() == d.keys[0].trick() && !slices.EqualFunc(key.Signs, d.keys[0].Signs, asWide)
	})
}

// needsEverySign asks that without any one of them, the others would let a known column lie on its other side.
func (d *draft) needsEverySign() bool {
	for i := range d.clues {
		if others := slices.Delete(slices.Clone(d.clues), i, i+1); !d.strays(others, 0, 0) {
			return false
		}
	}
	return true
}

// strays reports whether some clues let a path that is filled in so far leave the true one in a known column.
func (d *draft) strays(clues []*clue, path, filled Columns) bool {
	if faithful := filled &^ (path ^ d.path); len(clues) == 0 || d.known&^faithful == 0 {
		return d.known&^faithful != 0
	}
	for way := range clues[0].anyWay().like(path, filled).all {
		if d.strays(clues[1:], path|way, filled|clues[0].covers) {
			return true
		}
	}
	return false
}
