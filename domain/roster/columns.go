package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Role is what a table's column is used for.
type Role string

// The roles. A RestOfName is joined to the Name before it.
const (
	Unused     Role = "unused"
	Name       Role = "name"
	RestOfName Role = "rest"
	Tag        Role = "tag"
	Attendance Role = "attendance"
	Chances    Role = "chances"
)

// Roles are all of them, in the order in which they are offered.
var Roles = []Role{Unused, Name, RestOfName, Tag, Attendance, Chances}

// Column shows how one was read.
type Column struct {
	Heading string
	Sample  []string // Its first few cells.
	Role    Role
}

// column is judged by its first cells that are not empty.
type column struct {
	place    int
	heading  string
	cells    []string
	distinct int
	look     look // Of most of its cells.
	role     Role
}

func newColumn(t table, place int) column {
	c := column{place: place, heading: t.header.at(place), role: Unused}
	for _, line := range t.sample() {
		if cell := line.at(place); cell != "" && !t.isNoOne(line) {
			c.cells = append(c.cells, cell)
		}
	}
	c.distinct, c.look = len(slices.Compact(slices.Sorted(slices.Values(c.cells)))), usualLook(c.cells)
	return c
}

// usualLook is the median, so that one odd cell changes nothing.
func usualLook(cells []string) look {
	looks := []look{datum}[:1-min(1, len(cells))]
	for _, cell := range cells {
		looks = append(looks, lookOf(cell))
	}
	slices.Sort(looks)
	return looks[(len(looks)-1)/2]
}

// likeness orders columns by how like names they are. A heading says more than the cells do, and names seldom repeat.
func (c column) likeness() int {
	switch {
	case len(c.cells) == 0:
		return 0
	case ownName.MatchString(c.heading) || namePart.MatchString(c.heading):
		return 9
	case otherName.MatchString(c.heading):
		return 8
	}
	return c.likenessOfCells()
}

func (c column) likenessOfCells() int {
	if c.look >= word && (isHeading(c.heading) || 2*c.distinct <= len(c.cells) && len(c.cells) > 2) {
		return int(group)
	}
	return int(c.look)
}

// cast gives each column its role. All that are most like names are names, since a roll may be folded in two.
func cast(columns []column, spreadsheet bool) []column {
	best := 1
	for _, c := range columns {
		best = max(best, c.likeness())
	}
	for i, c := range columns {
		columns[i].role = c.likelyRole(best)
	}
	return withTag(withRestOfName(columns, spreadsheet))
}

func (c column) likelyRole(best int) Role {
	switch {
	case c.likeness() == best:
		return Name
	case c.takesAttendance():
		return Attendance
	case weight.MatchString(c.heading):
		return Chances
	}
	return Unused
}

func (c column) takesAttendance() bool {
	onlyYesOrNo := len(c.cells) > 0 && count(c.cells, saysYesOrNo.MatchString) == len(c.cells)
	return attendance.MatchString(c.heading) || onlyYesOrNo && (c.heading == "" || asksAttendance.MatchString(c.heading) || slices.ContainsFunc(c.cells, absent.MatchString))
}

// withRestOfName joins a first name to a last: under such headings, or where a table has two columns of single words.
func withRestOfName(columns []column, spreadsheet bool) []column {
	names := slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.role != Name })
	parts := slices.ContainsFunc(names, func(c column) bool { return namePart.MatchString(c.heading) })
	pair := len(names) == 2 && names[1].place == names[0].place+1 && names[0].holdsParts() && (spreadsheet || len(columns) > 2)
	for _, c := range names[min(1, len(names)):] {
		if parts || pair {
			columns[c.place].role = RestOfName
		}
	}
	return columns
}

func (c column) holdsParts() bool {
	return c.heading == "" && c.look == word && !slices.ContainsFunc(c.cells, hangulWord.MatchString)
}

// withTag chooses what would tell namesakes apart: where they belong, or else any words about them.
func withTag(columns []column) []column {
	spare := slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.role != Unused || c.tagWorth() == 0 })
	if len(spare) > 0 {
		columns[slices.MaxFunc(spare, func(a, b column) int { return cmp.Compare(a.tagWorth(), b.tagWorth()) }).place].role = Tag
	}
	return columns
}

func (c column) tagWorth() int {
	switch {
	case c.distinct < 2 || slices.ContainsFunc(c.cells, private.MatchString):
		return 0
	case belonging.MatchString(c.heading):
		return 3
	case ordinal.MatchString(c.heading):
		return 1
	}
	return 2 * min(1, int(c.look))
}

// describes reports whether a column that was cut at spaces says something of its own, and is no part of the names.
func (c column) describes(names column) bool {
	if c.look == group || c.place > names.place && slices.ContainsFunc(c.cells, saysYesOrNo.MatchString) {
		return names.look == fullName || slices.ContainsFunc(names.cells, hangulWord.MatchString)
	}
	return 2*count(c.cells, func(cell string) bool {
		return private.MatchString(cell) || strings.HasSuffix(cell, "남") || cell == "여"
	}) > len(c.cells)
}

// recast takes the roles that a person chose, if they are for such a table.
func recast(columns []column, roles []Role) []column {
	for i := 0; len(roles) == len(columns) && i < len(roles); i++ {
		columns[i].role = roles[i]
	}
	return columns
}

func shown(columns []column) (all []Column) {
	const samples = 3
	for _, c := range columns {
		all = append(all, Column{Heading: c.heading, Sample: c.cells[:min(len(c.cells), samples)], Role: c.role})
	}
	return all
}

func isNoFigure(r rune) bool {
	return !unicode.In(r, unicode.N, unicode.P, unicode.Z)
}
