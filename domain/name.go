package domain

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"bridge/domain/fault"
)

// The size of a name, wherever one is given: in characters as a reader counts them, with those of the tag that
// tells namesakes apart, and in bytes for the two together, since one such character can be of any length.
const (
	MaxNicknameLength = 20
	MaxTagLength      = 15
	MaxNicknameBytes  = 96
)

// The reasons for which a name is refused.
var (
	ErrNicknameEmpty   = fault.New(fault.Invalid, "a name needs a visible character")
	ErrNicknameTooLong = fault.New(fault.Invalid, "a name has at most 20 characters and a tag")
)

// ParseNickname reads the one name that a player goes by in rooms and challenges.
func ParseNickname(typed string) (string, error) {
	name := tidyName(typed)
	if name == "" {
		return "", ErrNicknameEmpty
	}
	if !NameFits(name) {
		return "", ErrNicknameTooLong
	}
	return name, nil
}

// NameFits is the one rule for the length of a name, with or without a tag.
func NameFits(label string) bool {
	name, _ := SplitTag(label)
	return len(label) <= MaxNicknameBytes && uniseg.GraphemeClusterCount(name) <= MaxNicknameLength
}

// Tagged writes a name with its tag, if it has one: "김서율 (영업)".
func Tagged(name, tag string) string {
	if tag == "" {
		return name
	}
	return name + " (" + tag + ")"
}

// SplitTag undoes Tagged. Brackets that hold too much for a tag are part of the name.
func SplitTag(label string) (name, tag string) {
	open := strings.LastIndex(label, " (")
	tag, closed := strings.CutSuffix(label[open+1:], ")")
	if open < 1 || !closed || tag == "(" || uniseg.GraphemeClusterCount(tag[1:]) > MaxTagLength {
		return label, ""
	}
	return label[:open], tag[1:]
}

// Shorten cuts a text to that many characters and bytes, with an ellipsis, and never through an emoji.
func Shorten(text string, length, bytes int) string {
	if len(text) <= bytes && uniseg.GraphemeClusterCount(text) <= length {
		return text
	}
	kept := ""
	for characters := uniseg.NewGraphemes(text); length > 1 && characters.Next() && len(kept+characters.Str()+"…") <= bytes; length-- {
		kept += characters.Str()
	}
	return strings.TrimSpace(kept) + "…"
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
