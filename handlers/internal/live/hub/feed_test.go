package hub

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

// stage is an audience with no broker behind it, so that it can run on synctest's exact clock.
type stage struct {
	*audience
	t     *testing.T
	began time.Time
}

func newStage(t *testing.T) *stage {
	s := &stage{audience: newAudience(new(atomic.Pointer[State]), DefaultLimits), t: t, began: time.Now()}
	s.state.Store(&State{})
	s.apply(room.Event{Verb: room.Open, By: id("teacher"), On: true})
	return s
}

func (s *stage) apply(e room.Event) {
	state := s.state.Load()
	next, err := state.Apply(e)
	must(s.t, err)
	s.state.Store(&State{Room: next, Version: state.Version + 1})
	s.notify()
	synctest.Wait()
}

// joinEvery has that many join, each after a pause.
func (s *stage) joinEvery(pause time.Duration, count int) {
	for range count {
		time.Sleep(pause)
		s.apply(joining(fmt.Sprint("p", s.state.Load().Version)))
	}
}

// record notes each push as "milliseconds:headcount", and a heartbeat as "milliseconds:-", until it is asked for them.
func (s *stage) record(viewer Viewer, reading time.Duration) (pushes func() string) {
	ctx, stop := context.WithCancel(s.t.Context())
	watcher, err := s.admit(ctx, ctx, viewer)
	must(s.t, err)
	noted := make(chan string)
	go func() {
		var notes []string
		for state, err := watcher.Next(); err == nil; state, err = watcher.Next() {
			notes = append(notes, fmt.Sprint(time.Since(s.began).Milliseconds(), ":", headcount(state)))
			time.Sleep(reading)
		}
		watcher.Close()
		noted <- fmt.Sprint(notes)
	}()
	synctest.Wait()
	return func() string { stop(); return <-noted }
}

func headcount(state *State) any {
	if state == nil {
		return "-"
	}
	return state.Headcount()
}

func TestAScreenGetsTenPushesASecondAndAPhoneOne(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t)
		screen, phone := s.record(Viewer{Screen: true}, 0), s.record(Viewer{}, 0)
		s.joinEvery(30*time.Millisecond, 9)
		time.Sleep(3 * time.Second)
		equal(t, "the screen's pushes", screen(), "[0:0 30:1 130:4 230:7 330:9 1830:-]")
		equal(t, "the phone's pushes", phone(), "[0:0 30:1 1030:9 2530:-]")
	})
}

func TestAPhoneGetsANewPhaseAtOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t)
		phone := s.record(Viewer{}, 0)
		s.joinEvery(10*time.Millisecond, 3)
		s.apply(room.Event{Verb: room.Start, By: id("teacher"), Ticket: s.state.Load().HostTicket(), Round: room.Round{Kind: contest.Coffee}})
		time.Sleep(2 * time.Second)
		equal(t, "the phone's pushes", phone(), "[0:0 10:1 30:3 1530:-]")
	})
}

func TestARacersPhoneIsPushedToOnlyAsOftenAsItMustHearSomething(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t)
		s.apply(joining("a"))
		s.apply(room.Event{Verb: room.Start, By: id("teacher"), Ticket: s.state.Load().HostTicket(), Round: room.Round{Kind: race.Kind, Length: 3}})
		s.apply(s.state.Load().Expiry(course.CountdownTime))
		phone := s.record(Viewer{}, 0)
		s.joinEvery(400*time.Millisecond, 9)
		equal(t, "the phone's pushes", phone(), "[0:1 400:2 1900:5 3400:9]")
	})
}

func TestASlowReaderSkipsToTheNewestAndDelaysNoOne(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t)
		slow, quick := s.record(Viewer{Screen: true}, 700*time.Millisecond), s.record(Viewer{Screen: true}, 0)
		s.joinEvery(200*time.Millisecond, 4)
		time.Sleep(time.Second)
		equal(t, "the quick reader's pushes", quick(), "[0:0 200:1 400:2 600:3 800:4]")
		equal(t, "the slow reader's pushes", slow(), "[0:0 700:3 1400:4]")
	})
}

func TestHeartbeatsPauseWhileTheBrokerIsAway(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t)
		phone := s.record(Viewer{}, 0)
		s.setStale(true)
		time.Sleep(4 * time.Second)
		s.setStale(false)
		time.Sleep(time.Second)
		equal(t, "the phone's pushes", phone(), "[0:0 4500:-]")
	})
}

func TestEndStreamsEndsWatchersAndNothingElse(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	watcher := v.watch(Viewer{ID: id("a")})
	await(t, watcher, func(*State) bool { return true })
	v.hub.EndStreams()
	_, err := watcher.Next()
	failsWith(t, "the stream", err, ErrUnavailable)
	v.do(joining("b"))
}
