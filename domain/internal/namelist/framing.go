package namelist

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// evened leaves one kind of line break, of space and of Hangul, for the patterns to look for.
func evened(typed string) string {
	return norm.NFC.String(strings.Map(evenRune, strings.ReplaceAll(typed, "\r\n", "\n")))
}

func evenRune(r rune) rune {
	switch {
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case unicode.Is(unicode.Zs, r):
		return ' '
	case r == '\ufeff' || r == '\u200b' || unicode.Is(unicode.Bidi_Control, r):
		return -1
	}
	return r
}

// framing is what stands around names without being one, each with what takes its place.
var framing = []struct {
	pattern *regexp.Regexp
	with    string
}{
	// A list in a program: ["Ann", "Bob"]
	{regexp.MustCompile(`(?s)^\s*\[\s*(["'].*["']),?\s*\]\s*$`), "$1"},
	// A spreadsheet's note of its separator.
	{regexp.MustCompile(`^sep=.\n`), ""},
	// A chat's sender and time: [민수] [오후 3:14], or [2/3, 10:05] Me:
	{regexp.MustCompile(`(?m)^ *(?:\[[^\]\n]*\] *)?\[[^\]\n]*\d:\d\d[^\]\n]*\] *(?:[^:,\n]{1,30}: )?`), ""},
	// A mail program's address: Ann Lee <ann@example.com>
	{regexp.MustCompile(`([^\s,;]) *<[^<>\s]+@[^<>\s]+>`), "$1"},
	// A label that is known to be one: 참가자(3명):
	{regexp.MustCompile(`(?im)^ *(?:` + nameWords + `) *(?:\([^)\n]*\)|\d+ *명)? *[:：]`), ""},
	// Any other, alone on its line or before a list: Team A: Ann, Bob
	{regexp.MustCompile(`(?m)^[^:：,;\t\n"]{1,40}[:：]( *| [^:：\n]*(?:[,，、·]| / | and )[^:：\n]*)$`), "$1"},
	// A Markdown table's rule.
	{regexp.MustCompile(`(?m)^[ |:]*---[ |:-]*$`), ""},
}

var markdownRow = regexp.MustCompile(`(?m)^ *\|.*\| *$`)

func withoutFraming(text string) string {
	for _, frame := range framing {
		text = frame.pattern.ReplaceAllString(text, frame.with)
	}
	return markdownRow.ReplaceAllStringFunc(text, strings.NewReplacer("|", "\t").Replace)
}
