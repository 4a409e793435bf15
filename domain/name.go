package domain

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"bridge/domain/fault"
)

// The size of a nickname: in characters as a reader counts them, and in bytes, since one such
// character can be of any length.
const (
	MaxNicknameLength = 12
	MaxNicknameBytes  = 96
)

// The reasons for which a nickname is refused.
var (
	ErrNicknameEmpty   = fault.New(fault.Invalid, "a nickname needs a visible character")
	ErrNicknameTooLong = fault.New(fault.Invalid, "a nickname has at most 12 characters")
)

// ParseNickname reads the one name that a player goes by in rooms and challenges.
func ParseNickname(typed string) (string, error) {
	name := tidyName(typed)
	if name == "" {
		return "", ErrNicknameEmpty
	}
	if len(name) > MaxNicknameBytes || uniseg.GraphemeClusterCount(name) > MaxNicknameLength {
		return "", ErrNicknameTooLong
	}
	return name, nil
}

// NameKey is equal for two names that would not tell two players apart, on a screen or read out:
// it ignores case, width and whatever cannot be seen.
func NameKey(name string) string {
	var seen strings.Builder
	for characters := uniseg.NewGraphemes(tidyName(name)); characters.Next(); {
		seen.WriteString(visiblePart(characters.Str()))
	}
	return cases.Fold().String(norm.NFKC.String(tidyName(seen.String())))
}

// visiblePart keeps a flag whole: those of England and Scotland differ only in invisible tags.
func visiblePart(character string) string {
	if strings.HasPrefix(character, "🏴") {
		return character
	}
	return strings.Map(dropInvisible, character)
}

func dropInvisible(r rune) rune {
	if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
		return -1
	}
	return r
}

// tidyName composes Hangul and accents, which macOS pastes decomposed, and evens out spaces.
// It returns nothing for a name that shows nothing.
func tidyName(typed string) string {
	name := strings.Join(strings.Fields(strings.Map(plainRune, typed)), " ")
	if strings.TrimSpace(strings.Map(dropInvisible, name)) == "" {
		return ""
	}
	return norm.NFC.String(name)
}

// fillers are drawn as a blank although Unicode calls them letters or symbols.
const fillers = "\u115f\u1160\u3164\uffa0\u2800"

// plainRune makes every blank a space and drops controls. It keeps the joiners that emoji and
// some scripts are spelled with.
func plainRune(r rune) rune {
	if unicode.IsSpace(r) || strings.ContainsRune(fillers, r) {
		return ' '
	}
	if unicode.In(r, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
		return -1
	}
	return r
}

// TidyText evens out a short typed text as a name is, and returns nothing for one that shows nothing.
func TidyText(typed string) string {
	return tidyName(typed)
}
