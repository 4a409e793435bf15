// Package fault gives each error that a player can meet its kind, where the error is declared.
package fault

import "errors"

// Kind says whose fault an error is, and what may mend it.
type Kind uint8

// The kinds of error.
const (
	Internal    Kind = iota // Ours. Any error that has no other kind.
	Malformed               // No form of ours sends this.
	TooLarge                // The request is past a limit of size.
	Invalid                 // The player typed something wrong.
	Stale                   // The game has moved on, and the player did nothing wrong.
	Conflict                // Not possible as things stand.
	Forbidden               // Not for this player.
	NotFound                // There is no such thing, or no longer.
	TooMany                 // This player asks too much at once.
	Unavailable             // Not the player's fault, and it may pass.
)

type fault struct {
	kind    Kind
	message string
}

func (f *fault) Error() string { return f.message }

// New is errors.New for an error of that kind.
func New(kind Kind, message string) error {
	return &fault{kind: kind, message: message}
}

// Cause returns the first error in err's tree that has a kind, or nil.
func Cause(err error) error {
	if found, ok := errors.AsType[*fault](err); ok {
		return found
	}
	return nil
}

// KindOf returns the kind of err's Cause.
func KindOf(err error) Kind {
	if found, ok := errors.AsType[*fault](err); ok {
		return found.kind
	}
	return Internal
}
