package hub

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"weak"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
	"bridge/handlers/internal/store/format"
)

func TestTheBrokerStartsWithTheFirstRoom(t *testing.T) {
	w := newWorld(t)
	w.settings.RoomsDir = filepath.Join(t.TempDir(), "rooms")
	before := runtime.NumGoroutine()
	h := w.hub()
	_, err := os.Stat(w.settings.RoomsDir)
	failsWith(t, "looking for the folder", err, os.ErrNotExist)
	equal(t, "a goroutine was started", runtime.NumGoroutine() > before, false)
	w.open(h, "")
	_, err = os.Stat(w.settings.RoomsDir)
	must(t, err)
}

func TestWithRoomsOffNoBrokerStarts(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.Rooms = "off"
	h := w.hub()
	_, err := h.Open(t.Context(), Opener{ID: id("a")}, false)
	failsWith(t, "opening", err, ErrNotFound)
	equal(t, "the broker", h.conn.broker.Load(), nil)
}

func TestARefusalComesWithTheRoomAndLeavesNoEntry(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	before := v.look()
	state, err := v.hub.Act(t.Context(), v.code, room.Event{Verb: room.Join, By: id("b"), Name: "A"})
	failsWith(t, "a taken name", err, room.ErrNameTaken)
	equal(t, "the state", state, before)
	equal(t, "the next entry's number", v.do(joining("b")).Version, before.Version+1)
}

func TestAnUnknownOrClosedRoomIsNotFound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v, other := w.open(w.hub(), "a"), w.hub()
	_, err := v.hub.Look(t.Context(), "12345678")
	failsWith(t, "an unknown code", err, ErrNotFound)
	watcher := v.through(other).watch(Viewer{})
	equal(t, "the phase", v.do(room.Event{Verb: room.Leave, By: id("teacher")}).Phase(), room.Closed)
	for _, h := range []*Hub{v.hub, other, w.hub()} {
		failsWith(t, "looking", v.through(h).lookError(), ErrNotFound)
		failsWith(t, "joining", v.through(h).try(joining("b")), ErrNotFound)
	}
	_, err = watcher.Next()
	failsWith(t, "the other replica's stream", err, ErrNotFound)
}

func TestDeadlinesFollowTheInjectedClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	early := press(v.host(room.Start, race.Kind), "a")
	w.pass(course.CountdownTime - 1)
	failsWith(t, "a move in the countdown", v.try(early), domain.ErrNotNow)
	w.pass(1)
	equal(t, "the phase on the next act", v.do(early).Phase(), room.Racing)
	w.pass(60_000)
	equal(t, "the phase on the next look", v.look().Phase(), room.Finished)
	w.pass(room.Lifetime)
	failsWith(t, "looking after 12 hours", v.lookError(), ErrNotFound)
}

func TestARoundEndsWithNoOneAsking(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b")
	v.host(room.Start, contest.Coffee)
	w.pass(contest.PickTime)
	eventually(t, "the reveal", func() bool { return v.hub.followers.find(v.code).state.Load().Phase() == room.Reveal })
}

func TestEachRoundGetsASeedOfItsOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	seeds := map[room.Seed]bool{{}: true, v.look().Checkpoint().Seed: true}
	for range 2 {
		v.host(room.Start, race.Kind)
		seeds[v.host(room.End, nil).Checkpoint().Seed] = true
	}
	equal(t, "the seeds of none, the room and two rounds", len(seeds), 4)
}

func TestEveryByteOfASeedIsDrawn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	log := v.hub.followers.find(v.code).log
	var drawn room.Seed
	for range 4 {
		entries, err := log.After(v.host(room.Start, race.Kind).Version - 2)
		must(t, err)
		start, err := format.RoomEvent.Decode(entries[len(entries)-1].Data)
		must(t, err)
		for i, b := range start.Seed {
			drawn[i] |= b
		}
		v.host(room.End, nil)
	}
	equal(t, "the first byte that was 0 in every round", slices.Index(drawn[:], 0), -1)
}

func TestAPressOutwaitsABrokersStumble(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nats := w.useNATS()
	v := w.open(w.hub(), "a")
	nats.Shutdown()
	_, err := v.hub.followers.find(v.code).log.Head() // From here on, an attempt fails at once.
	failsWith(t, "asking the broker", err, ErrUnavailable)
	joined := make(chan error)
	go func() { joined <- v.try(joining("b")) }()
	eventually(t, "an attempt to fail", func() bool { return strings.Contains(w.log(), "out of service") })
	nats.start()
	must(t, <-joined)
	equal(t, "the players", v.look().Headcount(), 2)
}

