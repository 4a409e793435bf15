package hub

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
	"bridge/handlers/internal/live/broker"
)

func (v visit) follower() *follower {
	return v.hub.followers.find(v.code)
}

func (v visit) timeLeft() room.Millis {
	state := v.look()
	return state.Deadline() - state.Now()
}

func (v visit) roster() string {
	var names []string
	for _, player := range v.look().Players() {
		names = append(names, player.Name)
	}
	return strings.Join(names, " ")
}

func (v visit) awaitBroker() {
	eventually(v.t, "the broker to be back", func() bool { return v.lookError() == nil })
}

func TestAPostThatChangesNothingIsNotStored(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b")
	lock := room.Event{Verb: room.Lock, By: id("teacher"), Ticket: v.look().HostTicket(), On: true}
	leave := room.Event{Verb: room.Leave, By: id("b")}
	v.do(leave)
	version := v.do(lock).Version
	for _, again := range []room.Event{joining("a"), leave, lock, {Verb: room.Leave, By: id("stranger")}} {
		w.pass(1000)
		equal(t, "the version", v.do(again).Version, version)
	}
	head, err := v.follower().log.Head()
	must(t, err)
	equal(t, "the last entry", head, version)
}

func TestAReplicaThatIsBehindStoresWhatOnlySeemsNoChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "a")
	deaf := v.through(w.hub())
	deaf.look()
	deaf.follower().unfollow()
	v.do(room.Event{Verb: room.Leave, By: id("a")})
	deaf.do(joining("a"))
	equal(t, "the roster", v.roster(), "a")
}

// The process tests stop a real process. Here the room's clock is told that it was last read long ago.
func TestAPauseGivesTheTimeBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b c")
	picked := v.do(press(v.host(room.Start, contest.Survival), "b")) // With no pick at all, the column would be played again anyway.
	pick, c := press(picked, "a"), v.follower().clock
	c.mutex.Lock()
	w.pass(11_000)
	c.readAt = c.readAt.Add(-11 * time.Second)
	c.mutex.Unlock()
	equal(t, "the picks", v.do(pick).contest().Picked, 2)
	equal(t, "the time left", v.timeLeft(), contest.PickTime)
}

func TestAClockSetBackFreezesNoRound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir = t.TempDir()
	v := w.open(w.hub(), "a")
	v.host(room.Start, race.Kind)
	w.pass(1000)
	v.look()
	w.pass(-3_600_000)
	equal(t, "the countdown", v.timeLeft(), course.CountdownTime-1000)
	must(t, v.hub.Close())
	v = v.through(w.hub())
	equal(t, "the countdown after a restart", v.timeLeft(), course.CountdownTime)
	w.pass(course.CountdownTime)
	equal(t, "the phase", v.look().Phase(), room.Racing)
}

func TestAReadThatFindsNothingRestartsNoOtherRoomsClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	h := w.hub()
	playing, other := w.open(h, "a b"), w.open(h, "")
	playing.host(room.Start, contest.Survival)
	w.pass(contest.PickTime - 1000)
	failsWith(t, "the read", other.follower().reach(1000), broker.ErrBrokenRead)
	equal(t, "the time left", playing.timeLeft(), 1000)
}

func TestAReplicaThatIsAheadOfTheLogReloadsIt(t *testing.T) {
	t.Parallel()
	// The others write fewer entries than were lost, as many, and more.
	for _, others := range []string{"", "e", "e f", "e f h"} {
		t.Run(others, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			nats := w.useNATS()
			v := w.open(w.hub(), "a b")
			loseTail := nats.snapshot()
			v.awaitBroker()
			v.do(joining("c"))
			v.do(joining("d"))
			loseTail()
			fresh := v.through(w.hub())
			for name := range strings.FieldsSeq(others) {
				fresh.do(joining(name))
			}
			eventually(t, "the reconnection", func() bool { _, err := v.hub.Storage(); return err == nil })
			v.do(joining("g"))
			want := strings.Join(strings.Fields("a b "+others+" g"), " ")
			equal(t, "the running replica's roster", v.roster(), want)
			equal(t, "a fresh replica's", fresh.roster(), want)
		})
	}
}

func TestAfterATotalLossARoundIsSoonNotFound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nats := w.useNATS()
	loseAll := nats.snapshot()
	v := w.open(w.hub(), "a b c d e f g h")
	pick, screen := press(v.host(room.Start, contest.Survival), "a"), v.watch(Viewer{Screen: true})
	loseAll()
	w.pass(contest.PickTime)
	eventually(t, "the room to be gone", func() bool { return errors.Is(v.try(pick), ErrNotFound) })
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	context.AfterFunc(ctx, screen.Close)
	var err error
	for err == nil {
		_, err = screen.Next()
	}
	failsWith(t, "the stream", err, ErrNotFound)
	equal(t, "the log is still empty", v.hub.conn.lacks(v.code), true)
}
