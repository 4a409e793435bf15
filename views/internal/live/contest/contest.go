// Package contest draws survival and coffee, in which everyone picks at once on one bridge.
package contest

import (
	"bridge/domain/room"
	"bridge/views/internal/live/parts"
	"bridge/views/text"
)

// Their rows in the table of views.
var (
	Survival = parts.Kind{Icon: "crown", Words: survivalWords, Staked: prizeWords, Summary: summary, Phone: phone, Big: big}
	Coffee   = parts.Kind{Icon: "cup", Words: coffeeWords, Staked: drawWords, Summary: summary, Phone: phone, Big: big}
)

func survivalWords(t *text.Round) parts.Words {
	return parts.Words{Name: t.Survival, Hint: t.SurvivalHint, Rule: t.SurvivalRule, Several: t.LastWin}
}

func prizeWords(t *text.Room) parts.Words {
	return survivalWords(&t.Round)
}

func coffeeWords(t *text.Round) parts.Words {
	return parts.Words{Name: t.Coffee, Hint: t.CoffeeHint, Rule: t.CoffeeRule, Several: t.LastChosen}
}

func drawWords(t *text.Room) parts.Words {
	return parts.Words{Name: t.Contest.Draw, Hint: t.Contest.DrawHint, Rule: t.Contest.DrawRule, Several: t.Round.LastChosen}
}

type view struct{ *parts.Room }

func phone(r *parts.Room) parts.Screen {
	switch r.State.Phase() {
	case room.Picking, room.Tally:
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
	case room.Tally:
		return bigTally{view{r}}
	case room.Reveal:
		return bigReveal{view{r}}
	}
	return bigChosen{view{r}}
}
