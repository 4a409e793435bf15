package fog

import (
	"math/rand/v2"
	"slices"

	"bridge/domain"
)

// week deals its days in order, so that each can avoid the stops of those before it. Weeks need not
// know of each other: each has one of five shares of the key stops, so none comes again within 28 days.
type week struct {
	share    uint64
	signs    []uint64 // The fingerprints of the stops dealt so far.
	patterns []*pattern
}

const (
	shares = 5
	// plenty is a shelf large enough to go a week without the same logic twice.
	plenty = 20
)

func dealDay(day domain.Day) Puzzle {
	number := (day + 3) / 7 // Day 0 was a Thursday.
	w := week{share: uint64(number % shares)}
	for earlier := 7*number - 3; earlier < day; earlier++ {
		w.deal(earlier)
	}
	return w.deal(day)
}

func (w *week) deal(day domain.Day) Puzzle {
	d := dealer{grade: gradeOn(day), chance: rand.NewPCG(uint64(day), grades), week: w}
	made := d.deal()
	for index, p := range made.patterns[:made.stops] {
		w.signs, w.patterns = append(w.signs, made.fingerprint(index)), append(w.patterns, p)
	}
	return Puzzle{packed: made.Packed}
}

// allows judges the stop just laid, from a shelf of that many patterns.
func (w *week) allows(made *draft, shelved int) bool {
	p, signs := made.patterns[made.stops-1], made.fingerprint(made.stops-1)
	for earlier := range made.stops - 1 {
		if made.fingerprint(earlier) == signs {
			return false
		}
	}
	fresh := !slices.Contains(w.signs, signs) && (shelved < plenty || !slices.Contains(w.patterns, p))
	return fresh && (!p.trick.isKey() || signs%shares == w.share)
}

// fingerprint is the same for two stops whose signs read the same, wherever they stand.
func (p *Packed) fingerprint(index int) (sum uint64) {
	for _, packed := range p.Stops[index].signs() {
		value := unpackSign(packed, p.columnsIn(index)+1).measure(panels(p.Panels))
		sum += rand.NewPCG(uint64(packed), uint64(value)).Uint64() >> 8
	}
	return sum
}
