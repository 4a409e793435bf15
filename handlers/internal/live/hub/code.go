package hub

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bridge/domain/fault"
)

// Code names a room: eight ASCII digits.
type Code string

// ErrCode refuses what holds no code.
var ErrCode = fault.New(fault.Invalid, "a room code has 8 digits")

// codeForms are the ways to write a code, the surest first: in a link, alone, after the word for it, and among other words.
var codeForms = []*regexp.Regexp{
	regexp.MustCompile(`(?i) room (\d{8})(?:\D|$)`),
	regexp.MustCompile(`^ *((?:\d *){8})$`),
	regexp.MustCompile(`(?i)(?:코드|code)\D{0,4}(\d{4} *\d{4})(?:\D|$)`),
	regexp.MustCompile(`(?s)^(?:.*\D)?(\d{4} *\d{4})(?:\D|$)`),
}

// phoneNumber ends as a code does, but has an area or a country before that.
var phoneNumber = regexp.MustCompile(`(?:\+\d{1,3} *\d{1,3}|\b0\d{1,2})\)? *\d{3,4} *\d{4}\b`)

// ParseCode reads a code as people type or paste it: with spaces, punctuation or full-width digits,
// as the room's link, or in a chat's message.
func ParseCode(typed string) (Code, error) {
	if len(typed) == 8 && strings.Trim(typed, "0123456789") == "" {
		return Code(typed), nil // As in the path of every press.
	}
	typed = phoneNumber.ReplaceAllString(strings.Map(plainSeparator, norm.NFKC.String(typed)), "")
	for _, form := range codeForms {
		if found := form.FindStringSubmatch(typed); found != nil {
			return Code(strings.ReplaceAll(found[1], " ", "")), nil
		}
	}
	return "", ErrCode
}

func plainSeparator(r rune) rune {
	switch {
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.In(r, unicode.White_Space, unicode.Dash) || strings.ContainsRune("./_·", r):
		return ' '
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
