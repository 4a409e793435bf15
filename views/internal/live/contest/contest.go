// Package contest draws survival and coffee, in which everyone picks at once on one bridge.
package contest

import (
	"bridge/domain/room"
	"bridge/views/internal/live/parts"
	"bridge/views/text"
)

// Their rows in the table of views.
var (
	Survival = parts.Kind{Icon: "crown", Phone: phone, Big: big, Words: func(t *text.Round) parts.Words {
		return parts.Words{Name: t.Survival, Hint: t.SurvivalHint, Rule: t.SurvivalRule}
	}}
	Coffee = parts.Kind{Icon: "cup", Phone: phone, Big: big, Words: func(t *text.Round) parts.Words {
		return parts.Words{Name: t.Coffee, Hint: t.CoffeeHint, Rule: t.CoffeeRule}
	}}
)

type view struct{ *parts.Room }

func phone(r *parts.Room) parts.Screen {
	switch r.State.Phase() {
	case room.Picking:
		return phonePicking{view{r}}
	case room.Reveal:
		return phoneReveal{view{r}}
	}
	return phoneChosen{view{r}}
}

func big(r *parts.Room) parts.Screen {
	switch r.State.Phase() {
	case room.Picking:
		return bigPicking{view{r}}
	case room.Reveal:
		return bigReveal{view{r}}
	}
	return bigChosen{view{r}}
}
