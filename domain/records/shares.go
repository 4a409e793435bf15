package records

import (
	"cmp"
	"slices"
)

// Device names the browser that counted some games. It is drawn at random, and anew once records are cleared.
type Device uint32

// The bounds that keep a History within a cookie.
const (
	MaxShares    = 10
	MaxWitnesses = 10
)

// Share is what one device has counted. Only that device adds to it, so of two copies the larger is the later.
type Share struct {
	Device Device
	Tally
	// Witnesses are some of its matches, in a share from before devices had names. Two that have one in common
	// are copies of one history.
	Witnesses []Key
}

func (s Share) merge(other Share) Share {
	return Share{Device: s.Device, Tally: s.combined(other.Tally, larger), Witnesses: union(s.Witnesses, other.Witnesses)}
}

func union[T cmp.Ordered](a, b []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func atMost[S ~[]T, T any](most int, items S) S {
	return items[:min(len(items), most)]
}

// Shares holds one share for each device, the largest first.
type Shares []Share

// merge keeps the later copy of each share. Past MaxShares, the smallest gives way.
func (s Shares) merge(other Shares) (merged Shares) {
	for _, share := range slices.Concat(s, other) {
		merged = merged.absorb(share, func(kept Share) bool { return kept.Device == share.Device })
		last := &merged[len(merged)-1]
		last.Witnesses = atMost(MaxWitnesses, last.Witnesses)
	}
	slices.SortFunc(merged, largestFirst)
	return atMost(MaxShares, merged)
}

func largestFirst(a, b Share) int {
	return cmp.Or(cmp.Compare(b.Games+b.Practice.Begun, a.Games+a.Practice.Begun), cmp.Compare(a.Device, b.Device))
}

// absorb puts share last, merged with those that are copies of it.
func (s Shares) absorb(share Share, isCopy func(Share) bool) Shares {
	for _, kept := range s {
		if isCopy(kept) {
			share = share.merge(kept)
		}
	}
	return append(slices.DeleteFunc(s, isCopy), share)
}

// Total adds up the shares. Of those that are copies of one history, it takes the larger figures.
func (s Shares) Total() (total Tally) {
	var apart Shares
	for _, share := range s {
		apart = apart.absorb(share, share.hasWitnessOf)
	}
	for _, share := range apart {
		total = total.combined(share.Tally, sum)
	}
	return total
}

func (s Share) hasWitnessOf(other Share) bool {
	return slices.ContainsFunc(s.Witnesses, func(key Key) bool { return slices.Contains(other.Witnesses, key) })
}

// adding counts for a device. One that finds no room for a share goes on with the smallest, so that its games do count.
func (s Shares) adding(device Device, games Tally) Shares {
	own := Share{Device: device}
	for i, share := range s {
		if share.Device == device || i == MaxShares-1 {
			own = share
			break
		}
	}
	own.Tally = own.combined(games, sum)
	return s.merge(Shares{own})
}
