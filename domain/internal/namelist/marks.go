package namelist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const bullets = `•◦‣⁃∙·・ㆍ●○■□▪▫◆◇▶▷►→※☐☑✓✔✅\x{f0b7}`

var (
	// mark is a number, a bullet or an "@", and then the entry without it.
	mark = regexp.MustCompile(`^(?:` + strings.Join([]string{
		`(?:\p{Nd}+ ?[.．)）:]|[(（\[]\p{Nd}+[)）\]]|#\d+ |\d+번[.:]?|\d+ [-–] )(\D.*|)`,
		`(?:[①-⑳❶-❿🔟]|\d\x{fe0f}?\x{20e3}|[a-z가나다라마바사아자차카타파하][.)] |[A-Z]\) )(.*)`,
		`(?:[-*] )?\[[ xX]\] (.*)`,
		`(?:[` + bullets + `]\x{fe0f}?|[-–—*+>](?: |$))(.*)`,
		`(?:-|@)([\pL\pN].*)`,
	}, "|") + `)$`)
	bareNumber = regexp.MustCompile(`^(\d+) (\D.*)$`)
	// sentence has too many words for a name, or ends as a Korean request does.
	sentence = regexp.MustCompile(`^(?:\S+ ){3}| .*[요다!?][.~^]*$|세요\PL*$`)
)

// unmarked takes the marks off a list, and drops its title and the remarks in it. A single mark is
// left alone, as part of a name.
func unmarked(entries []string) []string {
	if len(entries)-len(withoutMarked(entries)) < 2 {
		return uncounted(entries)
	}
	list := slices.DeleteFunc(slices.Clone(entries), isRemark)
	if slices.Equal(withoutMarked(list), list[:1]) { // A title, since all below it are marked.
		list = list[1:]
	}
	return withoutMarks(list, entries)
}

func withoutMarked(entries []string) []string {
	return slices.DeleteFunc(slices.Clone(entries), mark.MatchString)
}

func isRemark(entry string) bool {
	return !mark.MatchString(entry) && sentence.MatchString(entry)
}

// withoutMarks returns asTyped where the marks are all that there is.
func withoutMarks(entries, asTyped []string) (names []string) {
	for _, entry := range entries {
		names = append(names, strings.TrimSpace(mark.ReplaceAllString(entry, "$1$2$3$4$5")))
	}
	if strings.Join(names, "") == "" {
		return asTyped
	}
	return names
}

// uncounted takes off bare numbers, if every entry has one and they start out as a count does.
func uncounted(entries []string) (names []string) {
	var numbers []int
	for _, entry := range entries {
		number, _ := strconv.Atoi(bareNumber.ReplaceAllString(entry, "$1"))
		numbers, names = append(numbers, number), append(names, bareNumber.ReplaceAllString(entry, "$2"))
	}
	if len(entries) < 2 || !allMatch(entries, bareNumber) || numbers[1] != numbers[0]+1 {
		return entries
	}
	return names
}

func allMatch(entries []string, pattern *regexp.Regexp) bool {
	return !slices.ContainsFunc(entries, func(entry string) bool { return !pattern.MatchString(entry) })
}
