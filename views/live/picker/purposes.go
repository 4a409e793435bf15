// Package picker draws the forms that bring listed people into a room: the draw's, and a host's.
package picker

import "bridge/views/text"

// Purpose is one press for a goal and a stake.
type Purpose struct {
	text.Purpose
	Name, Goal string
	Stake      string // Empty where the form's own field gives it, or there is none.
	icon       string
}

// Purposes start with the one that a form opens with.
func Purposes(t *text.Catalog, class bool) []Purpose {
	words := &t.List.For
	all := []Purpose{
		{words.Coffee, "coffee", "pick", t.Draw.Coffee, "cup"}, {words.Presenter, "presenter", "pick", words.Presenter.Label, "mic"},
		{words.Prize, "prize", "pick", t.Draw.Prize, "gift"}, {words.Order, "order", "order", "", "order"},
		{words.Teams, "teams", "teams", "", "party"}, {words.Own, "own", "pick", "", "pen"},
	}
	if class {
		return all[1:]
	}
	return all
}

// Fields are those of a start form that it settles.
func (p Purpose) Fields() map[string]string {
	switch {
	case p.Name == "own":
		return map[string]string{"goal": p.Goal}
	case p.Goal == "pick":
		return map[string]string{"goal": p.Goal, "stake": p.Stake}
	}
	return map[string]string{"goal": p.Goal, "stake": "", "winners": ""}
}
