package rooms

import (
	"fmt"
	"testing"

	"bridge/domain/fog"
	"bridge/domain/room"
)

func (v visit) start(kind room.Kind, options room.Options) *State {
	v.t.Helper()
	return v.do(room.Event{Verb: room.Start, By: id("teacher"), Ticket: v.look().HostTicket(), Kind: kind, Options: options})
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
	v.start(room.Fog, room.Options{Grade: fog.Hard})
	w.pass(room.CountdownTime)
	v.host(room.AddTime, 0)
	w.pass(20_000)
	v.do(room.Event{Verb: room.Hint, By: id("a"), Ticket: v.look().PlayTicket(id("a"))})
	shown := func(state *State) string {
		sight, _ := state.Sight(id("a"))
		game, _ := state.Game(id("a"))
		return fmt.Sprint(sight, game, state.Round(), state.Deadline()-state.Now(), state.Now()-state.RaceBegan())
	}
	before := v.do(press(v.look(), "a"))
	equal(t, "the time left", before.Deadline()-before.Now(), room.FogTime(fog.Hard)+room.ExtraTime-20_000)
	want := shown(before)
	equal(t, "the race", shown(w.restart(v, 71_000).look()), want)
}

func TestAPacedRoundSurvivesARestartAndSoDoesItsResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir = t.TempDir()
	v := w.open(w.hub(), "a b c d")
	options := room.Options{Winners: 2, Stake: "치킨", Paced: true}
	v.start(room.Survival, options)
	v.do(press(v.look(), "a"))
	v.do(press(v.look(), "b"))
	v = w.restart(v, 600_000)
	equal(t, "the options", v.look().Round().Options, options)
	equal(t, "it waits with both picks", v.look().Contest().Waits && v.look().Contest().Picked == 2, true)
	v.do(room.Event{Verb: room.ClosePicks, By: id("teacher"), Ticket: v.look().PlayTicket(room.Identity{})})
	w.pass(room.TallyTime)
	result := fmt.Sprint(v.host(room.End, 0).Result())
	v.host(room.Start, room.Race)
	again := w.restart(v, 0).look().Result()
	equal(t, "the result from the checkpoint", fmt.Sprint(again), result)
	equal(t, "the chosen", len(again.Chosen()), 2)
}
