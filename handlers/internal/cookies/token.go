package cookies

import "bridge/handlers/internal/format"

// Token is a sealed T that a player passes on as text.
type Token[T any] struct {
	name   string
	format format.Format[T]
}

// RegisterToken declares a token. Call it only to initialise a package-level variable.
func RegisterToken[T any](name string, stored format.Format[T]) Token[T] {
	tokenNames = append(tokenNames, name)
	return Token[T]{name: name, format: stored}
}

// Seal gives the same text for the same value, so that a reload does not change a link.
func (t Token[T]) Seal(store *Store, value T) string {
	return store.tokens[t.name].SealStable(t.format.Encode(value))
}

// Open undoes Seal.
func (t Token[T]) Open(store *Store, text string) (none T, _ error) {
	opened, err := store.tokens[t.name].Open(text)
	if err != nil {
		return none, err
	}
	return t.format.Decode(opened.Plain)
}
