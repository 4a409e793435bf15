package party

import (
	"errors"
	"strings"

	"bridge/domain/fault"
	"bridge/domain/roster"
	"bridge/handlers/internal/lists"
	"bridge/views/text"
)

// badNames is every fault of a list, so that one correction can mend them all.
type badNames struct {
	roster.Faults
	noRooms bool
}

// errUncounted is a list so long that it was not read to its end.
var errUncounted = fault.New(fault.Invalid, "the list is far too long for a party")

func explained(err error, noRooms bool) error {
	if errors.Is(err, roster.ErrTooLong) {
		return errUncounted
	}
	if faults, found := errors.AsType[roster.Faults](err); found {
		return badNames{Faults: faults, noRooms: noRooms}
	}
	return err
}

// Explain is the sentence that the site shows.
func (b badNames) Explain(t *text.Catalog) string {
	return strings.Join(append(b.ofCount(t), lists.TooLong(t, b.TooLong)...), " ")
}

func (b badNames) ofCount(t *text.Catalog) (sentences []string) {
	if b.People < b.Least {
		return []string{t.Errors.TooFew}
	}
	if b.People > b.Most {
		sentences = []string{t.Errors.TooMany, t.Party.Found(b.People)}
	}
	if b.People > b.Most && !b.noRooms {
		sentences = append(sentences, t.Party.DrawTakesMore)
	}
	return sentences
}
