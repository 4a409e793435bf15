// Package namelist finds the names in a list as people paste one: from a chat, a document or a
// spreadsheet. It changes the plain reading, a name between every two separators, only for kinds of
// list that it knows; the players correct the rest. No name that it returns holds a separator.
package namelist

import (
	"slices"
	"strings"
)

// List is the names that were found, in order.
type List struct {
	Names []string
	// RowWidth is set where each line held that many of them, and may as well have been one person.
	RowWidth int
}

// Reader reads lists.
type Reader struct {
	// Tidy gives a name its final form, and returns "" for one that shows nothing.
	Tidy func(string) string
}

// Read takes a line of quoted names to the letter, so that any list can be written down.
func (r Reader) Read(typed string) List {
	typed = evened(typed)
	lines := r.scan(typed, anySeparator)
	if len(lines) != 1 || !lines[0].filled().allQuoted() {
		return r.interpret(typed)
	}
	if cells := lines[0].filled(); len(cells) > 1 {
		return List{Names: cells.contents()}
	}
	return r.interpret(lines[0].filled()[0].inner)
}

// Exactly takes each entry for one name, whatever it looks like.
func (r Reader) Exactly(entries []string) List {
	return List{Names: r.tidied(entries)}
}

func (r Reader) interpret(text string) List {
	if spoke := senders(text); len(spoke) > 1 {
		return r.Exactly(spoke)
	}
	return r.listed(withoutFraming(text))
}

func (r Reader) listed(text string) List {
	if names, found := r.tableIn(text).names(); found {
		return r.Exactly(unmarked(names))
	}
	lines := r.scan(text, anySeparator).belowHeading()
	names := r.tidied(lines.entries())
	return List{Names: names, RowWidth: lines.widthOf(names)}
}

func (r Reader) tidied(entries []string) (names []string) {
	for _, entry := range entries {
		if name := r.spaced(entry); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Write returns text that reads as exactly these names: one a line, or else in quotes.
func (r Reader) Write(names []string) string {
	if plain := strings.Join(names, "\n"); slices.Equal(r.Read(plain).Names, names) {
		return plain
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(quoted, ", ")
}

// Other returns the next likeliest reading of a list, which may be the same one.
func (r Reader) Other(list List) []string {
	if list.RowWidth > 1 {
		return joinedRows(list)
	}
	if len(list.Names) == 1 {
		return strings.Fields(list.Names[0])
	}
	return r.tidied(partedLoosely(strings.Join(list.Names, "\n")))
}

func joinedRows(list List) (names []string) {
	for parts := range slices.Chunk(list.Names, list.RowWidth) {
		names = append(names, strings.Join(parts, " "))
	}
	return names
}
