package hub

import (
	"fmt"
	"testing"

	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/fograce"
	"bridge/domain/room/race"
)

func (v visit) start(round room.Round) *State {
	v.t.Helper()
	return v.do(room.Event{Verb: room.Start, By: id("teacher"), Ticket: v.look().HostTicket(), Round: round})
}

// restart stops the only replica for a while, and starts another on its folder.
func (w *world) restart(v visit, outage room.Millis) visit {
	must(w.t, v.hub.Close())
	w.pass(outage)
	return v.through(w.hub())
}

func TestAFogRaceSurvivesARestartWithItsBridgeAndItsTime(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir = t.TempDir()
	v := w.open(w.hub(), "a b")
	v.start(room.Round{Kind: fograce.Kind, Setup: fograce.Setup{Grade: puzzle.Hard}})
	w.pass(course.CountdownTime)
	v.host(room.AddTime, nil)
	w.pass(20_000)
	v.do(room.Event{Verb: room.Hint, By: id("a"), Ticket: v.look().PlayTicket(id("a"))})
	shown := func(state *State) string {
		own := state.seenBy("a").Play.(fograce.Seen)
		return fmt.Sprint(*own.Sight, *own.Game, state.Round(), state.Deadline()-state.Now())
	}
	before := v.do(press(v.look(), "a"))
	equal(t, "the time left", before.Deadline()-before.Now(), fograce.Times[puzzle.Hard]+fograce.ExtraTime-20_000)
	want := shown(before)
	equal(t, "the race", shown(w.restart(v, 71_000).look()), want)
}

func TestAPacedRoundSurvivesARestartAndSoDoesItsResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir = t.TempDir()
	v := w.open(w.hub(), "a b c d")
	options := room.Stakes{Winners: 2, Stake: "치킨", Paced: true}
	v.start(room.Round{Kind: contest.Survival, Stakes: options})
	v.do(press(v.look(), "a"))
	v.do(press(v.look(), "b"))
	v = w.restart(v, 600_000)
	equal(t, "the options", v.look().Round().Stakes, options)
	equal(t, "it waits with both picks", v.look().contest().Waits && v.look().contest().Picked == 2, true)
	v.do(room.Event{Verb: room.ClosePicks, By: id("teacher"), Ticket: v.look().PlayTicket(room.Identity{})})
	w.pass(contest.TallyTime)
	result := fmt.Sprint(v.host(room.End, nil).seenBy("a").Result())
	v.host(room.Start, race.Kind)
	again := w.restart(v, 0).look().seenBy("a").Result()
	equal(t, "the result from the checkpoint", fmt.Sprint(again), result)
	equal(t, "the chosen", len(again.Chosen()), 2)
}

func TestAnOutageTakesNoneOfTheThinkingBeforeIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	v.start(room.Round{Kind: fograce.Kind, Setup: fograce.Setup{Grade: puzzle.Hard}})
	w.pass(course.CountdownTime)
	silentSince := v.look().Version
	w.pass(5 * room.Minute)
	eventually(t, "a pulse that no request asked for", func() bool { return v.follower().folded.Load() > silentSince })
	equal(t, "the time left", w.restart(v, 71_000).timeLeft(), fograce.Times[puzzle.Hard]-5*room.Minute)
}

func TestWhoWaitsAndWhoMayTakeOverSurviveARestart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b")
	v.start(room.Round{Kind: fograce.Kind, Setup: fograce.Setup{Grade: puzzle.Hard}})
	v.do(room.Event{Verb: room.HandOver, By: id("teacher"), Ticket: v.do(joining("late")).HostTicket(), Seat: 1})
	w.pass(room.HostPatience)
	_, err := v.hub.Visit(t.Context(), v.code, id("b"))
	must(t, err)
	v = w.restart(v, 71_000)
	equal(t, "the latecomer waits", v.look().seenBy("late").Me.Waits, true)
	equal(t, "the new host sees them", len(v.do(room.Event{Verb: room.TakeOver, By: id("b")}).seenBy("b").Late), 1)
}
