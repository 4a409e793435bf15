package domain

import (
	"slices"

	"bridge/domain/fault"
)

// Side is one of a column's two panels. Its value is the number drawn for it.
type Side uint8

// The two panels of a column.
const (
	Down Side = 0
	Up   Side = 1
)

var sideOfLetter = map[string]Side{"U": Up, "D": Down}

// ErrMove refuses any move but U and D.
var ErrMove = fault.New(fault.Invalid, "move must be U or D")

// ParseSide reads exactly "U" or "D".
func ParseSide(typed string) (Side, error) {
	if isNoSide(typed) {
		return Down, ErrMove
	}
	return sideOfLetter[typed], nil
}

// ParseSides reads from one to MaxLength moves. One bad move refuses them all.
func ParseSides(typed []string) ([]Side, error) {
	if len(typed) == 0 || len(typed) > int(MaxLength) || slices.ContainsFunc(typed, isNoSide) {
		return nil, ErrMove
	}
	sides := make([]Side, len(typed))
	for i, letter := range typed {
		sides[i] = sideOfLetter[letter]
	}
	return sides, nil
}

func isNoSide(typed string) bool {
	_, known := sideOfLetter[typed]
	return !known
}

// String returns "U" or "D".
func (s Side) String() string {
	if s == Up {
		return "U"
	}
	return "D"
}

// Other returns the panel beside s.
func (s Side) Other() Side {
	return s ^ 1
}
