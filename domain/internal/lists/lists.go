// Package lists reads slices that immutable values share, so it leaves what it is given as it is.
package lists

import "slices"

// Filter returns the values to keep.
func Filter[T any](values []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !keep(value) })
}

// Without returns all the values but one.
func Without[T comparable](values []T, unwanted T) []T {
	return Filter(values, func(value T) bool { return value != unwanted })
}

// Map returns what each value turns into.
func Map[From, To any](values []From, turn func(From) To) []To {
	turned := make([]To, len(values))
	for i, value := range values {
		turned[i] = turn(value)
	}
	return turned
}

// Last returns the zero value for an empty slice.
func Last[T any](values []T) (none T) {
	if len(values) == 0 {
		return none
	}
	return values[len(values)-1]
}

// Ranks numbers sorted values from 1. Ties share a rank, and the next is skipped.
func Ranks[T any](sorted []T, compare func(a, b T) int) []int {
	ranks := make([]int, len(sorted))
	for i := range sorted {
		ranks[i] = i + 1
		if i > 0 && compare(sorted[i-1], sorted[i]) == 0 {
			ranks[i] = ranks[i-1]
		}
	}
	return ranks
}
