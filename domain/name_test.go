package domain_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"bridge/domain"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	england  = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func TestParseNicknameTidies(t *testing.T) {
	for typed, want := range map[string]string{
		" Ann \t\n Lee\u3164":                "Ann Lee",
		"\u202eAnn\x00\u200b":                "Ann",
		"1. Ann, Bob":                        "1. Ann, Bob",
		"Williams 12" + family:               "Williams 12" + family,
		"Christopher Lee":                    "Christopher Lee",
		"3학년 2반 15번 김한별":                     "3학년 2반 15번 김한별",
		strings.Repeat("한", 20) + " (경영지원팀)": strings.Repeat("한", 20) + " (경영지원팀)",
		"a\xffb":                 "a\ufffdb",
		strings.Repeat("🇰🇷", 12): strings.Repeat("🇰🇷", 12),
		norm.NFD.String(strings.Repeat("한", 12)): strings.Repeat("한", 12),
	} {
		if got, err := domain.ParseNickname(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestParseNicknameNamesTheCause(t *testing.T) {
	for typed, want := range map[string]error{
		"":                                      domain.ErrNicknameEmpty,
		" \u200d\u3164\u2800\ufe0f":             domain.ErrNicknameEmpty,
		strings.Repeat("한", 21):                 domain.ErrNicknameTooLong,
		"Ann (" + strings.Repeat("a", 16) + ")": domain.ErrNicknameTooLong,
		strings.Repeat(family, 4):               domain.ErrNicknameTooLong,
		"x" + strings.Repeat("\u0301", 48):      domain.ErrNicknameTooLong,
	} {
		if _, err := domain.ParseNickname(typed); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", typed, err, want)
		}
	}
}

func TestNameKeyIgnoresOnlyWhatCannotBeSeenOrHeard(t *testing.T) {
	same := [][2]string{
		{"Kim", "ＫＩＭ"}, {"Kim", "K\u200dim\u200c"}, {"민수", "민수\u3164"}, {"Mia ❤", "Mia ❤\ufe0f"}, {"한", norm.NFD.String("한")},
		{"Ann Lee", "Ann \u200d Lee"}, {"Ann Lee", "Ann\u2800Lee"}, {"é", "e\u034f\u0301"}, {"Kim", "Kim\U000e0067"},
	}
	for _, names := range same {
		if a, b := domain.NameKey(names[0]), domain.NameKey(names[1]); a != b {
			t.Errorf("%q have the keys %q and %q, want one key", names, a, b)
		}
	}
	for _, names := range [][2]string{{"Jose", "José"}, {"👍🏻", "👍🏿"}, {england, scotland}, {"Ann a", "Anna"}} {
		if key := domain.NameKey(names[0]); key == domain.NameKey(names[1]) {
			t.Errorf("%q share the key %q, want two keys", names, key)
		}
	}
}
