package cookies

import (
	"encoding/base64"
	"strings"

	"golang.org/x/crypto/chacha20poly1305"
	"golang.org/x/text/width"
)

// sealOverhead is the nonce and the tag.
const sealOverhead = chacha20poly1305.NonceSizeX + chacha20poly1305.Overhead

// mostSearched bounds the work that one paste can ask for: a token must begin within so many letters.
const mostSearched = 1000

// retyped undoes what keyboards and editors make of a token's two signs.
var retyped = strings.NewReplacer("—", "--", "–", "-", "‐", "-", "‑", "-", "−", "-", "%5F", "_", "%5f", "_", "%0A", "", "%0D", "", "%20", "")

// Find returns the first token in pasted text that opens and holds one of those numbers of bytes.
// Only the seal tells a token from the words around it, so line breaks, quotation marks and a
// messenger's names and times all fall away alike. It returns "" if there is none.
func (t Token[T]) Find(store *Store, pasted string, sizes []int) string {
	letters := strings.Map(onlyTokenLetters, retyped.Replace(width.Fold.String(pasted)))
	for start := range min(len(letters), mostSearched) {
		if token := t.atStart(store, letters[start:], sizes); token != "" {
			return token
		}
	}
	return ""
}

func (t Token[T]) atStart(store *Store, letters string, sizes []int) string {
	for _, size := range sizes {
		token := letters[:min(len(letters), base64.RawURLEncoding.EncodedLen(size+sealOverhead))]
		if _, err := t.Open(store, token); err == nil {
			return token
		}
	}
	return ""
}

func onlyTokenLetters(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '_' {
		return r
	}
	return -1
}
