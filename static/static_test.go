package static

import (
	"io/fs"
	"slices"
	"testing"
)

func TestEverySourceIsJoinedIn(t *testing.T) {
	for folder, names := range map[string][]string{"css": stylesheets, "js": scripts} {
		entries, err := fs.ReadDir(sources, folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range entries {
			if !slices.ContainsFunc(names, func(name string) bool { return name+"."+folder == entry.Name() }) {
				t.Errorf("%s/%s is never served", folder, entry.Name())
			}
		}
	}
}

func TestOnlyWhatIsForReadersIsStripped(t *testing.T) {
	source := "/**\n * Doc.\n */\n\t// Why.\n\t/* kept */ a(\"http://b\"); // kept\n\t/* gone */\n"
	if got, want := forReaders.ReplaceAllString(source, ""), "/* kept */ a(\"http://b\"); // kept\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheAddressFollowsTheContent(t *testing.T) {
	one, same, other := newFile("a.css", "", "1"), newFile("a.css", "", "1"), newFile("a.css", "", "2")
	if one.Path != same.Path || one.Path == other.Path {
		t.Errorf("%s, %s, %s", one.Path, same.Path, other.Path)
	}
}
