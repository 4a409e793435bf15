package domain

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"bridge/domain/fault"
	"bridge/domain/internal/namelist"
)

// The size of a party, and of a name in code points.
const (
	MinPlayers    = 2
	MaxPlayers    = 16
	MaxNameLength = 20
)

// The reasons for which a list of names is refused. The last two come inside a NameError.
var (
	ErrTooFewPlayers  = fault.New(fault.Invalid, "a party needs at least 2 players")
	ErrTooManyPlayers = fault.New(fault.Invalid, "a party has at most 16 players")
	ErrNameTooLong    = fault.New(fault.Invalid, "a name has at most 20 code points")
	ErrDuplicateName  = fault.New(fault.Invalid, "two players have the same name")
)

// NameError says which name is at fault.
type NameError struct {
	Name  string
	Cause error
}

func (e NameError) Error() string { return e.Cause.Error() }
func (e NameError) Unwrap() error { return e.Cause }

var lists = namelist.Reader{Tidy: tidyName}

// ParseNames reads a party's names as people type or paste them, in order. Its error is the first fault.
func ParseNames(typed string) ([]string, error) {
	reading := ReadNames(typed)
	return reading.Names, reading.Faults().first()
}

// Reading is how a list of names was understood.
type Reading struct {
	Names []string
	// RowWidth is set where each line held that many of them, and may as well have been one person.
	RowWidth int
}

// ReadNames finds the names in a list, whether or not they make a party.
func ReadNames(typed string) Reading {
	return Reading(lists.Read(typed))
}

// TakeNames takes each entry for one name, with no guessing. A blank one is no one.
func TakeNames(entries []string) Reading {
	return Reading(lists.Exactly(entries))
}

// WriteNames returns text that reads as exactly these names.
func WriteNames(names []string) string {
	return lists.Write(names)
}

// Other returns the party that the list may have meant instead, or nil where there is no doubt.
func (r Reading) Other() []string {
	other := Reading{Names: lists.Other(namelist.List(r))}
	if slices.Equal(other.Names, r.Names) || other.Faults().Any() {
		return nil
	}
	return other.Names
}

// Faults is all that keeps a list of names from being a party.
type Faults struct {
	Count    int
	TooLong  []string
	Repeated []string // One spelling of each name that comes more than once.
}

// Faults ignores case and width, which would not tell two players apart when read out.
func (r Reading) Faults() Faults {
	faults, seen := Faults{Count: len(r.Names)}, map[string]int{}
	for _, name := range r.Names {
		key := NameKey(name)
		seen[key]++
		faults.note(name, seen[key])
	}
	return faults
}

func (f *Faults) note(name string, times int) {
	if isTooLong(name) && !slices.Contains(f.TooLong, name) {
		f.TooLong = append(f.TooLong, name)
	}
	if times == 2 {
		f.Repeated = append(f.Repeated, name)
	}
}

// Any reports whether there is a fault.
func (f Faults) Any() bool {
	return f.first() != nil
}

// first looks at lengths before the count: names run together with spaces are one long name, not too few.
func (f Faults) first() error {
	return cmp.Or(firstOf(f.TooLong, ErrNameTooLong), checkCount(f.Count), firstOf(f.Repeated, ErrDuplicateName))
}

func firstOf(names []string, cause error) error {
	if len(names) == 0 {
		return nil
	}
	return NameError{Name: names[0], Cause: cause}
}

func checkCount(players int) error {
	if players < MinPlayers {
		return ErrTooFewPlayers
	}
	if players > MaxPlayers {
		return ErrTooManyPlayers
	}
	return nil
}

func isTooLong(name string) bool {
	return utf8.RuneCountInString(name) > MaxNameLength
}
