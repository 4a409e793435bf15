package store

import (
	"bridge/handlers/internal/store/format"
	"bridge/handlers/internal/store/seal"
)

// Token is a sealed T that a player passes on as text.
type Token[T any] struct {
	name   string
	format format.Format[T]
	seal   func(seal.Box, []byte) string
	open   func(seal.Box, string) (seal.Opened, error)
}

// RegisterToken declares a token. Call it only to initialise a package-level variable.
func RegisterToken[T any](name string, stored format.Format[T]) Token[T] {
	tokenNames = append(tokenNames, name)
	return Token[T]{name: name, format: stored, seal: seal.Box.SealStable, open: seal.Box.Open}
}

// RegisterLinkToken is RegisterToken for an address: short, and of letters and digits alone.
func RegisterLinkToken[T any](name string, stored format.Format[T]) Token[T] {
	token := RegisterToken(name, stored)
	token.seal, token.open = seal.Box.SealShort, seal.Box.OpenShort
	return token
}

// Seal gives the same text for the same value, so that a reload does not change a link.
func (t Token[T]) Seal(store *Store, value T) string {
	return t.seal(store.tokens[t.name], t.format.Encode(value))
}

// Open undoes Seal.
func (t Token[T]) Open(store *Store, text string) (none T, _ error) {
	opened, err := t.open(store.tokens[t.name], text)
	if err != nil {
		return none, err
	}
	return t.format.Decode(opened.Plain)
}
