package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// evened leaves one kind of line break, of space and of Hangul, and no blank line.
func evened(typed string) string {
	lines := strings.Split(norm.NFC.String(strings.Map(evenRune, typed)), "\n")
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.Trim(line, " \t,;") == "" }), "\n")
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

const meetingRoles = `(?:co-?|meeting )?host|me|you|guest|organi[sz]er|presenter|external|(?:공동 ?)?호스트|게스트|주최자|발표자`

// frame is what a program puts around names. It is never a person, so it goes without a word.
type frame struct {
	sign    string // A text without this has none.
	pattern *regexp.Regexp
	with    string
}

var frames = []frame{
	{"[", inBrackets, "$1"},
	{`"`, regexp.MustCompile(`^ *"([^"]*)" *$`), "$1"}, // One cell that holds the whole list.
	{"sep=", regexp.MustCompile(`^sep=.\n`), ""},
	{"Date,User,Message", regexp.MustCompile(`(?m)^(\d[^,]*),"([^"]*)",`), "$1, $2: "}, // KakaoTalk's export on a Mac.
	{"---", regexp.MustCompile(`(?m)^[ |:]*---[ |:-]*$`), ""},
	{"```", regexp.MustCompile("(?m)^ *```[a-z]* *$|```"), ""},
	// Ann (Host, me). After a bare name, (나) is the second of two namesakes.
	{"(", regexp.MustCompile(`(?i) \(나\)| ?\((?:나, *)?(?:` + meetingRoles + `)(?:, *(?:나|` + meetingRoles + `))*\)`), ""},
	{"<", regexp.MustCompile(`([^\s,;]) *<[^<>\s]+@[^<>\s]+>`), "$1"}, // Ann Lee <ann@example.com>
}

func unframed(text string) string {
	for _, f := range frames {
		if strings.Contains(text, f.sign) {
			text = f.pattern.ReplaceAllString(text, f.with)
		}
	}
	if !strings.ContainsAny(text, ":：") {
		return text
	}
	return strings.Join(withoutLabels(withoutChat(strings.Split(text, "\n"))), "\n")
}

// label stands before the names on its line. A known one, such as "참가자(3명):", goes without a word.
// Any other, before several names, becomes a line of its own, since it may be someone.
var label = regexp.MustCompile(`(?i)^ *(?:` + ownNames + `|` + otherNames + `|to|b?cc|받는 ?사람|(?:숨은 ?)?참조) *(?:\([^)]*\)|\d+ *명)? *[:：]( *\S)` +
	`|^([^:：,;"]{1,40}[:：]) ([^:：]*(?:[,，、·]| / | and )[^:：]*|\p{Hangul}{2,3}(?: \p{Hangul}{2,3}){2,})$`)

func withoutLabels(lines []string) []string {
	for i, line := range lines {
		if strings.ContainsAny(clipped(line), ":：") && !strings.Contains(line, "\t") {
			lines[i] = strings.TrimPrefix(label.ReplaceAllString(line, "$2\n$1$3"), "\n")
		}
	}
	return lines
}
