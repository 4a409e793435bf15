package web

import (
	"strings"
	"testing"
)

func sampleLinks() (links Links) {
	for _, route := range []string{"/", "/room", "/room/:code", "/room/:code/screen", "/room/:code/results.csv", "/static/:name"} {
		links.Add(route, map[string]string{":code": `\d{8}`})
	}
	return links
}

var pageOfPath = map[string]string{
	"/room로":                      "/room",
	"/room/48210937로":             "/room/48210937",
	"/room/48210937/":             "/room/48210937",
	"/room/48210937/screen).":     "/room/48210937/screen",
	"/room/48210937/results.csv.": "/room/48210937/results.csv",
	"/room/4821\u200b0937\n":      "/room/48210937",
	"/room/482109371":             "",
	"/room/4821 0937":             "",
	"/room/４８２１０９３７":              "",
	"/room/48210937/screens":      "",
	"/static/game.css":            "",
	"//other.test/":               "",
	"/\\other.test/":              "",
}

func TestAPathLeadsToTheLongestPageThatItStartsWith(t *testing.T) {
	for path, want := range pageOfPath {
		if got := sampleLinks().Page(path); got != want {
			t.Errorf("%q: got %q, want %q", path, got, want)
		}
	}
}

// A mended link must stay on the site, and need no second mending.
func FuzzLinks(f *testing.F) {
	for path := range pageOfPath {
		f.Add(path)
	}
	links := sampleLinks()
	f.Fuzz(func(t *testing.T, path string) {
		page := links.Page(path)
		if page != "" && (links.Page(page) != page || page != "/" && !strings.HasPrefix(page, "/room")) {
			t.Fatalf("%q leads to %q, and that to %q", path, page, links.Page(page))
		}
	})
}
