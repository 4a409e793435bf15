package coderules

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
)

const mostFiles = 25

// features have a package of their name in handlers/internal and in views/internal.
var features = []string{"challenge", "daily", "fog", "free", "help", "live", "nickname", "party", "records"}

// sharedViews are the other packages of views/internal.
var sharedViews = []string{"page", "play", "signs", "stops", "widget"}

// crossesFeatures reports an import of a feature's package from anywhere but the packages above it.
// Those inside one feature share only its parts.
func crossesFeatures(importer, imported string) bool {
	layer, inside, _ := strings.Cut(imported, "/internal/")
	feature, part, _ := strings.Cut(inside, "/")
	if !slices.Contains(features, feature) || importer == layer {
		return false
	}
	home := layer + "/internal/" + feature
	return importer != home && (part != "parts" || !strings.HasPrefix(importer, home+"/"))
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
	packages, err := fs.ReadDir(module, "views/internal")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range packages {
		if !slices.Contains(slices.Concat(features, sharedViews), folder.Name()) {
			t.Errorf("views/internal/%s is listed neither as a feature nor as shared", folder.Name())
		}
	}
	for _, feature := range features {
		for _, layer := range []string{"handlers", "views"} {
			if _, err := fs.Stat(module, layer+"/internal/"+feature); err != nil {
				t.Error(err)
			}
		}
	}
}
