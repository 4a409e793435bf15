package records

import (
	"cmp"
	"slices"

	"bridge/domain/puzzle"
)

// MaxResults is a month of days.
const MaxResults = 31

// Results holds one result for each of the latest days that were played, newest first.
type Results []puzzle.Result

// Merge keeps a day's crossing before its quit, and otherwise the better result.
func (r Results) Merge(other Results) Results {
	all := slices.Concat(r, other)
	slices.SortStableFunc(all, func(a, b puzzle.Result) int {
		return cmp.Or(cmp.Compare(b.ID, a.ID), oneIf(b.Crossed)-oneIf(a.Crossed), a.Compare(b.Card))
	})
	return atMost(MaxResults, slices.CompactFunc(all, func(a, b puzzle.Result) bool { return a.ID == b.ID }))
}

// Of returns a bridge's result, if it is among them.
func (r Results) Of(id puzzle.ID) (_ puzzle.Result, found bool) {
	if i := slices.IndexFunc(r, func(result puzzle.Result) bool { return result.ID == id }); i >= 0 {
		return r[i], true
	}
	return puzzle.Result{}, false
}
