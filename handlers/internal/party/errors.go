package party

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/views/text"
)

var errBadNames = fault.New(fault.Invalid, "the names do not make a party")

// badNames is every fault of a list, so that one correction can mend them all.
type badNames struct {
	domain.Faults
	noRooms bool
}

func (badNames) Error() string { return errBadNames.Error() }
func (badNames) Unwrap() error { return errBadNames }

// Explain is the sentence that the site shows.
func (b badNames) Explain(t *text.Catalog) string {
	return strings.Join(slices.Concat(b.ofCount(t), b.ofLengths(t), listing(t.Errors.SameName, b.Repeated)), " ")
}

func (b badNames) ofCount(t *text.Catalog) (sentences []string) {
	if b.Count < domain.MinPlayers {
		return []string{t.Errors.TooFew}
	}
	if b.Count > domain.MaxPlayers {
		sentences = []string{t.Errors.TooMany, t.Party.Found(b.Count)}
	}
	if b.Count > domain.MaxPlayers && !b.noRooms {
		sentences = append(sentences, t.Errors.RoomTakesMore)
	}
	return sentences
}

func (b badNames) ofLengths(t *text.Catalog) []string {
	sentences := listing(t.Errors.LongName, b.TooLong)
	looksShorter := func(name string) bool { return uniseg.GraphemeClusterCount(name) < utf8.RuneCountInString(name) }
	if slices.ContainsFunc(b.TooLong, looksShorter) {
		return append(sentences, t.Errors.LongEmoji)
	}
	return sentences
}

// listing is a sentence that ends in the names, or none if there are none.
func listing(opening string, names []string) []string {
	if len(names) == 0 {
		return nil
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = "“" + shortened(name) + "”"
	}
	return []string{opening, strings.Join(quoted, ", ") + "."}
}

// shortened cuts between characters as a reader counts them, never through an emoji.
func shortened(name string) string {
	characters := uniseg.NewGraphemes(name)
	for range domain.MaxNameLength + 1 {
		if !characters.Next() {
			return name
		}
	}
	cut, _ := characters.Positions()
	return name[:cut] + "…"
}
