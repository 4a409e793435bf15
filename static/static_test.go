package static

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

// entryPoints maps each bundle's name to the source that it is made from.
func entryPoints() map[string]string {
	entries := map[string]string{"game.js": "js/main.js", "game.css": "css/game.css"}
	others, _ := fs.Glob(os.DirFS("."), "*/*/main.*")
	for _, source := range others {
		entries[path.Base(path.Dir(source))+path.Ext(source)] = source
	}
	return entries
}

// importedBy asks the bundler which sources an entry point draws in, itself included.
func importedBy(t *testing.T, entry string) []string {
	t.Helper()
	result := api.Build(api.BuildOptions{EntryPoints: []string{entry}, Bundle: true, Metafile: true, Outdir: "dist"})
	var meta struct{ Inputs map[string]any }
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		t.Fatalf("%s does not bundle: %+v", entry, result.Errors)
	}
	return slices.Collect(maps.Keys(meta.Inputs))
}

func TestEverySourceIsInABundle(t *testing.T) {
	var bundled []string
	for _, entry := range entryPoints() {
		bundled = append(bundled, importedBy(t, entry)...)
	}
	for _, folder := range []string{"css", "js"} {
		err := fs.WalkDir(os.DirFS("."), folder, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && path.Ext(name) == "."+folder && !slices.Contains(bundled, name) {
				t.Errorf("no entry point imports %s, so it is never served", name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestDistHoldsOneBundleForEachEntryPoint(t *testing.T) {
	got, want := slices.Sorted(maps.Keys(bundles)), slices.Sorted(maps.Keys(entryPoints()))
	if !slices.Equal(got, want) {
		t.Errorf("dist holds %v, want %v: empty it and run go generate ./static", got, want)
	}
}

func TestAPageLoadsItsOwnBundleOrElseTheGames(t *testing.T) {
	released := maps.Clone(bundles)
	t.Cleanup(func() { bundles = released })
	for _, name := range []string{"both.css", "both.js", "styled.css"} {
		bundles[name] = newFile(name, "", name)
	}
	for bundle, want := range map[string][]string{
		"":       {"game.js"},
		"styled": {"game.js", "styled.css"},
		"both":   {"both.js", "both.css"},
	} {
		got := []string{ScriptOf(bundle).Name}
		if sheet, found := StylesheetOf(bundle); found {
			got = append(got, sheet.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("a page of bundle %q loads %v, want %v", bundle, got, want)
		}
	}
}

func TestTheAddressFollowsTheContent(t *testing.T) {
	one, same, other := newFile("a.css", "", "1"), newFile("a.css", "", "1"), newFile("a.css", "", "2")
	if one.Path != same.Path || one.Path == other.Path {
		t.Errorf("equal contents are at %s and %s, and another at %s", one.Path, same.Path, other.Path)
	}
}
