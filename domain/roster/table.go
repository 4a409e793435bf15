package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// table is rows that may each be one person.
type table struct {
	rows    []row
	top     int // The first row below the titles and the header.
	header  row
	columns []column
}

// How far down a header is looked for, and how many rows a column is judged by.
const (
	mostTitles = 10
	sampleRows = 40
)

func tableIn(text string) (table, bool) {
	if strings.ContainsAny(text, separators+"|"+spoke) {
		return separatedTable(text)
	}
	t := newTable(cutAtSpaces(strings.Split(text, "\n")), true)
	return t, t.hasRows() && t.isRoll()
}

// separatedTable cuts at the strongest separator that several lines have, since a spreadsheet's cell may hold a weaker one.
func separatedTable(text string) (table, bool) {
	lines := strings.Split(text, "\n")
	for _, by := range []string{"\t", "|", ";", separators} {
		if having := count(lines, func(line string) bool { return strings.ContainsAny(line, by) }); having > 1 && (by == "\t" || 2*having >= len(lines)) {
			t := newTable(cut(text, by), by == "\t")
			return t, t.hasRows() && (t.header != nil || t.hasOtherThanNames() || t.isEven())
		}
	}
	return table{}, false
}

// newTable joins columns of single words where a spreadsheet suggests that a row is one person.
func newTable(rows []row, spreadsheet bool) table {
	t := table{rows: rows, top: max(0, slices.IndexFunc(rows, row.isWide))}
	if at := headerAt(rows[:max(0, min(len(rows)-1, mostTitles))]); at >= 0 {
		t.top, t.header = at+1, rows[at]
	}
	if t.header == nil && len(rows) > t.top+2 && rows[t.top].standsOver(rows[t.top+1], rows[t.top+2]) {
		t.top, t.header = t.top+1, rows[t.top]
	}
	t.columns = cast(t.sampled(), spreadsheet)
	return t
}

// headerAt is the first of the rows with the most known headings, or -1.
func headerAt(rows []row) int {
	at, most := -1, 0
	for i, r := range rows {
		if r.headings() > most {
			at, most = i, r.headings()
		}
	}
	return at
}

// headings counts none in a row that heads no names.
func (r row) headings() int {
	cells := r.filled()
	cells = cells[:min(len(cells), MaxColumns)]
	if len(cells) < 2 || !slices.ContainsFunc(cells, headsNames) {
		return 0
	}
	return count(cells, isHeading)
}

// standsOver finds a header of unknown words: it has a word over numbers, or no name over names.
func (r row) standsOver(next, after row) bool {
	wordOverData, names, namesBelow := false, false, false
	for i := range min(len(r), MaxColumns) {
		own, below := lookOf(r.at(i)), max(lookOf(next.at(i)), lookOf(after.at(i)))
		wordOverData = wordOverData || r.at(i) != "" && own == word && below == datum
		names, namesBelow = names || r.at(i) != "" && own >= word, namesBelow || below >= word
	}
	return wordOverData && lookOf(r.filled().at(0)) != fullName || namesBelow && !names
}

func (t table) sample() []row {
	return t.rows[t.top:min(len(t.rows), t.top+sampleRows)]
}

func (t table) sampled() (columns []column) {
	for _, r := range append([]row{t.header}, t.sample()...) {
		for len(columns) < min(len(r), MaxColumns) {
			columns = append(columns, newColumn(t, len(columns)))
		}
	}
	return columns
}

// hasRows fails too where names run on past the columns that are read.
func (t table) hasRows() bool {
	isName := func(c column) bool { return c.role == Name }
	runsOn := len(t.columns) == MaxColumns && isName(t.columns[MaxColumns-1])
	return (t.header != nil || count(t.sample(), row.isWide) > 1) && slices.ContainsFunc(t.columns, isName) && !runsOn
}

func (t table) hasOtherThanNames() bool {
	return slices.ContainsFunc(t.columns, func(c column) bool { return len(c.cells) > 1 && c.look < word })
}

// isEven holds for a grid, whose rows may be people or may be lists of them.
func (t table) isEven() bool {
	return !slices.ContainsFunc(t.rows[t.top:], func(r row) bool { return r.isWide() && len(r) != len(t.sample()[0]) })
}

// cutAtSpaces gives a roll back the tabs that a chat or a PDF made spaces of. Only the words of a name stay together.
func cutAtSpaces(lines []string) (rows []row) {
	for _, line := range lines {
		rows = append(rows, cellsOfWords(wordsOf(clipped(line))))
	}
	return slices.DeleteFunc(rows, func(r row) bool { return len(r) == 0 })
}

