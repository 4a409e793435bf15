package cookies

import "bridge/handlers/internal/format"

// LinkToken is a Token for an address: short, and of letters and digits alone.
type LinkToken[T any] Token[T]

// RegisterLinkToken declares a link's token. Call it only to initialise a package-level variable.
func RegisterLinkToken[T any](name string, stored format.Format[T]) LinkToken[T] {
	return LinkToken[T](RegisterToken(name, stored))
}

// Seal gives the same text for the same value, so that a reload does not change a link.
func (t LinkToken[T]) Seal(store *Store, value T) string {
	return store.tokens[t.name].SealShort(t.format.Encode(value))
}

// Open undoes Seal.
func (t LinkToken[T]) Open(store *Store, text string) (none T, _ error) {
	opened, err := store.tokens[t.name].OpenShort(text)
	if err != nil {
		return none, err
	}
	return t.format.Decode(opened.Plain)
}
