package namelist

import (
	"cmp"
	"regexp"
	"slices"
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

const roles = `(?:co-?|meeting )?host|me|you|guest|organi[sz]er|presenter|external|(?:공동 ?)?호스트|게스트|주최자|발표자`

// chatStamp is a message's sender and time: [민수] [오후 3:14], or [2/3, 10:05] Me:
var chatStamp = regexp.MustCompile(`(?m)^ *(?:\[([^\]\n]*)\] *)?\[[^\]\n]*\d:\d\d[^\]\n]*\] *(?:([^:,\n]{1,30}): )?`)

// senders is who spoke in a chat, once each. One sender has sent a list; several have answered a call.
func senders(text string) (names []string) {
	for _, stamp := range chatStamp.FindAllStringSubmatch(text, -1) {
		if name := cmp.Or(stamp[1], stamp[2]); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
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
	{chatStamp, ""},
	// A meeting's roles: Ann (Host, me). After a bare name, (나) is the second of two namesakes.
	{regexp.MustCompile(`(?i) \(나\)| ?\((?:나, *)?(?:` + roles + `)(?:, *(?:나|` + roles + `))*\)`), ""},
	// A mail program's address: Ann Lee <ann@example.com>
	{regexp.MustCompile(`([^\s,;]) *<[^<>\s]+@[^<>\s]+>`), "$1"},
	// A label that is known to be one: 참가자(3명):
	{regexp.MustCompile(`(?im)^ *(?:` + nameWords + `|to|b?cc|받는 ?사람|(?:숨은 ?)?참조) *(?:\([^)\n]*\)|\d+ *명)? *[:：]`), ""},
	// Any other, alone on its line or before a list: Team A: Ann, Bob
	{regexp.MustCompile(`(?m)^[^:：,;\t\n"]{1,40}[:：]( *| [^:：\n]*(?:[,，、·]| / | and )[^:：\n]*)$`), "$1"},
	// Markdown: a table's rule, or a fence.
	{regexp.MustCompile("(?m)^[ |:]*---[ |:-]*$|^ *```[a-z]* *$|```"), ""},
}

var markdownRow = regexp.MustCompile(`(?m)^ *\|.*\| *$`)

func withoutFraming(text string) string {
	for _, frame := range framing {
		text = frame.pattern.ReplaceAllString(text, frame.with)
	}
	return tabbedRoll(markdownRow.ReplaceAllStringFunc(text, strings.NewReplacer("|", "\t").Replace))
}

// rollTop is a roll's headings, with spaces between them, and the first number below.
var rollTop = regexp.MustCompile(`(?im)^ *(?:no\.?|#|번호|순번|연번|학번) +(?:name|이름|성명)(?: +\S+)* *\n\s*\d+ `)

// tabbedRoll gives a class roll back the tabs that a chat or a PDF made spaces of.
func tabbedRoll(text string) string {
	gaps := len(strings.Fields(rollTop.FindString(text))) - 2
	if gaps < 1 {
		return text
	}
	rows := strings.Split(text, "\n")
	for i, row := range rows {
		rows[i] = strings.Replace(strings.Join(strings.Fields(row), " "), " ", "\t", gaps)
	}
	return strings.Join(rows, "\n")
}
