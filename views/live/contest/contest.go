// Package contest draws survival and coffee, in which everyone picks at once on one bridge.
package contest

import (
	"fmt"
	"strconv"

	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/views/live/parts"
	"bridge/views/text"
)

// Their rows in the table of views.
var (
	Survival = views(parts.Kind{Of: contest.Survival, Icon: "crown", Words: survivalWords})
	Coffee   = views(parts.Kind{Of: contest.Coffee, Icon: "cup", Words: coffeeWords, Staked: forfeitWords})
)

func views(kind parts.Kind) parts.Kind {
	kind.Summary, kind.Phone, kind.Big, kind.Leaving = summary, phone, big, costOfLeaving
	kind.Refusals = parts.Sentences{contest.ErrLatePick: func(t *text.Catalog) string { return t.Room.Errors.LatePick }}
	return kind
}

func survivalWords(t *text.Round) parts.Words {
	return parts.Words{Name: t.Survival, Hint: t.SurvivalHint, Rule: t.SurvivalRule, Several: t.LastWin}
}

func coffeeWords(t *text.Round) parts.Words {
	return parts.Words{Name: t.Coffee, Hint: t.CoffeeHint, Rule: t.CoffeeRule, Several: t.LastChosen}
}

func forfeitWords(t *text.Room) parts.Words {
	return parts.Words{Name: t.Contest.Forfeit, Hint: t.Contest.ForfeitHint, Rule: t.Contest.ForfeitRule, Several: t.Round.LastChosen}
}

type view struct{ *parts.Room }

func (r view) state() contest.Seen {
	return r.Play.(contest.Seen)
}

func (r view) Stage() string {
	state := r.state()
	return fmt.Sprint(state.Own.Picked, state.Own.Contending, state.Replays, state.Waits)
}

// Cast changes when someone leaves or is removed in mid-column.
func (r view) Cast() string {
	return strconv.Itoa(r.state().Left)
}

func costOfLeaving(r *parts.Room, t *text.Room) string {
	switch state := (view{r}).state(); {
	case !state.Own.Contending || state.Left <= state.Places:
		return ""
	case state.AbsenceLoses && r.Chances.Get(r.Me.Seat) == 0:
		return t.Host.LeavesOut
	}
	return t.Host.LeavesDrawn
}

func phone(r *parts.Room) parts.Screen {
	switch r.Phase {
	case room.Picking, room.Tally:
		return phonePicking{view{r}}
	case room.Reveal:
		return phoneReveal{view{r}}
	}
	return phoneChosen{view{r}}
}

func big(r *parts.Room) parts.Screen {
	switch r.Phase {
	case room.Picking:
		return bigPicking{view{r}}
	case room.Tally:
		return bigTally{view{r}}
	case room.Reveal:
		return bigReveal{view{r}}
	}
	return bigChosen{view{r}}
}
