package records

import (
	"cmp"
	"slices"

	"bridge/domain"
)

// Key is a few bits of a match's or a bridge's ID: enough to know it again among some dozens.
type Key uint32

// KeyOf fits in 21 bits.
func KeyOf(id domain.MatchID) Key {
	return Key(id % 2_097_143)
}

// Seen is a key, and its place in an order that all devices roughly agree on.
type Seen struct {
	Key   Key
	Order int
}

// Recent holds the latest keys, newest first.
type Recent []Seen

// Has reports whether the key is among them.
func (r Recent) Has(key Key) bool {
	return slices.ContainsFunc(r, func(seen Seen) bool { return seen.Key == key })
}

// with orders by the day, so that a merge keeps the latest of both devices and not those of the busier.
func (r Recent) with(key Key, today domain.Day) Recent {
	const placesADay = 64
	order := int(today) * placesADay
	if len(r) > 0 {
		order = max(order, r[0].Order+1)
	}
	return append(Recent{{Key: key, Order: order}}, r...)
}

func (r Recent) merge(other Recent, most int) (merged Recent) {
	all := slices.Concat(r, other)
	slices.SortFunc(all, func(a, b Seen) int { return cmp.Or(cmp.Compare(b.Order, a.Order), cmp.Compare(a.Key, b.Key)) })
	for _, seen := range all {
		if len(merged) < most && !merged.Has(seen.Key) {
			merged = append(merged, seen)
		}
	}
	return merged
}
