package domain

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// The size of a party, and of a name in code points.
const (
	MinPlayers    = 2
	MaxPlayers    = 16
	MaxNameLength = 20
)

// The reasons for which a list of names is refused. The last two come inside a NameError.
var (
	ErrTooFewPlayers  = errors.New("a party needs at least 2 players")
	ErrTooManyPlayers = errors.New("a party has at most 16 players")
	ErrNameTooLong    = errors.New("a name has at most 20 code points")
	ErrDuplicateName  = errors.New("two players have the same name")
)

// NameError says which name is at fault.
type NameError struct {
	Name  string
	Cause error
}

func (e NameError) Error() string { return e.Cause.Error() }
func (e NameError) Unwrap() error { return e.Cause }

// separators are line breaks, tabs, and the commas and semicolons of several scripts.
const separators = "\n\r\v\f\u0085\u2028\u2029\t,，、､﹐،;；؛\u037e"

// ParseNames reads a party's names as people type or paste them, in order.
func ParseNames(typed string) ([]string, error) {
	var names []string
	for entry := range strings.FieldsFuncSeq(typed, isSeparator) {
		if name := tidyName(entry); name != "" {
			names = append(names, name)
		}
	}
	return names, checkNames(names)
}

func isSeparator(r rune) bool {
	return strings.ContainsRune(separators, r)
}

// checkNames looks at lengths first: names run together with spaces are one long name, not too few.
func checkNames(names []string) error {
	if i := slices.IndexFunc(names, isTooLong); i >= 0 {
		return NameError{Name: names[i], Cause: ErrNameTooLong}
	}
	if len(names) < MinPlayers {
		return ErrTooFewPlayers
	}
	if len(names) > MaxPlayers {
		return ErrTooManyPlayers
	}
	return checkDistinct(names)
}

func isTooLong(name string) bool {
	return utf8.RuneCountInString(name) > MaxNameLength
}

// checkDistinct ignores case and width, which would not tell two players apart when read out.
func checkDistinct(names []string) error {
	seen := map[string]bool{}
	for _, name := range names {
		key := NameKey(name)
		if seen[key] {
			return NameError{Name: name, Cause: ErrDuplicateName}
		}
		seen[key] = true
	}
	return nil
}
