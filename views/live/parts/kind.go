package parts

import (
	"slices"

	"github.com/a-h/templ"

	"bridge/domain/room"
	"bridge/views/text"
)

// Kind is how one kind of round is shown.
type Kind struct {
	Of    *room.Kind
	Icon  string
	Words func(*text.Round) Words
	// Staked is its words for a stake, if they differ.
	Staked func(*text.Room) Words
	// Options is its part of the host's start form. Without any, the form gives its rule.
	Options func(*Room, *text.Catalog) templ.Component
	// Summary is a result in one line.
	Summary func(*text.Catalog, room.Result) templ.Component
	// Phone and Big choose the screen for the round's phase, its result included.
	Phone, Big func(*Room) Screen

	// The rest are for a kind that has any.
	Merit    func(room.Score) string                    // What a racer is ranked by, on a podium.
	Controls func(*Room, *text.Catalog) templ.Component // The host's, in mid-round, before End.
	Lobby    func(*Room, *text.Catalog) templ.Component // A region that every lobby shows.
	Leaving  func(*Room, *text.Room) string             // What it would cost this player in mid-round.
	Watch    func(*Room) Screen                         // For a phone with no seat, which is otherwise sent to the big screen.
	Refusals Sentences
}

// Sentences words errors.
type Sentences = map[error]func(*text.Catalog) string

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
	Hosts bool // A host's phone shows it too, for its buttons.
}

// Kind is that of the round being played, else the latest.
func (r *Room) Kind() Kind {
	return r.viewsOf(r.Round)
}

// viewsOf gives the first kind's before any round.
func (r *Room) viewsOf(round room.Round) Kind {
	return r.Kinds[max(0, slices.IndexFunc(r.Kinds, func(kind Kind) bool { return kind.Of == round.Kind }))]
}

// Words names the round being played, else the latest.
func (r *Room) Words(t *text.Room) Words {
	return r.WordsOf(t, r.Round)
}

// WordsOf names any round.
func (r *Room) WordsOf(t *text.Room, round room.Round) Words {
	words := r.viewsOf(round).Words(&t.Round)
	if staked := r.viewsOf(round).Staked; round.Stake != "" && staked != nil {
		words = staked(t)
	}
	return words.at(round.Stakes)
}

func (w Words) at(stakes room.Stakes) Words {
	if stakes.Stake != "" {
		w.Name += " · " + stakes.Stake
	}
	if stakes.Places() > 1 {
		w.Hint = w.Several(stakes.Places())
	}
	return w
}
