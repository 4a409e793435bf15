package coderules

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
)

const mostFiles = 25

// features gives each feature's package under handlers/internal. Its package under views has the same name.
var features = map[string]string{
	"challenge": "solo/challenge",
	"fog":       "solo/fog",
	"free":      "solo/free",
	"help":      "pages/help",
	"live":      "live",
	"name":      "pages/name",
	"party":     "solo/party",
	"records":   "pages/records",
}

// sharedViews are the other packages of views.
var sharedViews = []string{"board", "page", "paths", "reading", "stops", "text", "widget"}

// assemblers put the features together, and so may import any.
var assemblers = []string{"handlers", "handlers/hosting", "handlers/internal/metrics"}

func within(folder, home string) bool { return folder == home || strings.HasPrefix(folder, home+"/") }

func featureOf(folder string) string {
	for feature, handler := range features {
		if within(folder, "views/"+feature) || within(folder, "handlers/internal/"+handler) {
			return feature
		}
	}
	return ""
}

// crossesFeatures reports an import of a feature's package from outside that feature.
// The views of the kinds of round share only their parts.
func crossesFeatures(importer, imported string) bool {
	if strings.HasPrefix(importer, "views/live/") && within(imported, "views/live") {
		return imported != "views/live/parts"
	}
	feature := featureOf(imported)
	return feature != "" && feature != featureOf(importer) && !slices.Contains(assemblers, importer)
}

func crowdedFolders(files []string) (crowded []string) {
	counts := map[string]int{}
	for _, file := range files {
		if counts[path.Dir(file)]++; counts[path.Dir(file)] == mostFiles+1 {
			crowded = append(crowded, path.Dir(file))
		}
	}
	return crowded
}

func TestACrowdedPackageIsCaught(t *testing.T) {
	files := slices.Concat(slices.Repeat([]string{"full/a.go"}, mostFiles), slices.Repeat([]string{"over/a.go"}, mostFiles+1))
	if got := crowdedFolders(files); !slices.Equal(got, []string{"over"}) {
		t.Errorf("got %v", got)
	}
}

func TestAFeatureHasOneNameInEachLayer(t *testing.T) {
	packages, err := fs.ReadDir(module, "views")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range packages {
		if name := folder.Name(); folder.IsDir() && features[name] == "" && !slices.Contains(sharedViews, name) {
			t.Errorf("views/%s is listed neither as a feature nor as shared", name)
		}
	}
	for feature, handler := range features {
		for _, folder := range []string{"views/" + feature, "handlers/internal/" + handler} {
			if _, err := fs.Stat(module, folder); err != nil || path.Base(folder) != feature {
				t.Errorf("%s: %v", folder, err)
			}
		}
	}
}
