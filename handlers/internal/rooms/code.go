package rooms

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Code names a room: eight ASCII digits.
type Code string

// ErrCode refuses what holds no code.
var ErrCode = errors.New("a room code has 8 digits")

var (
	codeInLink = regexp.MustCompile(`(?i)/room/([0-9]{8})(?:[^0-9]|$)`)
	bareCode   = regexp.MustCompile(`^[0-9]{8}$`)
)

// ParseCode reads a code as people type or paste it: with spaces, hyphens or full-width digits, or as the room's link.
func ParseCode(typed string) (Code, error) {
	typed = norm.NFKC.String(typed)
	if link := codeInLink.FindStringSubmatch(typed); link != nil {
		return Code(link[1]), nil
	}
	if digits := strings.Map(dropSeparator, typed); bareCode.MatchString(digits) {
		return Code(digits), nil
	}
	return "", ErrCode
}

func dropSeparator(r rune) rune {
	if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
		return -1
	}
	return r
}

// drawCode never starts with 0, which people and spreadsheets leave out.
func drawCode(chance *rand.Rand) Code {
	return Code(fmt.Sprint(10_000_000 + chance.IntN(90_000_000)))
}

// String returns the digits, as in the room's path.
func (c Code) String() string {
	return string(c)
}

// Spaced returns the code as it is shown: "4821 0937".
func (c Code) Spaced() string {
	return string(c[:len(c)/2] + " " + c[len(c)/2:])
}
