package puzzle

import (
	"math/rand/v2"
	"slices"

	"bridge/domain"
)

// earlyRecipe is what a grade asks of an early bridge.
type earlyRecipe struct {
	sizes   [][]int // The ways to cut it into stops.
	warmUp  []int   // The tricks of its first stops. The rest are different keys.
	accepts func(mix) bool
}

var earlyRecipes = [Grades]earlyRecipe{
	Easy: {
		sizes:   [][]int{{3, 2, 3, 4}, {3, 2, 4, 3}, {3, 3, 3, 3}, {4, 2, 3, 3}, {4, 2, 3, 3}, {4, 2, 3, 3}},
		warmUp:  []int{singleTrick, singleTrick, subtractTrick},
		accepts: func(m mix) bool { return m.zigzags >= 2 },
	},
	Medium: {
		sizes:   [][]int{{4, 4, 4, 4}, {3, 4, 5, 4}, {3, 4, 4, 5}, {3, 3, 5, 5}},
		accepts: func(m mix) bool { return m.misleading >= 2 && m.giveaways <= 1 },
	},
	Hard: {
		sizes:   [][]int{{4, 4, 4, 4, 4}, {3, 4, 4, 5, 4}, {3, 4, 4, 4, 5}, {3, 3, 4, 5, 5}},
		accepts: func(m mix) bool { return m.pairSteps >= 8 && m.misleading >= 2 && m.forks >= 1 && m.giveaways <= 1 },
	},
}

func (r earlyRecipe) size() (columns, stops int) {
	for _, size := range r.sizes[0] {
		columns += size
	}
	return columns, len(r.sizes[0])
}

// earlyDealer lays patterns end to end. Played days and shared links depend on its every step: never change it.
type earlyDealer struct {
	*rand.PCG
	grade Grade
	week  *earlyWeek // Nil for practice.
}

// earlyDraft is a bridge with its first stops.
type earlyDraft struct {
	EarlyPacked
	columns  int
	mix      mix
	patterns []*pattern
	prints   []uint64 // Each is the same for two stops whose signs read the same, wherever they stand.
}

// earlyWeek deals its days in order, so that each avoids the stops of those before it, and has one of five shares of the keys.
type earlyWeek struct {
	share    uint64
	patterns []*pattern
	prints   []uint64
}

func dealEarly(id ID) Puzzle {
	made := earlyDealer{PCG: rand.NewPCG(uint64(id), uint64(id.Grade())), grade: id.Grade()}.deal
	if id.Day() > 0 {
		made = func() earlyDraft { return dealEarlyDay(id.Day()) }
	}
	puzzle, _ := made().Restore() // It was just dealt.
	return puzzle
}

func dealEarlyDay(day domain.Day) (made earlyDraft) {
	number := (day + 3) / 7
	week := earlyWeek{share: uint64(number % 5)}
	for each := 7*number - 3; each <= day; each++ {
		made = earlyDealer{PCG: rand.NewPCG(uint64(each), Grades), grade: GradeOn(each), week: &week}.deal()
		week.patterns, week.prints = append(week.patterns, made.patterns...), append(week.prints, made.prints...)
	}
	return made
}

func (d earlyDealer) deal() earlyDraft {
	for {
		if made, ok := d.draft(d.plan()); ok && earlyRecipes[d.grade].accepts(made.mix) {
			return made
		}
	}
}

func (d earlyDealer) below(n int) int {
	return int(d.Uint64() % uint64(n))
}

func (d earlyDealer) shuffled(items ...int) []int {
	items = slices.Clone(items)
	for i := len(items) - 1; i > 0; i-- {
		j := d.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
	return items
}

// plan chooses the shelf that each stop comes from.
func (d earlyDealer) plan() (plan [][]*pattern) {
	r := &earlyRecipes[d.grade]
	sizes, tricks := r.sizes[d.below(len(r.sizes))], slices.Concat(r.warmUp, d.shuffled(firstKeyTrick, 5, 6, 7, 8))
	if r.warmUp == nil {
		sizes = append(d.shuffled(sizes[:len(sizes)-1]...), sizes[len(sizes)-1])
	}
	for i, size := range sizes {
		plan = append(plan, shelves()[shelf{grade: d.grade, trick: tricks[i], size: size, opening: i == 0}])
	}
	return plan
}

func (d earlyDealer) draft(plan [][]*pattern) (made earlyDraft, ok bool) {
	made.Grade = d.grade
	ok = !slices.ContainsFunc(plan, func(patterns []*pattern) bool { return len(patterns) == 0 })
	for i := 0; ok && i < len(plan); i++ {
		made, ok = d.extend(made, plan[i])
	}
	return made, ok
}

func (d earlyDealer) extend(made earlyDraft, shelved []*pattern) (earlyDraft, bool) {
	for range 24 {
		p := shelved[d.below(len(shelved))]
		next := d.lay(made, p)
		monotonous := slices.ContainsFunc(made.patterns, p.walksLike) || next.Path.hasLongRun(Between(1, next.columns))
		if !monotonous && (d.week == nil || d.week.allows(next, len(shelved))) {
			return next, true
		}
	}
	return made, false
}

func (d earlyDealer) lay(made earlyDraft, p *pattern) earlyDraft {
	made.Path |= d.facing(made, p) >> 1 << made.columns
	stop, fingerprint := &made.Stops[len(made.patterns)], uint64(0)
	for i, sign := range p.signs {
		stop.Signs[i] = packEarlySign(d.stretch(sign, made.columns), 2)
		fingerprint += rand.NewPCG(uint64(stop.Signs[i]), uint64(unpackEarlySign(stop.Signs[i], made.columns+1).on(made.Path).Value)).Uint64() >> 8
	}
	stop.Columns, made.columns, made.mix = uint8(p.size), made.columns+p.size, made.mix.plus(p.mix)
	made.patterns, made.prints = append(made.patterns, p), append(made.prints, fingerprint)
	return made
}

// facing mirrors a pattern to suit the crossed column, or by chance if it does not depend on that.
func (d earlyDealer) facing(made earlyDraft, p *pattern) Columns {
	if p.anchored() && made.Path<<1>>made.columns == 1 || !p.anchored() && d.below(2) == 1 {
		return p.path ^ Between(1, p.size+1)
	}
	return p.path
}

// stretch takes a bracket that starts with the stop back over crossed columns.
func (d earlyDealer) stretch(sign Sign, crossed int) Sign {
	if start := [...]int{Count: 2, Zigzag: 1}; sign.Kind != Pair && sign.From == start[sign.Kind] {
		room := min(min(crossed, reachBack)-(2-sign.From), spans[sign.Kind].most-sign.Span())
		sign.From -= d.below(max(0, room) + 1)
	}
	return sign
}

// allows judges the stop just laid. A shelf of twenty is enough to go a week without the same logic twice.
func (w *earlyWeek) allows(made earlyDraft, shelved int) bool {
	last := len(made.patterns) - 1
	p, fingerprint := made.patterns[last], made.prints[last]
	repeats := slices.Contains(made.prints[:last], fingerprint) || slices.Contains(w.prints, fingerprint) || shelved >= 20 && slices.Contains(w.patterns, p)
	return !repeats && (p.trick < firstKeyTrick || fingerprint%5 == w.share)
}
