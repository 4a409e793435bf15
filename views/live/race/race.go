// Package race draws a race, in which everyone plays the ordinary game on a bridge of their own.
package race

import (
	"bridge/domain/room"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
	"bridge/views/live/parts"
	"bridge/views/text"
)

// Views is the race's row in the table of views.
var Views = parts.Kind{
	Of: race.Kind, Icon: "dare", Options: lengthChoice, Summary: parts.PodiumSummary, Phone: phone, Big: big,
	Words:    func(t *text.Round) parts.Words { return parts.Words{Name: t.Race, Hint: t.RaceHint, Rule: t.RaceRule} },
	Merit:    func(score room.Score) string { return parts.TimeAcross(score, race.RunOf(score).Time) },
	Refusals: parts.Sentences{course.ErrTooEarly: func(t *text.Catalog) string { return t.Room.Errors.TooEarly }},
}

type view struct{ *parts.Room }

func (r view) race() race.Seen {
	seen, _ := r.Play.(race.Seen)
	return seen
}

func phone(r *parts.Room) parts.Screen {
	switch {
	case r.Phase == room.Finished:
		return phoneRaceResult{view{r}}
	case r.Phase == room.Countdown:
		return phoneCountdown{view{r}}
	case (view{r}).race().Own.Phase.Finished():
		return phoneAwaitingRacers{view{r}}
	}
	return phoneRacing{view{r}}
}

func big(r *parts.Room) parts.Screen {
	if r.Phase == room.Finished {
		return bigRaceResult{view{r}}
	}
	return bigRace{view{r}}
}
