package puzzle

import (
	"math/rand/v2"
	"slices"

	"bridge/domain"
)

// plan is what a stop is to be like.
type plan struct {
	grade    Grade
	from, to int
	keys     int
	featured []Kind // Each takes part in a key.
	kinds    []Kind // Those that may appear.
	relayAt  int    // Which key, from 1, takes three signs.
	third    int    // The way in lies on the left (0), in the middle (1) or on the right (2).
	lessons  Chain  // For an approach, the keys whose tricks it may rehearse.
	limits
}

const approachColumns, mostRows = 6, 4

// week begins on Monday. Each plan is for the main span.
var week = [...]plan{
	{grade: Easy, to: approachColumns + 9, keys: 1, featured: []Kind{Beam}},
	{grade: Medium, to: approachColumns + 10, keys: 2, featured: []Kind{Truss}},
	{grade: Medium, to: approachColumns + 10, keys: 2, featured: []Kind{Scale}},
	{grade: Medium, to: approachColumns + 11, keys: 2, featured: []Kind{Zigzag, Beam}},
	{grade: Hard, to: approachColumns + 11, keys: 3, featured: []Kind{Beam, Truss}},
	{grade: Hard, to: approachColumns + 12, keys: 3, featured: []Kind{Scale, Zigzag}},
	{grade: Hard, to: approachColumns + 12, keys: 4, kinds: []Kind{Zigzag, Beam, Truss, Scale}, relayAt: 2},
}

// weekdays has the plans of each grade for practice and races. Sunday's is the week's own, and takes several times as long to deal.
var weekdays = [Grades][]plan{Easy: week[:1], Medium: week[1:4], Hard: week[4:6]}

// planOn moves the way in each day, so that every weekday has it in each third in turn. Day 0 was a Thursday.
func planOn(day domain.Day) plan {
	return week[(uint64(day)+3)%uint64(len(week))].varied(uint64(day) + uint64(day)/21)
}

// planFor leaves it to chance, so that one practice bridge says nothing of the next one's way in.
func planFor(grade Grade, seed uint64) plan {
	c := chance{rand.NewPCG(seed, 0)}
	return pick(c, weekdays[grade]).varied(c.Uint64())
}

func (p plan) varied(seed uint64) plan {
	p.from, p.limits, p.third = approachColumns+1, mainLimits, int(seed%3)
	p.kinds = slices.Concat([]Kind{Count, Pair}, p.featured, p.kinds)
	p.relayAt += min(1, p.relayAt) * int(seed/3%2)
	return p
}

// approachTo rehearses one of the main span's tricks. On Hard it never gives the way in away.
func (p plan) approachTo(keys Chain) plan {
	approach := plan{from: 1, to: approachColumns, keys: 1, featured: p.featured, kinds: p.kinds, limits: approachLimits}
	for _, key := range keys[oneIf(p.grade == Hard):] {
		if key.canOpen() {
			approach.lessons = append(approach.lessons, key)
		}
	}
	return approach
}

// easyApproach has only counts and pairs, and begins with a sign that settles its own columns.
var easyApproach = plan{from: 1, to: approachColumns, keys: 1, kinds: []Kind{Count, Pair}, limits: easyLimits}

// limits are what a kind of stop must keep to.
type limits struct {
	fewestSigns, mostSigns, mostRows int
	idlePairs                        bool // A pair need not take part in a key.
	rules                            []rule
	wants                            func(outlook) bool
}

func (p *plan) mostPairKeys() int {
	return max(1, p.keys/2)
}
