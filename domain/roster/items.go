package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const conjunction = `(?:(?i:and)|&|그리고|및)`

var (
	// looseSeparator can also be part of a name, so it parts only a list that has no other.
	looseSeparator = regexp.MustCompile(`[\n／|·・ㆍ•∙‧]|(?:^| )(?:[-–+/]|` + conjunction + `) `)
	slash          = regexp.MustCompile(`([\pL\pN])/`)
	// nextMark starts the next item of a list that was run into one line.
	nextMark   = regexp.MustCompile(` (\(?\d+[.)] ?\D|[①-⑳])`)
	koreanAnd  = regexp.MustCompile(`(\p{Hangul}{2})(?:이랑|하고|[와과랑]) `)
	leadingAnd = regexp.MustCompile(`^` + conjunction + ` `)
	innerAnd   = regexp.MustCompile(` ` + conjunction + ` `)
	// fullStop ends a sentence, and not an initial or a "Jr.".
	fullStop = regexp.MustCompile(`(\pL{3}|\p{Hangul})[.。]$`)
	// surnamesFirst is a mail's recipients: Lee, Ann; Kim, Bob
	surnamesFirst  = whole(`[^,;\n]+,[^,;\n]+(?:;[^,;\n]+,[^,;\n]+)+;?`)
	hyphenatedSpan = regexp.MustCompile(`^(\d+) ?- ?(\d+)$`)
	span           = regexp.MustCompile(`^(\d{1,6})(번?) ?[~～∼] ?(\d{1,6})(번?)$`)
)

// itemsOf cuts a list into the texts that may each be a person. It is in doubt where it had to cut several lines at spaces.
func itemsOf(text string) (items []string, doubtful bool) {
	if surnamesFirst.MatchString(text) {
		return expanded(cut(text, ";")[0]), true
	}
	return partedCells(cellsOf(text))
}

// isLone holds for one cell, with or without a title above it.
func isLone(cells []string) bool {
	return len(cells) == 1 || len(cells) == 2 && isTitle(clipped(cells[0]))
}

func partedCells(cells []string) (items []string, doubtful bool) {
	for _, cell := range cells {
		parts := partedAtSpaces(cell, isLone(cells))
		doubtful = doubtful || len(parts) > 1 && len(cells) > 1 && !strings.HasPrefix(cell, "@")
		if len(items) <= MaxRows {
			items = append(items, expanded(parts)...)
		}
	}
	return withSendersOnce(items), doubtful
}

// cellsOf reads a list that may be written as a sentence.
func cellsOf(text string) []string {
	rows := cut(text, separators)
	cells := slices.Concat(rows...).filled()
	if len(cells) == 0 {
		return nil
	}
	return append(cells[:len(cells)-1], partedLast(cells[len(cells)-1], isLone(cells), rows[len(rows)-1].isWide())...)
}

func partedLast(last string, alone, endsSentence bool) []string {
	switch {
	case alone:
		return partedLoosely(koreanAnd.ReplaceAllString(nextMark.ReplaceAllString(fullStop.ReplaceAllString(last, "$1"), "\n$1"), "$1\n"))
	case endsSentence:
		return innerAnd.Split(leadingAnd.ReplaceAllString(fullStop.ReplaceAllString(last, "$1"), ""), 2)
	}
	return []string{leadingAnd.ReplaceAllString(last, "")}
}

func partedLoosely(text string) (parts row) {
	for _, part := range looseSeparator.Split(slash.ReplaceAllString(text, "$1\n"), MaxRows+1) {
		parts = append(parts, strings.TrimSpace(part))
	}
	return parts.filled()
}

// partedAtSpaces parts mentions, and Korean names, which have no space in them. On a line alone, given names will do.
func partedAtSpaces(cell string, alone bool) []string {
	if strings.HasPrefix(cell, "@") {
		return strings.SplitN(strings.ReplaceAll(cell, " @", "\n@"), "\n", MaxRows+1)
	}
	words := strings.SplitN(cell, " ", MaxRows+1)
	isName := func(text string) bool { return hangulWord.MatchString(clipped(text)) && standsAlone(text) }
	if len(words) > 1 && count(words, isName) == len(words) && !isTitle(cell) && (alone || 2*count(words, koreanName.MatchString) > len(words)) {
		return words
	}
	return []string{cell}
}

// expanded writes out "1~30", and drops what shows nothing.
func expanded(parts []string) (items []string) {
	for _, part := range parts {
		if found := span.FindStringSubmatch(clipped(part)); found != nil && len(items) <= MaxRows {
			items = append(items, numbersIn(found)...)
			continue
		}
		items = append(items, keepingSender(part))
	}
	return row(items).filled()
}

func keepingSender(item string) string {
	if isSender(item) && tidy(item) != "" {
		return spoke + tidy(item)
	}
	return tidy(item)
}

// numbersIn stops just past the longest list, which is then refused.
func numbersIn(span []string) (items []string) {
	from, _ := strconv.Atoi(span[1])
	to, _ := strconv.Atoi(span[3])
	for n := min(from, to); n <= max(from, to) && len(items) <= MaxRows; n++ {
		items = append(items, strconv.Itoa(n)+max(span[2], span[4]))
	}
	return items
}

// withSendersOnce keeps the first of each one's messages.
func withSendersOnce(items []string) []string {
	seen := map[string]int{}
	return slices.DeleteFunc(items, func(item string) bool {
		seen[item]++
		return isSender(item) && seen[item] > 1
	})
}

// RowWidth is how many names each row gave, where a row may as well have been one person, or else 0.
func (r Reading) RowWidth() int {
	names := count(r.Columns, func(c Column) bool { return c.Role == Name })
	if names < 2 || names < len(r.Columns) || len(r.People())%names > 0 {
		return 0
	}
	return names
}

// Other returns the next likeliest reading of these names, which may be the same one.
func Other(names []string, rowWidth int) (other []string) {
	if len(names) == 1 {
		return strings.Fields(names[0])
	}
	if rowWidth < 2 {
		return partedLoosely(strings.Join(names, "\n"))
	}
	for parts := range slices.Chunk(names, rowWidth) {
		other = append(other, strings.Join(parts, " "))
	}
	return other
}
