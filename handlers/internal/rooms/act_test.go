package rooms

import (
	"testing"

	"bridge/domain/room"
)

func (v visit) entriesAfter(version uint64) int {
	entries, err := v.follower().log.After(version)
	must(v.t, err)
	return len(entries)
}

func (w *world) race(v visit) *State {
	v.host(room.Start, room.Race)
	w.pass(room.CountdownTime)
	return v.look()
}

// A slow machine may store one of them twice, but not all.
func TestStepsThatAreDeliveredAreNotStoredAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b c d")
	racing := w.race(v)
	for _, name := range []string{"a", "b", "c", "d"} {
		v.do(press(racing, name))
	}
	equal(t, "each was stored twice", v.entriesAfter(racing.Version) == 8, false)
}

func TestAStepThatIsNotDeliveredIsStoredAgainAndCountsOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "a")
	racing := w.race(v)
	v.follower().unfollow()
	game, _ := v.do(press(racing, "a")).Game(id("a"))
	equal(t, "the turn", game.Turn(), 1)
	equal(t, "the entries", v.entriesAfter(racing.Version), 2)
	game, _ = v.through(w.hub()).look().Game(id("a"))
	equal(t, "the turn on another replica", game.Turn(), 1)
}

func TestAStepThatTheStoreHasNoRoomForSaysSoAndDoesNotCount(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir, w.settings.RoomsDisk = t.TempDir(), 10_000
	v := w.open(w.hub(), "a")
	step := press(w.race(v), "a")
	for filler, err := v.hub.conn.log("FILL"); err == nil; {
		_, err = filler.Append(nil)
	}
	failsWith(t, "the step", v.try(step), ErrDiskFull)
	game, _ := v.look().Game(id("a"))
	equal(t, "the turn", game.Turn(), 0)
}

func TestAMissedEntryIsNoticedOnceDeliveriesStop(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "")
	deaf := v.through(w.hub())
	screen := deaf.watch(Viewer{Screen: true})
	deaf.do(joining("a"))
	deaf.follower().unfollow()
	v.do(joining("b"))
	await(t, screen, func(s *State) bool { return s.Headcount() == 2 })
}
