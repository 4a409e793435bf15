package store

import (
	"strings"
	"testing"

	"bridge/handlers/internal/store/format"
)

var (
	searched = RegisterToken("searched", format.RecordCode)
	sought   = format.Carried{Name: "found"}
)

func searchedSample() (*Store, string) {
	store := NewStore(Settings{Secrets: []string{"a secret"}})
	return store, searched.Seal(store, sought)
}

func FuzzFind(f *testing.F) {
	store, token := searchedSample()
	f.Add("[2/3, 10:05] Me: ", " thanks")
	f.Add("\xff_-", "")
	f.Fuzz(func(t *testing.T, before, after string) {
		if len(before) > mostSearched/2 {
			t.Skip("it may begin too late to be searched for")
		}
		if got, err := searched.Find(store, before+" "+token+" "+after); got.Name != sought.Name {
			t.Errorf("between %q and %q: %v", before, after, err)
		}
		if _, err := searched.Find(store, before+" "+token[:50]+token[51:]+" "); err == nil {
			t.Errorf("after %q, a token that lacks a letter opened", before)
		}
	})
}

func TestTheSearchIsBounded(t *testing.T) {
	store, token := searchedSample()
	for letters, want := range map[int]bool{999: true, 1000: false} {
		if _, err := searched.Find(store, strings.Repeat("a", letters)+token); (err == nil) != want {
			t.Errorf("after %d letters: %v", letters, err)
		}
	}
	for paste, most := range map[string]int{strings.Repeat("a", 16<<10): 0, strings.Repeat(token[:36], 400): mostTried} {
		if tried := len(searched.candidates(store, paste)); tried > most {
			t.Errorf("%.40s has %d tokens tried, want at most %d", paste, tried, most)
		}
	}
}

func BenchmarkFindInTheLongestPaste(b *testing.B) {
	store, _ := searchedSample()
	pasted := strings.Repeat("a", 16<<10)
	for b.Loop() {
		_, _ = searched.Find(store, pasted)
	}
}
