package domain

import "errors"

// Side is one of a column's two panels. Its value is the number drawn for it.
type Side uint8

// The two panels of a column.
const (
	Down Side = 0
	Up   Side = 1
)

// ErrMove refuses any move but U and D.
var ErrMove = errors.New("move must be U or D")

// ParseSide reads exactly "U" or "D".
func ParseSide(typed string) (Side, error) {
	switch typed {
	case "U":
		return Up, nil
	case "D":
		return Down, nil
	}
	return Down, ErrMove
}

// ParseSides reads from one to MaxLength moves. One bad move refuses them all.
func ParseSides(typed []string) (sides []Side, err error) {
	if len(typed) == 0 || len(typed) > int(MaxLength) {
		return nil, ErrMove
	}
	sides = make([]Side, len(typed))
	for i := 0; i < len(typed) && err == nil; i++ {
		sides[i], err = ParseSide(typed[i])
	}
	return sides, err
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
