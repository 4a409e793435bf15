// Package fograce draws a fog race, in which everyone solves the same fog bridge, and its review.
package fograce

import (
	"fmt"
	"strconv"
	"strings"

	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/fograce"
	"bridge/views/live/parts"
	"bridge/views/stops"
	"bridge/views/text"
	"bridge/views/widget"
)

// Views is the fog race's row in the table of views.
var Views = parts.Kind{
	Of: fograce.Kind, Icon: "fog", Merit: merit, Controls: extendButton, Options: gradeChoice, Summary: parts.PodiumSummary, Phone: phone, Big: big,
	Words: func(t *text.Round) parts.Words { return parts.Words{Name: t.Fog, Hint: t.FogHint, Rule: t.FogRule} },
	Refusals: parts.Sentences{
		puzzle.ErrGrade:       func(t *text.Catalog) string { return t.Room.Errors.Grade },
		puzzle.ErrPencil:      func(t *text.Catalog) string { return t.Stops.NoPencil },
		fograce.ErrNoMoreTime: func(t *text.Catalog) string { return t.Room.Errors.NoMoreTime },
	},
}

// Review is its row among what a host can put on the big screen.
var Review = parts.Board{
	Topic: room.TopicReview,
	Label: func(t *text.Catalog) string { return t.Stops.Race.Review },
	Ready: func(r *parts.Room) bool { return view{r}.race().Review != nil },
	Big:   func(r *parts.Room) parts.Screen { return bigReview{view{r}} },
}

const symbols = widget.DailySymbols + stops.Symbols

type view struct{ *parts.Room }

func phone(r *parts.Room) parts.Screen {
	switch {
	case r.Phase == room.Finished:
		return phoneResult{view{r}}
	case r.Me.Waits:
		return phoneOutside{view{r}}
	}
	return view{r}.ownRace()
}

func (r view) ownRace() parts.Screen {
	switch {
	case r.Phase == room.Countdown:
		return phoneCountdown{r}
	case r.race().Game.Phase().Finished():
		return phoneAwaiting{r}
	}
	return phoneWalking{r}
}

// Stage changes for a host with those who wait to be let in.
func (r view) Stage() string {
	return fmt.Sprint(r.Late)
}

func big(r *parts.Room) parts.Screen {
	if r.Phase == room.Finished {
		return bigResult{view{r}}
	}
	return bigRace{view{r}}
}

func (r view) grade(t *text.Catalog) string {
	return t.Daily.Grades[fograce.GradeOf(r.Round)]
}

func (r view) race() fograce.Seen {
	seen, _ := r.Play.(fograce.Seen)
	return seen
}

// ranking is the rule that this race is placed by.
func (r view) ranking(t *text.Catalog) string {
	if r.race().Early {
		return t.Stops.Race.EarlyRanking
	}
	return t.Stops.Race.Ranking
}

// merit says what a fog race ranks before time.
func merit(score room.Score) string {
	run := fograce.RunOf(score)
	return strings.TrimSpace(strings.Repeat("🟩", run.Solved) + strings.Repeat("🟨", run.Hinted) + strings.Repeat("🟥", run.Fallen) + " " + parts.TimeAcross(score, run.Time))
}

// showStep is the value of a button that takes the review to a step.
func showStep(step int) string {
	return room.TopicReview.String() + ":" + strconv.Itoa(step)
}
