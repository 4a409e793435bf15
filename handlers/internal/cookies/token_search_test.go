package cookies

import (
	"strings"
	"testing"

	"bridge/domain"
	"bridge/handlers/internal/format"
)

var searched = RegisterToken("searched", format.RecordCode)

func searchedSample() (*Store, string) {
	store := NewStore(Settings{Secrets: []string{"a secret"}})
	return store, searched.Seal(store, domain.History{})
}

func FuzzFind(f *testing.F) {
	store, token := searchedSample()
	f.Add("[2/3, 10:05] Me: ", " thanks")
	f.Add("\xff_-", "")
	f.Fuzz(func(t *testing.T, before, after string) {
		if len(before) > mostSearched/2 {
			t.Skip("it may begin too late to be searched for")
		}
		if got := searched.Find(store, before+" "+token+" "+after, format.RecordCodeSizes); got != token {
			t.Errorf("between %q and %q, found %q, want %q", before, after, got, token)
		}
		if got := searched.Find(store, before+" "+token[:200]+token[201:]+" ", format.RecordCodeSizes); got != "" {
			t.Errorf("after %q, found %q in a token that lacks a letter", before, got)
		}
	})
}

func TestTheSearchIsBounded(t *testing.T) {
	store, token := searchedSample()
	for letters, want := range map[int]string{999: token, 1000: ""} {
		if got := searched.Find(store, strings.Repeat("a", letters)+token, format.RecordCodeSizes); got != want {
			t.Errorf("after %d letters, found %q, want %q", letters, got, want)
		}
	}
}

func BenchmarkFindInTheLongestPaste(b *testing.B) {
	store, _ := searchedSample()
	pasted := strings.Repeat("a", 16<<10)
	for b.Loop() {
		searched.Find(store, pasted, format.RecordCodeSizes)
	}
}
