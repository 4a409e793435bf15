package text

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var sampleArguments = map[reflect.Type]any{
	reflect.TypeFor[int]():       1,
	reflect.TypeFor[string]():    "sample",
	reflect.TypeFor[Named]():     Named{Words: "3", Count: 1},
	reflect.TypeFor[time.Time](): time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC),
}

// collect flattens a catalog into its sentences by path. A missing one is "".
func collect(into map[string]string, path string, value reflect.Value) map[string]string {
	switch {
	case value.IsZero() && value.Kind() != reflect.Struct:
		into[path] = ""
	case value.Type() == reflect.TypeFor[Counter]():
		into[path] = value.Field(0).String() + value.Field(1).String()
	case value.Kind() == reflect.Struct:
		for field, content := range value.Fields() {
			collect(into, path+"."+field.Name, content)
		}
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			collect(into, fmt.Sprintf("%s[%d]", path, i), value.Index(i))
		}
	case value.Kind() == reflect.Func:
		var arguments []reflect.Value
		for parameter := range value.Type().Ins() {
			arguments = append(arguments, reflect.ValueOf(sampleArguments[parameter]))
		}
		into[path] = value.Call(arguments)[0].String()
	default:
		into[path] = value.String()
	}
	return into
}

func sentences(catalog *Catalog) map[string]string {
	return collect(map[string]string{}, "", reflect.ValueOf(*catalog))
}

func gaps(catalog, reference *Catalog) (paths []string) {
	own := sentences(catalog)
	for path := range sentences(reference) {
		if own[path] == "" || strings.Contains(own[path], "%!") {
			paths = append(paths, path)
		}
	}
	return paths
}

func TestEveryLanguageHasEverySentence(t *testing.T) {
	for code, catalog := range ByCode {
		if missing := gaps(catalog, catalog.Other()); len(missing) > 0 {
			t.Errorf("%s lacks %v", code, missing)
		}
	}
}

func TestAMissingSentenceIsNoticed(t *testing.T) {
	broken := *English
	broken.Site.Name, broken.Play.Column = "", nil
	if missing := slices.Sorted(slices.Values(gaps(&broken, Korean))); !slices.Equal(missing, []string{".Play.Column", ".Site.Name"}) {
		t.Errorf("got %v", missing)
	}
}

func TestEnglishHasNoKoreanLeftInIt(t *testing.T) {
	hangul := regexp.MustCompile(`\p{Hangul}`)
	for path, sentence := range sentences(English) {
		if hangul.MatchString(sentence) {
			t.Errorf("%s: %s", path, sentence)
		}
	}
}
