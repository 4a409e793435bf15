package text

import "strconv"

// plural counts in English: "1 game", "3 games".
func plural(n int, one, many string) string {
	return strconv.Itoa(n) + " " + pluralWord(n, one, many)
}

// pluralWord is the form that goes with a number, for a sentence that shows the number elsewhere.
func pluralWord(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// counting makes a phrase of a number and its English noun.
func counting(one, many string) func(int) string {
	return func(n int) string { return plural(n, one, many) }
}
