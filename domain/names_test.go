package domain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"bridge/domain"
)

var goodNames = map[string]string{
	"a\nb\r\nc\rd":                                  "a|b|c|d",
	"a,b，c;d；e\tf、g":                                "a|b|c|d|e|f|g",
	"\ufeff a ,, \u3000Kim \u00a0 Min ,\n\n":        "a|Kim Min",
	"a,\u200b,\u3164,\u200d\ufe0f,b":                "a|b",
	"\u202ea\x00,b":                                 "a|b",
	"👨\u200d👩\u200d👧,❤️,محمد":                       "👨\u200d👩\u200d👧|❤️|محمد",
	"<b>,\"x\"":                                     "<b>|\"x\"",
	norm.NFD.String("한글,é"):                         "한글|é",
	norm.NFD.String(strings.Repeat("한", 20)) + ",b": strings.Repeat("한", 20) + "|b",
	"a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,":              "a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p",
}

var badNames = map[string]error{
	"": domain.ErrTooFewPlayers, " a ,, ": domain.ErrTooFewPlayers, "a b c": domain.ErrTooFewPlayers,
	"a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q": domain.ErrTooManyPlayers,
	"a," + strings.Repeat("😀", 21):      domain.ErrNameTooLong,
	"a, b ,b":                           domain.ErrDuplicateName,
	"Kim,ＫＩＭ":                           domain.ErrDuplicateName,
	"한," + norm.NFD.String("한"):         domain.ErrDuplicateName,
}

func TestParseNamesReadsWhatPeoplePaste(t *testing.T) {
	for typed, want := range goodNames {
		if got, err := domain.ParseNames(typed); err != nil || !slices.Equal(got, strings.Split(want, "|")) {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestParseNamesNamesTheCause(t *testing.T) {
	for typed, want := range badNames {
		if _, err := domain.ParseNames(typed); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", typed, err, want)
		}
	}
}
