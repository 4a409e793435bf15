package domain_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"bridge/domain"
)

func FuzzParseLength(f *testing.F) {
	for typed := range goodLengths {
		f.Add(typed)
	}
	for _, typed := range badLengths {
		f.Add(typed)
	}
	const blank = `[\s\v\x{85}\pZ\x{200b}\x{feff}]*`
	allowed := regexp.MustCompile(`^` + blank + `[0０]*([3-9３-９]|[1１][0-9０-９]|[2２][0０])` + blank + `$`)
	f.Fuzz(func(t *testing.T, typed string) {
		length, err := domain.ParseLength(typed)
		digits := allowed.FindStringSubmatch(typed)
		if (err == nil) != (digits != nil) {
			t.Fatalf("%q gave %d, %v", typed, length, err)
		}
		if err == nil && strings.Map(func(r rune) rune { return '0' + r%16 }, digits[1]) != strconv.Itoa(int(length)) {
			t.Fatalf("%q was read as %d", typed, length)
		}
	})
}

func FuzzParseSides(f *testing.F) {
	for _, typed := range []string{"U", "U D", "", "u", "UU", strings.Repeat("D ", 21)} {
		f.Add(typed)
	}
	allowed := regexp.MustCompile(`^[UD]( [UD]){0,19}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		if _, err := domain.ParseSides(strings.Split(typed, " ")); (err == nil) != allowed.MatchString(typed) {
			t.Fatalf("%q: %v", typed, err)
		}
	})
}

// A rematch sends the names through the parser again, so they must read back as they were written.
func FuzzParseNames(f *testing.F) {
	for typed := range goodNames {
		f.Add(typed)
	}
	for typed := range pastedLists {
		f.Add(typed)
	}
	for typed := range badNames {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		names, err := domain.ParseNames(typed)
		if err != nil {
			return
		}
		if _, err := domain.RestoreParty(domain.NewParty(names).Players()); err != nil || !utf8.ValidString(strings.Join(names, "")) {
			t.Fatalf("%q cannot be stored: %v", names, err)
		}
		if again, err := domain.ParseNames(domain.WriteNames(names)); err != nil || !slices.Equal(again, names) {
			t.Fatalf("%q became %q, %v", names, again, err)
		}
	})
}
