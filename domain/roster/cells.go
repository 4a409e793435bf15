package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"bridge/domain"
)

// separators are a tab, and the commas and semicolons of several scripts. No name holds one.
const separators = "\t,，、､﹐،;；؛\u037e"

// Quotes count only around the whole of a cell, so encoding/csv, which takes a stray one to the end of the list, does not serve.
var inQuotes = regexp.MustCompile(`^ *(?:"((?:[^"]|"")*)"|“([^“”]*)”|'([^'\n]*)'|‘([^‘’\n]*)’) *`)

// inBrackets is a list in a program: ["Ann", "Bob"]
var inBrackets = regexp.MustCompile(`(?s)^\s*\[\s*(["'].*["']),?\s*\]\s*$`)

// row is the cells of a line. An empty one holds a column's place.
type row []string

// cut leaves out blank lines. It stops once there are more cells than any list may have.
func cut(text, by string) (rows []row) {
	for cells := 0; text != "" && cells <= MaxRows*MaxColumns; {
		var line row
		if line, text = cutLine(text, by); len(line.filled()) > 0 {
			rows = append(rows, line)
		}
		cells += len(line.filled())
	}
	return rows
}

func cutLine(text, by string) (line row, rest string) {
	for {
		cell, rest := cutCell(text, by+"\n")
		end, size := utf8.DecodeRuneInString(rest)
		if line, text = append(line, cell), rest[size:]; size == 0 || end == '\n' {
			return line, text
		}
	}
}

// cutCell leaves what ends the cell at the start of the rest.
func cutCell(text, ends string) (cell, rest string) {
	if inner, rest, found := cutQuoted(text, `"“`); found && (rest == "" || strings.IndexAny(rest[:min(len(rest), utf8.UTFMax)], ends) == 0) {
		return spaced(inner), rest
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return spaced(text[:end]), text[end:]
	}
	return spaced(text), ""
}

func cutQuoted(text, quotes string) (inner, rest string, found bool) {
	if first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " ")); !strings.ContainsRune(quotes, first) {
		return "", text, false
	}
	parts := inQuotes.FindStringSubmatch(text)
	if parts == nil {
		return "", text, false
	}
	return strings.ReplaceAll(parts[1], `""`, `"`) + strings.Join(parts[2:], ""), text[len(parts[0]):], true
}

// quotedNames reads a text that is nothing but one line of quoted names.
func quotedNames(text string) (names []string, found bool) {
	for rest := inBrackets.ReplaceAllString(text, "$1"); rest != "" && len(names) <= MaxRows; rest = strings.TrimPrefix(rest, ",") {
		var name string
		if name, rest, found = cutQuoted(rest, `"“'‘`); !found || strings.ContainsAny(name, separators+"\n") {
			return nil, false
		}
		names = append(names, name)
	}
	return names, true
}

func quoted(names []string) string {
	cells := make([]string, len(names))
	for i, name := range names {
		cells[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(cells, ", ")
}

func spaced(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\n' || strings.ContainsRune(separators, r) }), " ")
}

// longestCell is far beyond any name, and bounds the work on one.
const longestCell = 400

func clipped(text string) string {
	return strings.ToValidUTF8(text[:min(len(text), longestCell)], "")
}

// tidy gives a name its final form, and returns nothing for one that shows nothing.
func tidy(text string) string {
	return domain.TidyText(spaced(clipped(text)))
}

func (r row) filled() row {
	return slices.DeleteFunc(slices.Clone(r), func(cell string) bool { return cell == "" })
}

func (r row) isWide() bool {
	return len(r.filled()) > 1
}

// at is empty beyond the end of a short row.
func (r row) at(column int) string {
	if column >= len(r) {
		return ""
	}
	return tidy(r[column])
}

func (r row) String() string {
	return tidy(strings.Join(r, " "))
}

func count[T any](all []T, counts func(T) bool) (n int) {
	for _, one := range all {
		if counts(one) {
			n++
		}
	}
	return n
}
