// Package roster reads a list of people as it is typed, pasted or saved. It cuts the text into cells, chooses the
// column that looks like names, and says what it chose and what it left out, so that a person can correct it.
package roster

import (
	"slices"
	"strings"

	"bridge/domain/fault"
)

// The size of a list. It may have more rows than entries, for its titles, gaps and absentees.
const (
	MaxEntries = 1000
	MaxRows    = 3000
	MaxColumns = 100
)

// maxPaste is the most bytes of anything but a table, whose other columns may hold much.
const maxPaste = 128 << 10

// ErrTooLong refuses a list before it is read.
var ErrTooLong = fault.New(fault.Invalid, "the list has too many rows")

// Reading is how a list was understood.
type Reading struct {
	Entries  []Entry  // Everyone, and every line that seemed to be no one, in order.
	Columns  []Column // None unless it is a table.
	Doubtful bool     // Something in a plain list was a guess.
}

// Entry is a person, or a line as the person that it would be.
type Entry struct {
	Person
	Line string // As it was typed, if it seemed to be no one.
	Out  bool
	hint string // What the table has to tell them from a namesake.
}

// Choice corrects a reading. The zero value leaves all to the reader.
type Choice struct {
	Roles   []Role // Of a table's columns.
	More    string // Further people, as a plain list.
	Several bool   // One person would be too few, so a lone line is cut wherever it can be.
	Shorten bool   // Cut the names that are too long.
}

// Read finds the people in a list.
func Read(typed string, choice Choice) (Reading, error) {
	reading, fits := interpret(evened(typed), choice)
	reading.Entries = append(reading.Entries, readList(evened(clipped(choice.More))).Entries...)
	if !fits || len(reading.Entries) > MaxRows {
		return Reading{}, ErrTooLong
	}
	return reading.shortened(choice.Shorten).toldApart(), nil
}

func interpret(text string, choice Choice) (_ Reading, fits bool) {
	switch {
	case strings.Count(text, "\n") >= MaxRows:
		return Reading{}, false
	case len(text) > maxPaste:
		t, found := separatedTable(text)
		return t.read(choice.Roles), found
	}
	return interpretPaste(text, choice), true
}

// interpretPaste takes a line of quoted names to the letter, so that any list can be written down.
func interpretPaste(text string, choice Choice) Reading {
	if names, found := quotedNames(text); found {
		return Reading{Entries: exactEntries(names)}
	}
	text = unframed(text)
	if t, found := tableIn(text); found {
		return t.read(choice.Roles)
	}
	return readList(text).orWords(text, choice.Several)
}

// orWords reads "Ann Bob Cy", "하람.도윤.소담" or "1-30" again. Two words may well be one name.
func (r Reading) orWords(text string, several bool) Reading {
	if !several || len(r.Entries) != 1 {
		return r
	}
	words := strings.Fields(strings.ReplaceAll(hyphenatedSpan.ReplaceAllString(text, "$1~$2"), ".", " "))
	if entries := plainEntries(expanded(words[:min(len(words), MaxRows+1)])); len(entries) > 2 {
		return Reading{Entries: entries, Doubtful: true}
	}
	return r
}

// Exactly takes each text for one person, whatever it looks like. A blank one is no one.
func Exactly(names []string) Reading {
	return Reading{Entries: exactEntries(names)}.toldApart()
}

func exactEntries(names []string) (entries []Entry) {
	for _, name := range names {
		if name = tidy(name); name != "" {
			entries = append(entries, entryOf(name))
		}
	}
	return entries
}

// Write returns text that reads as exactly these people: one a line, or else in quotes.
func Write(people []Person) string {
	written := make([]string, len(people))
	for i, person := range people {
		written[i] = person.written()
	}
	if plain, _ := Read(strings.Join(written, "\n"), Choice{}); plain.Plain() && slices.Equal(plain.People(), people) {
		return strings.Join(written, "\n")
	}
	return quoted(written)
}

// Plain reports whether there is nothing to show before the list is used.
func (r Reading) Plain() bool {
	return len(r.Columns) == 0 && !r.Doubtful && len(r.LeftOut()) == 0
}

// HasNames tells a list of people from a page of notes or figures.
func (r Reading) HasNames() bool {
	people := r.People()
	headed := slices.ContainsFunc(r.Columns, func(c Column) bool { return headsNames(c.Heading) })
	return len(people) > 1 && (headed || 2*count(people, func(p Person) bool { return standsAlone(p.Name) }) > len(people))
}

// People are those who are in.
func (r Reading) People() []Person {
	return r.those(false)
}

// LeftOut are those who are not.
func (r Reading) LeftOut() []Person {
	return r.those(true)
}

func (r Reading) those(out bool) (people []Person) {
	for _, entry := range r.Entries {
		if entry.Out == out {
			people = append(people, entry.Person)
		}
	}
	return people
}

// Keeping puts in or leaves out those whose labels it is given.
func (r Reading) Keeping(in map[string]bool) Reading {
	r.Entries = slices.Clone(r.Entries)
	for i, entry := range r.Entries {
		if kept, told := in[entry.Label()]; told {
			r.Entries[i].Out = !kept
		}
	}
	return r
}
