package password

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The keys of the standard Korean keyboard (두벌식) for a syllable's three parts, in Unicode's order from the first of each.
var keysFrom = map[rune]string{
	'\u1100': "r R s e E f a q Q t T d w W c z x v g",
	'\u1161': "k o i O j p u P h hk ho hl y n nj np nl b m ml l",
	'\u11a8': "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g",
}

var toKeys = newKeyboard()

func newKeyboard() *strings.Replacer {
	var pairs []string
	for first, keys := range keysFrom {
		for i, key := range strings.Fields(keys) {
			pairs = append(pairs, string(first+rune(i)), key)
		}
	}
	return strings.NewReplacer(pairs...)
}

// keystrokes spells Hangul as the keys that type it. A browser turns the input method off in a password field,
// so someone who types 다리 there sends "ekfl", and someone who pastes it sends 다리, composed or not.
func keystrokes(password string) string {
	return toKeys.Replace(norm.NFKD.String(strings.TrimSpace(password)))
}
