package hub

import (
	"regexp"
	"testing"
)

var typedCodes = map[string]Code{
	"48210937": "48210937", " 4821 0937\n": "48210937", "4821-0937": "48210937", "4821–0937": "48210937",
	"４８２１　０９３７": "48210937", "\ufeff4821\u00a00937\u200b": "48210937", "\u202a4821 0937\u202c": "48210937",
	"https://bridge.example/room/48210937": "48210937", "192.168.0.12:8080/room/48210937/screen?lang=en": "48210937",
	"여기로 와! https://bridge.example/room/48210937입니다": "48210937",
	"참여 코드 4821 0937":                                "48210937", "[선생님] [오후 3:21] 4821-0937로 들어와": "48210937", "48 21 09 37": "48210937",
	"4821.0937": "48210937", "4821 0937 문의 010-0000-0001": "48210937", "코드는 4821 0937, 문의 1588-0000": "48210937",
	"4821 0937 (+82 10 0000 0001)": "48210937", "010-0000-0001": "",
	"20261225 15:21\nRoom code: 48210937.": "48210937",
	"":                                     "", "4821093": "", "482109370": "", "4821O937": "", "/room/482109370": "", "٤٨٢١٠٩٣٧": "", "*": "",
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for typed, want := range typedCodes {
		if got, err := ParseCode(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

// A code becomes part of a subject, in which a dot or a star would mean something.
func FuzzParseCode(f *testing.F) {
	for typed := range typedCodes {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if code, err := ParseCode(typed); err == nil {
			again, _ := ParseCode(code.String())
			equal(t, "the code, read again", again, code)
			equal(t, string(code)+" is eight digits", regexp.MustCompile(`^[0-9]{8}$`).MatchString(string(code)), true)
		}
	})
}
