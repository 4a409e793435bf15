package namelist

import (
	"regexp"
	"slices"
)

const (
	ownNameWords = `(?:full |display |student |player )?names?|(?:학생 ?|참가자 ?)?(?:이 ?름|성 ?명)|학생명`
	nameWords    = ownNameWords + `|nicknames?|players?|students?|participants?|attendees?|members?|people|roster|` +
		`(?:참가자|참석자|참여자|학생|선수|멤버)(?: ?(?:명단|목록))?|명단|닉네임|별명`
)

var (
	// ownName heads the best column of names, anyName any other, and namePart one to be joined to the next.
	ownName  = heading(ownNameWords)
	anyName  = heading(nameWords)
	namePart = heading(`(?:first|middle|last|given|family)(?:[ _]?name)?|surname|성`)
	total    = heading(`total|sum|average|합 ?계|총계|계|평균|재적|총원|인원`)
)

func heading(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + words + `) *(?:\(.*\)|\*)?$`)
}

// mostTitleLines is how far down a heading is looked for.
const mostTitleLines = 4

// columnsHeaded returns the columns whose heading is one of the words.
func (l line) columnsHeaded(words *regexp.Regexp) (columns []int) {
	for column, c := range l {
		if words.MatchString(c.content) {
			columns = append(columns, column)
		}
	}
	return columns
}

// nameColumns returns the columns that make up each player of a row, or nothing if l is no header.
func (l line) nameColumns() [][]int {
	parts, whole := l.columnsHeaded(namePart), l.columnsHeaded(ownName)
	if len(parts) == 1 && len(whole) > 0 {
		return [][]int{slices.Sorted(slices.Values(append(parts, whole[0])))}
	}
	if len(parts) > 1 {
		return [][]int{parts}
	}
	return l.repeatsOf(append(whole, l.columnsHeaded(anyName)...))
}

func (l line) isHeader() bool {
	return len(l.filled()) > 1 && l.nameColumns() != nil
}

// repeatsOf keeps the best of the columns, and any under the same heading: a roster may be folded in two.
func (l line) repeatsOf(columns []int) (players [][]int) {
	for column := range l {
		if len(columns) > 0 && l.at(column) == l.at(columns[0]) {
			players = append(players, []int{column})
		}
	}
	return players
}

// belowHeading drops the word that a column or a row of names starts with, and a title above it.
func (all lines) belowHeading() lines {
	heads := func(l line) bool { return len(l.filled()) == 1 && ownName.MatchString(l.filled().at(0)) }
	if i := slices.IndexFunc(all, heads); 0 < i && i <= mostTitleLines && len(all[i+1:].cells()) > 1 {
		return all[i+1:]
	}
	if cells := all.cells(); len(cells) > 2 && anyName.MatchString(cells.at(0)) {
		return append(lines{all[0].filled()[1:]}, all[1:]...)
	}
	return all
}
