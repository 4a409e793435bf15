package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// mark is a number, a bullet or an "@", and then the item without it.
	mark = whole(
		`(?:\p{Nd}+ ?[.．)）:-]|[(（\[]\p{Nd}+[)）\]]|#\d+ |\d+번[.:]?|\d+ – )(\D.*|)`,
		`(?:[①-⑳❶-❿🔟]|\d\x{fe0f}?\x{20e3}|[a-z가나다라마바사아자차카타파하][.)] |[A-Z]\) )(.*)`,
		`(?:[-*] )?\[[ xX]\] (.*)`,
		`(?:[`+bullets+`]\x{fe0f}?|[-–—*+>](?: |$))(.*)`,
		`(?:-|@)([\pL\pN].*)`,
	)
	counted = regexp.MustCompile(`^(\d+) ([^\d\pP].*)$`)
	// title is a line about those below it: [영업팀], Who pays:, 3반 명단, or a request.
	title = whole(`\[[^\]]*\]|【.*】|<\p{Hangul}.*(?: .*|[팀조반])>|.*[:：]|[=-]{2,} .* [=-]{2,}`, `.* (?:명단|명렬표|참석자|참가자)`, `\d학년 ?\d+반`,
		`(?:총|합계|재적|(?i:total)):? ?\d+ ?명?`, sentenceEnd)
)

func isTitle(text string) bool {
	return title.MatchString(text)
}

func unmarked(item string) string {
	if found := mark.FindStringSubmatch(item); found != nil {
		return strings.TrimSpace(strings.Join(found[1:], ""))
	}
	return item
}

// readList reads a text that is no table. Where its items keep to a pattern, those that do not are left out.
func readList(text string) Reading {
	items, doubtful := itemsOf(text)
	items = withCountsAsMarks(items)
	oneRow := strings.Contains(text, "\t") && slices.ContainsFunc(items, func(item string) bool { return lookOf(item) < word && !mark.MatchString(item) })
	entries, guessed := entriesOf(items)
	return Reading{Entries: entries, Doubtful: doubtful || guessed || oneRow || slices.ContainsFunc(entries, Entry.holdsMore)}
}

func entriesOf(items []string) (_ []Entry, guessed bool) {
	switch marked := count(items, isMarked); {
	case marked > 1:
		return markedEntries(items, marked), slices.ContainsFunc(items, func(item string) bool { return !mark.MatchString(item) })
	case count(items, isSender) > 1:
		return entriesWhere(items, func(_ int, item string) bool { return isSender(item) }), true
	}
	return plainEntries(items), false
}

// moreThanAName is a separator, a time or a long number, which no pattern of the list has explained.
var moreThanAName = regexp.MustCompile(`: |\d:\d\d| [-–—/|] |[ /]\d{4}`)

// holdsMore has a list of an unknown kind shown, and never taken on trust.
func (e Entry) holdsMore() bool {
	return moreThanAName.MatchString(e.Name) || strings.Contains(e.Name, " ") && count(strings.Fields(e.Name), koreanName.MatchString) > 1
}

func isMarked(item string) bool {
	return mark.MatchString(item) && unmarked(item) != ""
}

// markedEntries also takes a name that someone added below without a mark. Where such names are the most, marks decide nothing.
func markedEntries(items []string, marked int) []Entry {
	first := slices.IndexFunc(items, mark.MatchString)
	isStray := func(item string) bool {
		return !mark.MatchString(item) && !isSender(item) && standsAlone(item) && !isTitle(item)
	}
	few := count(items, isStray) > marked && !slices.ContainsFunc(items, isSender)
	return entriesWhere(items, func(place int, item string) bool {
		return mark.MatchString(item) || few && !isTitle(item) || place > first && isStray(item)
	})
}

// entriesWhere passes over a mark that has no name yet.
func entriesWhere(items []string, isPerson func(place int, item string) bool) (entries []Entry) {
	for place, item := range items {
		if name := tidy(unmarked(item)); name != "" {
			entries = append(entries, entryIf(isPerson(place, item), name))
		}
	}
	return entries
}

func entryIf(isPerson bool, item string) Entry {
	if isPerson {
		return guessedEntry(item)
	}
	return aside(item, item)
}

// plainEntries leaves out titles, and a heading with all that is above it, unless they are all that there is.
func plainEntries(items []string) (entries []Entry) {
	top, onlyTitles := headingAt(items), count(items, isTitle) == len(items)
	for i, item := range items {
		entries = append(entries, entryIf(i > top && (onlyTitles || !isTitle(item)), tidy(item)))
	}
	return entries
}

// headingAt is the place of the last item above the names, or -1. A table's header alone is all heading.
func headingAt(items []string) int {
	if len(items) <= MaxColumns && 2*row(items).headings() > max(2, len(items)) {
		return len(items) - 1
	}
	top := slices.IndexFunc(items[:max(0, min(len(items)-2, mostTitles))], ownName.MatchString)
	if len(items) > 2 && otherName.MatchString(items[0]) {
		return max(top, 0)
	}
	return top
}

// withCountsAsMarks makes marks of bare numbers that count the items, before them on a line or on lines of their own.
func withCountsAsMarks(items []string) []string {
	items = withNumbersJoined(items)
	numbered := slices.DeleteFunc(slices.Clone(items), func(item string) bool { return !counted.MatchString(item) })
	if len(numbered) < 2 || 2*len(numbered) < len(items) || countOf(numbered[0]) != 1 && countOf(numbered[1]) != countOf(numbered[0])+1 {
		return items
	}
	for i, item := range items {
		items[i] = counted.ReplaceAllString(item, "$1. $2")
	}
	return items
}

func countOf(item string) int {
	n, _ := strconv.Atoi(counted.ReplaceAllString(item, "$1"))
	return n
}

func withNumbersJoined(items []string) (all []string) {
	for i, item := range items {
		if i > 0 && number.MatchString(items[i-1]) && !number.MatchString(item) {
			all, item = all[:len(all)-1], items[i-1]+". "+item
		}
		all = append(all, item)
	}
	if len(items)-len(all) < 2 || slices.ContainsFunc(all, number.MatchString) {
		return items
	}
	return all
}
