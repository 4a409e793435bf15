package store

import (
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/seal"
)

// Token is a sealed T that a player passes on as text.
type Token[T any] struct {
	box    seal.Box
	format format.Format[T]
}

func newToken[T any](settings Settings, name string, stored format.Format[T]) Token[T] {
	return Token[T]{box: seal.NewBox(settings.Secrets, "token/"+name), format: stored}
}

// Seal gives the same text for the same value, so that a reload does not change a link.
func (t Token[T]) Seal(value T) string {
	return t.box.SealStable(t.format.Encode(value))
}

// Open undoes Seal.
func (t Token[T]) Open(text string) (none T, _ error) {
	opened, err := t.box.Open(text)
	if err != nil {
		return none, err
	}
	return t.format.Decode(opened.Plain)
}
