package namelist

import (
	"regexp"
	"slices"
	"strings"
)

// commas are those of several scripts, with their semicolons.
const commas = ",，、､﹐،;；؛\u037e"

var (
	anySeparator = cellPattern("\t" + commas)
	tabSeparator = cellPattern("\t")
	separator    = regexp.MustCompile("[\n\t" + commas + "]")
)

// cellPattern matches a cell, then what ends it. Quotes count only around the whole of one, so
// encoding/csv, which would take a stray quote to the end of the list, does not serve.
func cellPattern(separators string) *regexp.Regexp {
	const quoted = ` *(?:"((?:[^"]|"")*)"|“([^“”]*)”|'([^'\n]*)'|‘([^‘’\n]*)’) *`
	return regexp.MustCompile(`(` + quoted + `|[^\n` + separators + `]*)([\n` + separators + `]|$)`)
}

// cell is what stands between two separators.
type cell struct {
	text    string // With its quotes, unless they were needed.
	content string // Without them.
	inner   string // What the quotes hold, as typed.
	quoted  bool
}

type (
	line  []cell
	lines []line
)

// scan leaves out blank lines, and keeps empty cells: they hold a column's place.
func (r Reader) scan(text string, pattern *regexp.Regexp) lines {
	all := lines{nil}
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		all[len(all)-1] = append(all[len(all)-1], r.cellOf(found))
		if end := found[len(found)-1]; end == "\n" {
			all = append(all, nil)
		}
	}
	return slices.DeleteFunc(all, func(l line) bool { return len(l.filled()) == 0 })
}

func (r Reader) cellOf(found []string) cell {
	whole, double := found[1], found[2]
	inner := strings.ReplaceAll(double, `""`, `"`) + strings.Join(found[3:len(found)-1], "")
	c := cell{inner: inner, quoted: inner != "" || strings.TrimSpace(whole) == `""`}
	c.text, c.content = r.spaced(whole), r.spaced(inner)
	if !c.quoted {
		c.content = c.text
	}
	return c.withoutNeededQuotes(double)
}

// withoutNeededQuotes takes off the quotes that a spreadsheet would have put on.
func (c cell) withoutNeededQuotes(double string) cell {
	if separator.MatchString(c.inner) || strings.Contains(double, `""`) {
		c.text = c.content
	}
	return c
}

func (r Reader) spaced(text string) string {
	return r.Tidy(separator.ReplaceAllString(text, " "))
}

func (l line) filled() line {
	return slices.DeleteFunc(slices.Clone(l), func(c cell) bool { return c.content == "" })
}

func (l line) allQuoted() bool {
	return !slices.ContainsFunc(l, func(c cell) bool { return !c.quoted })
}

func (l line) contents() (contents []string) {
	for _, c := range l {
		contents = append(contents, c.content)
	}
	return contents
}

// texts keeps a name's quotes where the others have none, since they are then part of it.
func (l line) texts() (texts []string) {
	if l.allQuoted() {
		return l.contents()
	}
	for _, c := range l {
		texts = append(texts, c.text)
	}
	return texts
}

// at is empty beyond the end of a short line.
func (l line) at(column int) string {
	if column >= len(l) {
		return ""
	}
	return l[column].content
}
