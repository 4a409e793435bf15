package namelist

import (
	"regexp"
	"slices"
	"strings"
)

const conjunction = `(?:(?i:and)|&|그리고|및)`

var (
	// looseSeparator can also be part of a name, so it parts only a list that has no other.
	looseSeparator = regexp.MustCompile(`[\n／|·・ㆍ•∙‧]|(?:^| )(?:[-–+/]|` + conjunction + `) `)
	slash          = regexp.MustCompile(`([\pL\pN])/`)
	// nextMark starts the next entry of a list that was run into one line.
	nextMark   = regexp.MustCompile(` (\(?\d+[.)] ?\D|[①-⑳])`)
	koreanAnd  = regexp.MustCompile(`(\p{Hangul}{2})(?:이랑|하고|[와과랑]) `)
	leadingAnd = regexp.MustCompile(`^` + conjunction + ` `)
	innerAnd   = regexp.MustCompile(` ` + conjunction + ` `)
	// abbreviated ends in a full stop of its own.
	abbreviated = regexp.MustCompile(`(?:^|[ .])(?:[A-Za-z]|Jr|Sr)\.$|\.\.$`)
)

func (all lines) cells() line {
	return slices.Concat(all...).filled()
}

// entries reads lines as a list, which may be written as a sentence.
func (all lines) entries() []string {
	entries := partedMentions(all.cells().texts())
	if len(entries) == 1 {
		return unmarked(withoutFullStop(partedSentence(entries[0])))
	}
	if len(entries) > 1 && len(all[len(all)-1].filled()) > 1 {
		entries = withoutFullStop(withLast(entries, func(last string) []string { return innerAnd.Split(last, 2) }))
	}
	return unmarked(withLast(entries, func(last string) []string { return []string{leadingAnd.ReplaceAllString(last, "")} }))
}

func withLast(entries []string, change func(string) []string) []string {
	if len(entries) == 0 {
		return nil
	}
	return slices.Concat(entries[:len(entries)-1], change(entries[len(entries)-1]))
}

func withoutFullStop(entries []string) []string {
	return withLast(entries, func(last string) []string {
		if abbreviated.MatchString(last) {
			return []string{last}
		}
		return []string{strings.TrimRight(last, ".。")}
	})
}

func partedMentions(entries []string) (parted []string) {
	for _, entry := range entries {
		if strings.HasPrefix(entry, "@") {
			entry = strings.ReplaceAll(entry, " @", "\n@")
		}
		parted = append(parted, strings.Split(entry, "\n")...)
	}
	return parted
}

// partedSentence parts a list that came as one entry, and so cannot have been meant as one.
func partedSentence(entry string) []string {
	return partedLoosely(koreanAnd.ReplaceAllString(nextMark.ReplaceAllString(entry, "\n$1"), "$1\n"))
}

func partedLoosely(text string) (parted []string) {
	for _, part := range looseSeparator.Split(slash.ReplaceAllString(text, "$1\n"), -1) {
		parted = append(parted, strings.TrimSpace(part))
	}
	return slices.DeleteFunc(parted, func(part string) bool { return part == "" })
}

// widthOf is how many of the names each line gave, if there are several lines and all gave as many.
func (all lines) widthOf(names []string) int {
	all = slices.DeleteFunc(slices.Clone(all), func(l line) bool { return len(l) == 0 })
	uneven := func(l line) bool { return len(l.filled())*len(all) != len(names) }
	if len(all) < 2 || len(names) == len(all) || slices.ContainsFunc(all, uneven) {
		return 0
	}
	return len(names) / len(all)
}