func TestOfOnePostSentManyTimesToTwoReplicasOneActs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	replicas := []*Hub{w.hub(), w.hub()}
	v := w.open(replicas[0], "a")
	v.host(room.Start, race.Kind)
	w.pass(course.CountdownTime)
	for range 20 {
		e, accepted := press(v.look(), "a"), atomic.Int32{}
		var posting sync.WaitGroup
		for i := range 6 {
			posting.Go(func() {
				if err := v.through(replicas[i%2]).try(e); err != nil {
					failsWith(t, "a repeat", err, room.ErrStale)
					return
				}
				accepted.Add(1)
			})
		}
		posting.Wait()
		equal(t, "how many were accepted", accepted.Load(), 1)
	}
	equal(t, "a second replica's first code is the first's", w.open(replicas[1], "").code == v.code, false)
}

func describe(state *State) string {
	return fmt.Sprint(state.Version, state.Phase(), state.Deadline(), state.Players(), state.SeenBy(room.Viewer{Screen: true}).Play, state.Results())
}

func TestAReplicaThatMissesEntriesReadsThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v, deaf := w.open(w.hub(), "a"), w.hub()
	v.through(deaf).look()
	f := deaf.followers.find(v.code)
	f.unfollow()
	v.do(joining("b"))
	equal(t, "the room on a look", describe(v.through(deaf).look()), describe(v.look()))
	pick := press(v.host(room.Start, contest.Coffee), "a")
	equal(t, "picks after a form of a round that it had not seen", v.through(deaf).do(pick).contest().Picked, 1)

	v.do(joining("c"))
	stop, err := f.log.Follow(f.deliver)
	must(t, err)
	defer stop()
	_, _ = f.log.Head() // The subscription has reached the server by the reply.
	v.do(joining("d"))
	eventually(t, "the gap to be filled", func() bool { return f.state.Load().Headcount() == 4 })
}

func TestANewReplicaReadsOnlyTheLastRound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nats := w.useNATS()
	v := w.open(w.hub(), "a b")
	for range 5 {
		v.host(room.Start, race.Kind)
		w.pass(course.CountdownTime)
		for state, i := v.look(), 0; i < 40; i++ {
			state = v.do(press(state, "a"))
		}
		v.host(room.End, nil)
	}
	want := describe(v.look())
	must(t, v.hub.Close())
	before, _ := nats.Varz(nil)
	equal(t, "the room", describe(v.through(w.hub()).look()), want)
	if after, _ := nats.Varz(nil); after.InMsgs-before.InMsgs > 120 {
		t.Errorf("%d messages were sent to read a round of 43 events", after.InMsgs-before.InMsgs)
	}
}

func TestAnEmbeddedRestartKeepsTheRoomAndRestartsItsClock(t *testing.T) {
	t.Parallel()
	for _, down := range []room.Millis{1000, 60_000} {
		w := newWorld(t)
		w.settings.RoomsDir = t.TempDir()
		v := w.open(w.hub(), "a b")
		v.do(press(v.host(room.Start, contest.Survival), "a"))
		must(t, v.hub.Close())
		w.pass(down)
		state := v.through(w.hub()).look()
		equal(t, "the picks", state.contest().Picked, 1)
		equal(t, "the deadline", state.Deadline(), room.Instant(w.now().UnixMilli())+contest.PickTime)
	}
}

func TestANewReplicaRestartsTheClockOnlyOfARoundThatNoOneFollowed(t *testing.T) {
	t.Parallel()
	for unwatched, left := range map[room.Millis]room.Millis{4000: contest.PickTime - 4000, 60_000: contest.PickTime} {
		w := newWorld(t)
		w.useNATS()
		v := w.open(w.hub(), "a b")
		v.host(room.Start, contest.Survival)
		must(t, v.hub.Close())
		w.pass(unwatched)
		equal(t, "the time left to pick", v.through(w.hub()).look().Deadline()-room.Instant(w.now().UnixMilli()), left)
	}
}

