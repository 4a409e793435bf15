package coderules

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var module = os.DirFS("../../..")

func breachesIn(t *testing.T, name, source string) []string {
	t.Helper()
	isTempl := strings.HasSuffix(name, ".templ")
	if isTempl {
		source = skeleton(source)
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, 0)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return slices.Concat(shapeBreaches(files, file, !isTempl), importBreaches(name, file), inputBreaches(name, file))
}

var controlLine = regexp.MustCompile(`^\s*((if|for|switch|case) .*[{:]|default:|}( else.*{)?)$`)

// skeleton turns formatted templ into Go by blanking each component's markup and keeping its control flow.
func skeleton(source string) string {
	lines, inComponent := strings.Split(source, "\n"), false
	for i, line := range lines {
		signature, opens := strings.CutPrefix(line, "templ ")
		switch {
		case opens:
			lines[i], inComponent = "func "+signature, true
		case line == "}":
			inComponent = false
		case inComponent && strings.Contains(line, "@") && strings.HasSuffix(line, "{"):
			lines[i] = "{"
		case inComponent && !controlLine.MatchString(line):
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

func TestTheModuleKeepsTheRules(t *testing.T) {
	source, exempt := regexp.MustCompile(`\.(go|templ)$`), regexp.MustCompile(`_(test|templ)\.go$`)
	var checked []string
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && len(name) > 1 && name[0] == '.' {
			return fs.SkipDir
		}
		if err != nil || !source.MatchString(name) || exempt.MatchString(name) {
			return err
		}
		content, err := fs.ReadFile(module, name)
		checked = append(checked, name)
		for _, breach := range breachesIn(t, name, strings.ReplaceAll(string(content), "\r\n", "\n")) {
			t.Error(breach)
		}
		return err
	})
	if err != nil || !slices.Contains(checked, "main.go") || !slices.Contains(checked, "views/board/board.templ") {
		t.Errorf("checked %v, %v", checked, err)
	}
	if crowded := crowdedFolders(checked); len(crowded) > 0 {
		t.Errorf("%v hold more than %d source files", crowded, mostFiles)
	}
}

func TestEachBreachIsCaught(t *testing.T) {
	lines := func(count int) string { return "{\n" + strings.Repeat("g()\n", count) + "}" }
	for _, c := range []struct{ file, source, want string }{
		{"main.go", "func f(a, b, c int) " + lines(10), ""},
		{"main.go", "func f() { for { if a {} } }", ""},
		{"main.go", "func f() " + lines(11), "length"},
		{"main.go", "var f = func() " + lines(11), "length"},
		{"main.go", "func f(a, b int, c, d bool) {}", "parameters"},
		{"main.go", "var f = func(int, int, int, int) {}", "parameters"},
		{"main.go", "func f() { if a {} else {} }", "else"},
		{"main.go", "func f() { for range a { switch { case b: if c {} } } }", "nesting"},
		{"main.go", "func f() { for { if a { func() { select {} }() } } }", "nesting"},
		{"views/a.templ", "templ f() {\n\tif a {\n\t\t<p></p>\n\t} else {\n\t\t<br/>\n\t}\n}", "else"},
		{"views/a.templ", "templ f() {\n\tif a {\n\tif b {\n\tif c {\n\t}\n\t}\n\t}\n}", "nesting"},
		{"views/a.templ", "templ f(a, b, c, d int) {\n}", "parameters"},
		{"domain/a.go", `import "bridge/views"`, "import"},
		{"domain/a.go", `import "time"`, "import"},
		{"views/a.go", `import "bridge/handlers"`, "import"},
		{"views/a.go", `import "github.com/labstack/echo/v4"`, "import"},
		{"static/a.go", `import "bridge/domain"`, "import"},
		{"handlers/a.go", `import "github.com/gorilla/sessions"`, "import"},
		{"handlers/a.go", `import "github.com/nats-io/nats.go"`, "import"},
		{"handlers/a.go", `import "bridge/handlers/internal/solo/party"`, ""},
		{"handlers/internal/solo/party/a.go", `import "bridge/handlers/internal/solo"`, ""},
		{"handlers/internal/solo/free/a.go", `import "bridge/handlers/internal/solo/party"`, "import"},
		{"handlers/internal/site/a.go", `import "bridge/handlers/internal/live"`, "import"},
		{"views/page/a.go", `import "bridge/views/party"`, "import"},
		{"views/party/a.go", `import "bridge/views/live/parts"`, "import"},
		{"views/live/a.go", `import "bridge/views/live/race"`, ""},
		{"views/live/race/a.go", `import "bridge/views/live/parts"`, ""},
		{"views/live/race/a.go", `import "bridge/views/live/contest"`, "import"},
		{"handlers/a.go", `var a = c.FormValue("move")`, "input"},
	} {
		got := breachesIn(t, c.file, "package p\n"+c.source)
		if rule, _, _ := strings.Cut(strings.Join(got, ""), " "); rule != c.want {
			t.Errorf("%s: got %q, want %q", c.source, got, c.want)
		}
	}
}
