// Package race draws a race, in which everyone plays the ordinary game on a bridge of their own.
package race

import (
	"bridge/domain/room"
	"bridge/views/internal/live/parts"
	"bridge/views/text"
)

// Views is the race's row in the table of views.
var Views = parts.Kind{
	Icon: "dare", Options: lengthChoice, Summary: parts.PodiumSummary, Phone: phone, Big: big,
	Words: func(t *text.Round) parts.Words { return parts.Words{Name: t.Race, Hint: t.RaceHint, Rule: t.RaceRule} },
}

type view struct{ *parts.Room }

func phone(r *parts.Room) parts.Screen {
	switch {
	case r.State.Phase() == room.Finished:
		return phoneRaceResult{view{r}}
	case r.State.Phase() == room.Countdown:
		return phoneCountdown{view{r}}
	case r.Me.Game.Phase.Finished():
		return phoneAwaitingRacers{view{r}}
	}
	return phoneRacing{view{r}}
}

func big(r *parts.Room) parts.Screen {
	if r.State.Phase() == room.Finished {
		return bigRaceResult{view{r}}
	}
	return bigRace{view{r}}
}
