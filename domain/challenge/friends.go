package challenge

import (
	"slices"

	"bridge/domain/puzzle"
)

// Friend is whoever shared a puzzle's result, and that result.
type Friend struct {
	Signature Signature
	Name      string // Empty when they gave none.
	puzzle.Card
}

// Friends holds those whose links were opened, the latest first.
type Friends []Friend

// friendsBytes bounds them, and so their cookie. Each takes friendBytes and a name: about 16 fit.
const friendsBytes, friendBytes = 450, 19

// With puts a friend first, in place of their earlier result on that bridge. The oldest give way.
func (f Friends) With(friend Friend) Friends {
	others := slices.DeleteFunc(slices.Clone(f), func(other Friend) bool { return other.Signature == friend.Signature && other.ID == friend.ID })
	size := 0
	return slices.DeleteFunc(slices.Insert(others, 0, friend), func(kept Friend) bool {
		size += friendBytes + len(kept.Name)
		return size > friendsBytes
	})
}

// On ranks those who played a bridge, the best first.
func (f Friends) On(id puzzle.ID) Friends {
	ranked := slices.DeleteFunc(slices.Clone(f), func(friend Friend) bool { return friend.ID != id })
	slices.SortStableFunc(ranked, func(a, b Friend) int { return a.Compare(b.Card) })
	return ranked
}
