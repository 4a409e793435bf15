package store

import (
	"strings"

	"golang.org/x/text/width"

	"bridge/handlers/internal/store/seal"
)

// The work that one paste can ask for: a token must begin within so many letters, and be among so many that look like one.
const mostSearched, mostTried = 1000, 20

// retyped undoes what keyboards and editors make of a token's two signs.
var retyped = strings.NewReplacer("—", "--", "–", "-", "‐", "-", "‑", "-", "−", "-", "%5F", "_", "%5f", "_", "%0A", "", "%0D", "", "%20", "")

// Find returns the first token in pasted text that opens. Only the seal tells a token from the words
// around it, so line breaks, quotation marks and a messenger's names and times all fall away alike.
func (t Token[T]) Find(store *Store, pasted string) (none T, _ error) {
	for _, token := range t.candidates(store, strings.Map(onlyTokenLetters, retyped.Replace(width.Fold.String(pasted)))) {
		if value, err := t.Open(store, token); err == nil {
			return value, nil
		}
	}
	return none, seal.ErrBroken
}

func (t Token[T]) candidates(store *Store, letters string) (tokens []string) {
	for start := 0; start < min(len(letters), mostSearched) && len(tokens) < mostTried; start++ {
		tokens = append(tokens, t.beginning(store, letters[start:])...)
	}
	return tokens
}

// beginning returns the tokens that letters may begin with. Nearly always there are none.
func (t Token[T]) beginning(store *Store, letters string) (tokens []string) {
	for _, head := range store.tokens[t.name].Heads(letters) {
		for _, size := range t.format.Sizes(head) {
			tokens = append(tokens, letters[:min(len(letters), seal.Size(size))])
		}
	}
	return tokens
}

func onlyTokenLetters(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '_' {
		return r
	}
	return -1
}