func wordsOf(line string) []string {
	const mostWords = 12
	if spaces := len(strings.Fields(line)) - 1; spaces < 1 || spaces >= mostWords || isTitle(line) {
		return row{line}.filled()
	}
	return strings.Fields(contact.ReplaceAllStringFunc(line, oneWord))
}

func oneWord(contact string) string {
	return " " + strings.ReplaceAll(strings.Trim(contact, " (<[/:-)>]"), " ", "-") + " "
}

func cellsOfWords(words []string) (cells row) {
	inName := func(text string) bool {
		return lookOf(text) >= word && !isHeading(text) || len(text) == 1 && isNoFigure(rune(text[0]))
	}
	for i, text := range words {
		if i > 0 && inName(text) && inName(words[i-1]) {
			text, cells = cells[len(cells)-1]+" "+text, cells[:len(cells)-1]
		}
		cells = append(cells, text)
	}
	return cells
}

// isRoll needs more than that names have numbers in them: a header, or a column that says the same kind of thing about
// different people. Numbering and bullets alone leave a list plain.
func (t table) isRoll() bool {
	names := t.columns[slices.IndexFunc(t.columns, func(c column) bool { return c.role == Name })]
	describes := func(c column) bool {
		return c.role != Name && 2*len(c.cells) >= len(t.sample()) && c.look < word && c.describes(names)
	}
	return t.header.headings() > 1 && count(t.sample(), row.isWide) > 0 || 2*names.distinct > len(names.cells) && slices.ContainsFunc(t.columns, describes)
}

func (t table) read(roles []Role) (r Reading) {
	t.columns = recast(t.columns, roles)
	for place := 0; place < len(t.rows) && len(r.Entries) <= MaxRows; place++ {
		r.Entries = append(r.Entries, t.entriesOf(t.rows[place], place < t.top)...)
	}
	r.Columns = shown(t.columns)
	return r
}

func (t table) entriesOf(line row, above bool) (entries []Entry) {
	names := t.namesIn(line)
	if len(names) == 0 || t.isNoOne(line) || above && (t.header != nil || !standsAlone(names[0]) || len(line) == 1) {
		return []Entry{aside(line.String(), cmp.Or(strings.Join(names, " "), line.leastPrivate()))}
	}
	for _, name := range names {
		entries = append(entries, t.described(guessedEntry(unmarked(name)), line))
	}
	return entries
}

// isNoOne holds for a total, a section's title, and the header that a roll repeats on each page.
func (t table) isNoOne(line row) bool {
	first := line.filled().at(0)
	return total.MatchString(first) || t.header != nil && slices.Equal(line, t.header) || !line.isWide() && isTitle(first)
}

func (r row) leastPrivate() string {
	return cmp.Or(slices.DeleteFunc(r.filled(), private.MatchString).String(), r.String(), "?")
}

// namesIn passes over a number or a mark that has strayed into a column of names.
func (t table) namesIn(line row) (names []string) {
	for i, c := range t.columns {
		if c.role != Name {
			continue
		}
		if name := t.nameAt(line, i); name != "" && (c.look == datum || strings.ContainsFunc(name, isNoFigure)) {
			names = append(names, name)
		}
	}
	return names
}

func (t table) nameAt(line row, start int) string {
	name := line.at(start)
	for i := start + 1; i < len(t.columns) && t.columns[i].role != Name; i++ {
		if t.columns[i].role == RestOfName {
			name = joined(name, line.at(i))
		}
	}
	return name
}

// joined writes a Korean family name and given name as one word.
func joined(first, second string) string {
	if koreanName.MatchString(first + second) {
		return first + second
	}
	return tidy(first + " " + second)
}

// described adds what the other columns say.
func (t table) described(entry Entry, line row) Entry {
	entry.Out = entry.Out || saysNo.MatchString(t.cell(line, Attendance))
	if hint := t.cell(line, Tag); !private.MatchString(hint) {
		entry.hint = hint
	}
	if chances, err := strconv.ParseUint(t.cell(line, Chances), 10, 20); err == nil {
		entry.Chances, entry.Out = max(int(chances), 1), entry.Out || chances == 0
	}
	return entry
}

func (t table) cell(line row, role Role) string {
	if i := slices.IndexFunc(t.columns, func(c column) bool { return c.role == role }); i >= 0 {
		return line.at(i)
	}
	return ""
}
