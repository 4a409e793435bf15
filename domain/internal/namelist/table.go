package namelist

import (
	"regexp"
	"slices"
	"strings"
)

// datum is a cell that names no one.
var datum = regexp.MustCompile(`^(?:` + strings.Join([]string{
	`[\pN\pP\p{Sc} +=]+`,                           // a number, a date, a telephone number
	`(?:\d+\p{Hangul}{1,2} ?)+|[A-Z]{0,3}-?\d{3,}`, // 3학년 2반, a student's number
	`[` + bullets + `]|[a-z][.)]`,
	`\S+@\S+\.\S+|https?://\S+`,
	`[\d./ :T-]{8,} ?(?:(?i:[ap]m)|오[전후])?[\d :]*(?:Z|GMT.*)?`, // a form's time stamp
	`[MFOX]|(?i:male|female|yes|no|true|false)|[남여][자성]?|참석|불참|출석|결석`,
}, "|") + `)$`)

// table is lines that may each be one person.
type table struct {
	rows   lines
	tabbed bool
}

// tableIn cuts only at tabs where there are any, since a spreadsheet's cell may hold a comma.
func (r Reader) tableIn(text string) table {
	if strings.Contains(text, "\t") {
		return table{rows: r.scan(text, tabSeparator), tabbed: true}
	}
	return table{rows: r.scan(text, anySeparator)}
}

// names needs a sign that a row is a person: a header, a column of data, or a spreadsheet's two columns.
func (t table) names() (_ []string, found bool) {
	if i := t.header(); i >= 0 {
		return t.rows[i+1:].players(t.rows[i].nameColumns()), true
	}
	data, words := t.columns()
	if t.wideRows() < 2 || len(words) == 0 {
		return nil, false
	}
	return t.rows[t.top(data):].players([][]int{words}), len(data) > 0 || t.tabbed && len(words) == 2
}

func (t table) header() int {
	above := t.rows[:max(0, min(len(t.rows)-1, mostTitleLines+1))]
	return slices.IndexFunc(above, line.isHeader)
}

func (t table) wideRows() int {
	return len(slices.DeleteFunc(slices.Clone(t.rows), func(l line) bool { return len(l.filled()) < 2 }))
}

// columns finds those that are mostly data, and those that hold words instead.
func (t table) columns() (data, words []int) {
	for column, cells := range t.rows.turned() {
		others := slices.DeleteFunc(slices.Clone(cells), datum.MatchString)
		if count := len(cells) - len(others); count > 1 && count >= len(others) {
			data = append(data, column)
		}
		if len(others) > 0 && !slices.Contains(data, column) {
			words = append(words, column)
		}
	}
	return data, words
}

// top is the first row below the titles and a header of unknown words.
func (t table) top(data []int) int {
	return slices.IndexFunc(t.rows, func(l line) bool {
		return len(data) == 0 || datum.MatchString(l.at(data[0])) || len(l) > 1 && l.at(data[0]) == ""
	})
}

// turned returns what each column holds.
func (all lines) turned() (columns [][]string) {
	for _, l := range all {
		columns = append(columns, make([][]string, max(0, len(l)-len(columns)))...)
		for column, c := range l {
			columns[column] = append(columns[column], line{c}.filled().contents()...)
		}
	}
	return columns
}

func (all lines) players(columnsOfEach [][]int) (names []string) {
	for _, row := range slices.DeleteFunc(slices.Clone(all), line.isNoOne) {
		for _, columns := range columnsOfEach {
			names = append(names, row.joined(columns))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// isNoOne holds for a total, and for the header that a roll repeats on each page.
func (l line) isNoOne() bool {
	return total.MatchString(l.filled().at(0)) || l.isHeader()
}

func (l line) joined(columns []int) (name string) {
	for _, column := range columns {
		name = strings.TrimSpace(name + " " + l.at(column))
	}
	return name
}
