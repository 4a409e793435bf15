package coderules

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
)

var linkOrQuote = regexp.MustCompile("(?s)\\]\\(([^)]+)\\)|```go\n(.*?)```")

// Each quotation must stand in the file that was linked last.
func TestTheTourLinksRealFilesAndQuotesRealLines(t *testing.T) {
	tour, err := fs.ReadFile(module, "docs/tour.ko.md")
	if err != nil {
		t.Fatal(err)
	}
	var linked string
	for _, found := range linkOrQuote.FindAllStringSubmatch(string(tour), -1) {
		if link := found[1]; link != "" {
			linked = path.Join("docs", link)
		}
		if _, err := fs.Stat(module, linked); err != nil {
			t.Errorf("docs/tour.ko.md: %v", err)
		}
		if source, _ := fs.ReadFile(module, linked); !strings.Contains(string(source), found[2]) {
			t.Errorf("docs/tour.ko.md quotes lines that %s no longer has:\n%s", linked, found[2])
		}
	}
}
