package draw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"bridge/domain/fault"
)

// The reasons for which a draw is refused.
var (
	ErrGoal  = fault.New(fault.Invalid, "goal must be pick, order or teams")
	ErrTeams = fault.New(fault.Invalid, "teams must be from 2 to the number of people")
	ErrWord  = fault.New(fault.Invalid, "a word is one line of at most 40 characters")
)

// Goal is what a draw gives.
type Goal uint8

// The values are stored in the log: add to them, never renumber.
const (
	Pick Goal = iota
	Order
	Teams
)

var goalNames = []string{Pick: "pick", Order: "order", Teams: "teams"}

// ParseGoal reads exactly a goal's name, or nothing for a pick.
func ParseGoal(typed string) (Goal, error) {
	if i := slices.Index(goalNames, typed); i >= 0 || typed == "" {
		return Goal(max(0, i)), nil
	}
	return Pick, ErrGoal
}

// String returns what ParseGoal reads.
func (g Goal) String() string {
	return goalNames[g]
}

// The size of a word, in characters as a reader counts them, and in bytes.
const (
	MaxWordLength = 40
	maxWordBytes  = 1000
)

// ParseWord reads what the audience called out, which may be nothing. It changes no more than the proof says.
func ParseWord(typed string) (string, error) {
	word := norm.NFC.String(strings.TrimSpace(typed))
	fits := len(word) <= maxWordBytes && uniseg.GraphemeClusterCount(word) <= MaxWordLength
	if !fits || !utf8.ValidString(word) || strings.ContainsFunc(word, unicode.IsControl) {
		return "", ErrWord
	}
	return word, nil
}