func TestAnOutageIsNeverNoSuchRoomAndCostsNoPick(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nats := w.useNATS()
	v := w.open(w.hub(), "철수 b")
	pick, screen := press(v.host(room.Start, contest.Coffee), "철수"), v.watch(Viewer{Screen: true})
	nats.Shutdown()
	w.pass(3 * contest.PickTime)
	var asking sync.WaitGroup
	asking.Go(func() { failsWith(t, "a look", v.lookError(), ErrUnavailable) })
	asking.Go(func() { failsWith(t, "a pick", v.try(pick), ErrUnavailable) })
	asking.Go(func() { failsWith(t, "a look on a new replica", v.through(w.hub()).lookError(), ErrUnavailable) })
	asking.Go(func() {
		_, err := v.hub.Open(t.Context(), Opener{ID: id("a")}, true)
		failsWith(t, "opening", err, ErrUnavailable)
	})
	asking.Wait()
	equal(t, "heartbeats are paused", screen.feed.stale.Load(), true)

	nats.start()
	eventually(t, "the pick to be taken", func() bool { return v.try(pick) == nil })
	state := await(t, screen, func(s *State) bool { return s.contest().Picked == 1 })
	equal(t, "the deadline", state.Deadline(), room.Instant(w.now().UnixMilli())+contest.PickTime)
	if text := w.log(); !strings.Contains(text, "out of service") || strings.Contains(text, "철수") {
		t.Errorf("logged %q; want the outage, and no name", text)
	}
}

func TestOnlyAnEmbeddedReplicaThatNeverHadARoomSaysWhatToSet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "")
	v.do(room.Event{Verb: room.Leave, By: id("teacher")})
	v.hub.Missed(v.code)
	w.settings.RoomsDir = t.TempDir()
	second := w.hub()
	w.useNATS()
	w.hub().Missed(v.code)
	equal(t, "the log after a closed room, and with NATS", w.log(), "")
	second.Missed(v.code)
	second.Missed(v.code)
	equal(t, "how often the setting is named", strings.Count(w.log(), "BRIDGE_ROOMS"), 1)
}

func TestOldRoomsAreDeletedAtTheNextStartWithNoOneAsking(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir, w.limits.Retention = t.TempDir(), 2*time.Second
	v := w.open(w.hub(), "철수")
	must(t, v.hub.Close())
	stored := func() (found bool) {
		files, _ := filepath.Glob(filepath.Join(w.settings.RoomsDir, "jetstream/*/streams/*/msgs/*"))
		for _, file := range files {
			content, _ := os.ReadFile(file) // It may have gone meanwhile.
			found = found || strings.Contains(string(content), "secret."+string(v.code))
		}
		return found
	}
	equal(t, "the room's secret is stored", stored(), true)
	w.hub()
	eventually(t, "the secret to be deleted", func() bool { return !stored() })
	lifetime := time.Duration(room.Lifetime) * time.Millisecond
	equal(t, "the default is within 12 to 23 hours", lifetime < DefaultLimits.Retention && DefaultLimits.Retention <= 23*time.Hour, true)
}

func TestClosedRoomsLeaveNoGoroutineAndNoMemory(t *testing.T) {
	w := newWorld(t)
	w.settings.RoomsDir = t.TempDir()
	atStart := runtime.NumGoroutine()
	h := w.hub()
	w.open(h, "").do(room.Event{Verb: room.Leave, By: id("teacher")})
	withBroker := runtime.NumGoroutine()
	var kept []weak.Pointer[follower]
	for range 15 {
		v := w.open(h, "a b c")
		v.host(room.Start, race.Kind)
		watcher, err := h.Watch(t.Context(), v.code, Viewer{ID: id("a")})
		must(t, err)
		watcher.Close()
		kept = append(kept, weak.Make(h.followers.find(v.code)))
	}
	w.pass(room.Lifetime)
	eventually(t, "the rooms' goroutines to end", func() bool { return h.followers.count() == 0 && runtime.NumGoroutine() <= withBroker })
	eventually(t, "the rooms to be collected", func() bool {
		runtime.GC()
		return !slices.ContainsFunc(kept, func(f weak.Pointer[follower]) bool { return f.Value() != nil })
	})
	w.open(h, "a")
	must(t, h.Close())
	eventually(t, "the broker's goroutines to end", func() bool { return runtime.NumGoroutine() <= atStart })
}

func TestAMemoIsDrawnOnceForAStateAndKey(t *testing.T) {
	t.Parallel()
	var state State
	var drawn atomic.Int32
	var asking sync.WaitGroup
	for i := range 20 {
		asking.Go(func() {
			equal(t, "the memo", Memo(&state, i%2, func() int { drawn.Add(1); return i % 2 }), i%2)
		})
	}
	asking.Wait()
	equal(t, "the drawings", drawn.Load(), 2)
}
