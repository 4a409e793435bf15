// Package reading draws the fields that take a list of people, and how such a list was read.
package reading

import (
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/roster"
	"bridge/views/text"
)

// Bundle has the styles and the script of a reading.
const Bundle = "lists"

// OnlySheet is the title of a text file's one sheet.
const OnlySheet = "text"

// Sheet is one of a file's, as it would be pasted.
type Sheet struct {
	Title, Text string
}

// List is a form's list of people.
type List struct {
	roster.Reading
	Text   string
	Choice roster.Choice
	Shown  bool // The reading stands in place of the field.

	File   string
	Sheets []Sheet
	Sheet  string // The title of the one that Text came from.
}

// Opening turns to the sheet with that title, if there is one.
func (l List) Opening(title string) List {
	if i := slices.IndexFunc(l.Sheets, func(s Sheet) bool { return s.Title == title }); i >= 0 {
		l.Sheet, l.Text, l.Choice.Roles = title, l.Sheets[i].Text, nil
	}
	return l
}

// Offered is everyone who has a box to tick. No label holds a comma.
func (l List) Offered() string {
	labels := make([]string, len(l.Entries))
	for i, entry := range l.Entries {
		labels[i] = entry.Label()
	}
	return strings.Join(labels, ",")
}

func (l List) title(t *text.List) func(people int) string {
	if len(l.Columns) > 0 {
		return t.ReadTable
	}
	return t.Read
}

func isLine(entry roster.Entry) bool {
	return entry.Line != ""
}

func isTooLong(entry roster.Entry) bool {
	return !domain.NameFits(entry.Label())
}

func someOf(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(names[:most:most], "…")
	}
	return strings.Join(names, ", ")
}
