package domain_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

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
