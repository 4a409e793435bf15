// Package domain holds the rules of the game as immutable values.
// It knows nothing of HTTP, the clock or the sentences a player reads.
package domain

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"bridge/domain/fault"
)

// Length is the number of columns in a bridge.
type Length int

// The shortest and the longest bridge.
const (
	MinLength Length = 3
	MaxLength Length = 20
)

// ErrLength refuses anything but a whole number from MinLength to MaxLength.
var ErrLength = fault.New(fault.Invalid, "length must be a number from 3 to 20")

// ParseLength reads a length as people type it: surrounding white space,
// leading zeros and full-width digits are fine.
func ParseLength(typed string) (Length, error) {
	digits := width.Fold.String(strings.TrimFunc(typed, isBlank))
	number, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || !Length(number).valid() {
		return 0, ErrLength
	}
	return Length(number), nil
}

func (l Length) valid() bool {
	return MinLength <= l && l <= MaxLength
}

// isBlank also covers the zero-width space and byte order mark that pasting brings along.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
}
