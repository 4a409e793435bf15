package fog

import (
	"math/rand/v2"
	"slices"
)

// Deal makes a bridge of a grade. The same seed gives the same bridge, on every server and in every release.
func Deal(grade Grade, seed uint64) Puzzle {
	d := dealer{grade: grade, chance: rand.NewPCG(seed, uint64(grade))}
	return Puzzle{packed: d.deal().Packed}
}

// dealer lays patterns end to end. A change to its order of work is a change to a stored format.
type dealer struct {
	grade  Grade
	chance *rand.PCG
	week   *week // Nil for a bridge that belongs to no day.
}

// draft is a bridge with its first stops.
type draft struct {
	Packed
	stops, columns int
	mix            mix
	patterns       [mostStops]*pattern
}

func (d *dealer) deal() draft {
	for {
		if made, ok := d.draft(d.plan()); ok && recipes[d.grade].accepts(made.mix) {
			return made
		}
	}
}

// below and shuffled are our own because PCG's numbers are fixed for ever, and what rand.Rand makes of them is not.
func (d *dealer) below(n int) int {
	return int(d.chance.Uint64() % uint64(n))
}

func shuffled[T any](d *dealer, items []T) []T {
	items = slices.Clone(items)
	for i := len(items) - 1; i > 0; i-- {
		j := d.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
	return items
}

var keys = []trick{squeeze, twins, trace, fill, zigzags}

// plan chooses the shelf that each stop comes from.
func (d *dealer) plan() (plan [][]*pattern) {
	r := &recipes[d.grade]
	sizes, order := r.sizes[d.below(len(r.sizes))], slices.Concat(r.warmUp, shuffled(d, keys))
	if r.warmUp == nil {
		sizes = append(shuffled(d, sizes[:len(sizes)-1]), sizes[len(sizes)-1])
	}
	for i, size := range sizes {
		plan = append(plan, catalogue()[shelf{grade: d.grade, trick: order[i], size: size, opening: i == 0}])
	}
	return plan
}

func (d *dealer) draft(plan [][]*pattern) (made draft, ok bool) {
	made.Grade = d.grade
	ok = !slices.ContainsFunc(plan, func(patterns []*pattern) bool { return len(patterns) == 0 })
	for i := 0; ok && i < len(plan); i++ {
		made, ok = d.extend(made, plan[i])
	}
	return made, ok
}

const triesAStop = 24

func (d *dealer) extend(made draft, patterns []*pattern) (draft, bool) {
	for range triesAStop {
		next := d.lay(made, patterns[d.below(len(patterns))])
		if !next.isMonotonous() && (d.week == nil || d.week.allows(&next, len(patterns))) {
			return next, true
		}
	}
	return made, false
}

// lay puts a pattern at the end of a draft.
func (d *dealer) lay(made draft, p *pattern) draft {
	made.Panels |= uint32(d.facing(&made, p)) >> 1 << made.columns
	stop := &made.Stops[made.stops]
	stop.Columns, made.patterns[made.stops] = uint8(p.size), p
	for i, sign := range p.signs {
		stop.Signs[i] = packSign(d.stretch(sign, made.columns), 2)
	}
	made.stops, made.columns, made.mix = made.stops+1, made.columns+p.size, made.mix.plus(p.mix)
	return made
}

// facing mirrors a pattern to suit the crossed column, or by chance if it does not depend on that.
func (d *dealer) facing(made *draft, p *pattern) panels {
	crossed := panels(made.Panels<<1) >> made.columns
	if p.anchored && crossed == 1 || !p.anchored && d.below(2) == 1 {
		return p.truth ^ between(1, p.size+1)
	}
	return p.truth
}

// stretch takes a bracket that starts with the stop back over crossed columns. It then says the
// same, but only to a player who counts those in.
func (d *dealer) stretch(sign Sign, crossed int) Sign {
	if start := [...]int{Count: 2, Zigzag: 1}; sign.Kind != Pair && sign.From == start[sign.Kind] {
		room := min(min(crossed, reachBack)-(2-sign.From), widest[sign.Kind]-sign.Span())
		sign.From -= d.below(max(0, room) + 1)
	}
	return sign
}

// isMonotonous judges the stop just laid. A third of all key stops are two columns on each side,
// so without this a bridge would often go up, up, down, down all the way.
func (made *draft) isMonotonous() bool {
	last := made.patterns[made.stops-1]
	walksAlike := func(p *pattern) bool { return p.trick.isKey() && p.size == last.size && p.turns() == last.turns() }
	return slices.ContainsFunc(made.patterns[:made.stops-1], walksAlike) || hasLongRun(panels(made.Panels), made.columns)
}

// hasLongRun looks for five columns on one side, which a key held down would cross.
func hasLongRun(p panels, columns int) bool {
	same := ^(p ^ p<<1) & between(2, columns)
	return same&(same>>1)&(same>>2)&(same>>3) != 0
}
