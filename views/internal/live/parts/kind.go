package parts

import (
	"github.com/a-h/templ"

	"bridge/views/text"
)

// Kind is how one kind of round is shown.
type Kind struct {
	Icon  string
	Words func(*text.Round) Words
	// Options is its part of the host's start form. Without any, the form gives its rule.
	Options func(*Room, *text.Catalog) templ.Component
	// Phone and Big choose the screen for the round's phase, its result included.
	Phone, Big func(*Room) Screen
}

// Words is a kind of round in a language.
type Words struct {
	Name, Hint, Rule string
}

// Kind is that of the round being played, else the latest.
func (r *Room) Kind() Kind {
	return r.Kinds[r.State.Round().Kind]
}

// Words names the round being played, else the latest.
func (r *Room) Words(t *text.Round) Words {
	return r.Kind().Words(t)
}
