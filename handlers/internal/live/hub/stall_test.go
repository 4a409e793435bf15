package hub

import (
	"testing"
	"time"

	"bridge/domain/room"
	"bridge/domain/room/contest"
)

// stall tells a room's clock that it was last read that long ago, once it is watching the deadline.
func (w *world) stall(c *clock, span time.Duration) {
	eventually(w.t, "the vigil", func() bool {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if c.watched != 0 {
			w.pass(room.Millis(span.Milliseconds()))
			c.readAt = c.readAt.Add(-span)
		}
		return c.watched != 0
	})
}

// The process tests stop a real process.
func TestAShortStallThatReachesADeadlineDecidesNothing(t *testing.T) {
	t.Parallel()
	for name, left := range map[string]room.Millis{"across it": 600, "up to it": 1250} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			v := w.open(w.hub(), "a b c")
			pick := press(v.do(press(v.host(room.Start, contest.Survival), "b")), "a")
			w.pass(contest.PickTime - left)
			w.stall(v.follower().clock, 1200*time.Millisecond)
			v.do(pick)
			equal(t, "the time left", v.timeLeft(), contest.PickTime)
		})
	}
}

func TestAShortStallThatEndsInTimeRestartsNoClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b c")
	v.host(room.Start, contest.Survival)
	w.pass(contest.PickTime - 2000)
	w.stall(v.follower().clock, 500*time.Millisecond)
	equal(t, "the time left", v.timeLeft(), 1500)
}
