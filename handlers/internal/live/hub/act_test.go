package hub

import (
	"testing"

	"bridge/domain/room"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

func (v visit) entriesAfter(version uint64) int {
	entries, err := v.follower().log.After(version)
	must(v.t, err)
	return len(entries)
}

func (w *world) race(v visit) *State {
	v.host(room.Start, race.Kind)
	w.pass(course.CountdownTime)
	return v.look()
}

func TestAStepThatIsNotDeliveredIsReadAndCountsOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "a")
	racing := w.race(v)
	v.follower().unfollow()
	game := v.do(press(racing, "a")).game("a")
	equal(t, "the columns stepped on", len(game.Steps()), 1)
	equal(t, "the entries", v.entriesAfter(racing.Version), 1)
	equal(t, "the game on another replica", v.through(w.hub()).look().game("a"), game)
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
	game := v.look().game("a")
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
