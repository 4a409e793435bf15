// Package fograce draws a fog race, in which everyone solves the same fog bridge, and its review.
package fograce

import (
	"slices"
	"strconv"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/views/internal/live/parts"
	"bridge/views/internal/stops"
	"bridge/views/internal/widget"
	"bridge/views/text"
)

// Views is the fog race's row in the table of views.
var Views = parts.Kind{
	Icon: "fog", Options: gradeChoice, Summary: parts.PodiumSummary, Phone: phone, Big: big,
	Words: func(t *text.Round) parts.Words { return parts.Words{Name: t.Fog, Hint: t.FogHint, Rule: t.FogRule} },
}

// Review is its row among what a host can put on the big screen.
var Review = parts.Board{
	Topic: room.TopicReview,
	Label: func(t *text.Catalog) string { return t.Stops.Race.Review },
	Ready: func(r *parts.Room) bool { _, over := r.State.Review(); return over },
	Big:   func(r *parts.Room) parts.Screen { return bigReview{view{r}} },
}

const symbols = widget.DailySymbols + stops.Symbols

type view struct{ *parts.Room }

func phone(r *parts.Room) parts.Screen {
	switch {
	case r.State.Phase() == room.Finished:
		return phoneResult{view{r}}
	case r.State.Phase() == room.Countdown:
		return phoneCountdown{view{r}}
	case r.Me.Game.Phase.Finished():
		return phoneAwaiting{view{r}}
	}
	return phoneWalking{view{r}}
}

func big(r *parts.Room) parts.Screen {
	if r.State.Phase() == room.Finished {
		return bigResult{view{r}}
	}
	return bigRace{view{r}}
}

func (r view) grade(t *text.Catalog) string {
	return t.Daily.Grades[r.State.Round().Grade]
}

// across counts those who have crossed, and all who take part.
func (r view) across() (crossed, walkers int) {
	all := r.State.Walkers()
	walkers = len(all)
	return len(slices.DeleteFunc(all, func(w room.Walker) bool { return w.Phase != domain.Crossed })), walkers
}

// showStep is the value of a button that takes the review to a step.
func showStep(step int) string {
	return room.TopicReview.String() + ":" + strconv.Itoa(step)
}
