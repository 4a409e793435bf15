package domain

import "bridge/domain/fault"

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
	if side, known := sideOfLetter[typed]; known {
		return side, nil
	}
	return Down, ErrMove
}

// ParseSides reads from one to MaxLength moves. One bad move refuses them all.
func ParseSides(typed []string) (sides []Side, _ error) {
	for _, letter := range typed {
		if side, err := ParseSide(letter); err == nil {
			sides = append(sides, side)
		}
	}
	if len(sides) == 0 || len(sides) < len(typed) || len(sides) > int(MaxLength) {
		return nil, ErrMove
	}
	return sides, nil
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
