package parts

import (
	"github.com/a-h/templ"

	"bridge/domain/room"
	"bridge/views/text"
)

// Kind is how one kind of round is shown.
type Kind struct {
	Icon  string
	Words func(*text.Round) Words
	// Staked is its words for any stake but coffee. Only a kind that chooses people has them.
	Staked func(*text.Room) Words
	// Options is its part of the host's start form. Without any, the form gives its rule.
	Options func(*Room, *text.Catalog) templ.Component
	// Summary is a result in one line.
	Summary func(*text.Catalog, room.Result) templ.Component
	// Phone and Big choose the screen for the round's phase, its result included.
	Phone, Big func(*Room) Screen
}

// Words is a kind of round in a language.
type Words struct {
	Name, Hint, Rule string
	Several          func(places int) string // The hint, where more than one is chosen.
}

// Board is something that the host can put on the big screen between rounds.
type Board struct {
	Topic room.Topic
	Label func(*text.Catalog) string // Of the host's button.
	Ready func(*Room) bool           // Whether there is anything to show yet.
	Big   func(*Room) Screen
}

// Kind is that of the round being played, else the latest.
func (r *Room) Kind() Kind {
	return r.Kinds[r.State.Round().Kind]
}

// Words names the round being played, else the latest.
func (r *Room) Words(t *text.Room) Words {
	return r.wordsOf(t, r.State.Round())
}

func (r *Room) wordsOf(t *text.Room, round room.Round) Words {
	words := r.Kinds[round.Kind].Words(&t.Round)
	if round.Stake != "" {
		words = r.Kinds[round.Kind].Staked(t)
		words.Name += " · " + round.Stake
	}
	if round.Places() > 1 {
		words.Hint = words.Several(round.Places())
	}
	return words
}

// OnOffer names a kind before a round. A presenter may have a class, so there it says nothing of coffee.
func (r *Room) OnOffer(t *text.Room, kind Kind) Words {
	if kind.Staked != nil && r.State.Presented() {
		return kind.Staked(t)
	}
	return kind.Words(&t.Round)
}
