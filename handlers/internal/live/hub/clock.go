package hub

import (
	"sync"
	"time"

	"bridge/domain/room"
)

// longestGap is the most real time that may pass between two readings of a room's clock. Its follower
// takes one every checkInterval, so a longer gap means that the process or the machine stood still.
const longestGap = 2 * checkInterval

// longestStall is the same for a gap that reaches the deadline being watched. Presses that were made in time
// may still be waiting behind it.
const longestStall = 250 * time.Millisecond

// clock is one room's time. It is the hub's, except that it runs on from where it was when that is set back.
type clock struct {
	source func() room.Instant

	mutex       sync.Mutex
	latest      room.Instant // Of all readings, and of the room's events.
	ahead       room.Millis  // Of the source.
	readAt      time.Time    // By the system's own clock.
	watched     room.Instant // The deadline for which it is being read often, or 0.
	interrupted room.Instant // When players last could not act.
}

func (c *clock) now() room.Instant {
	now, _ := c.read()
	return now
}

// read notices a pause for whoever wakes first, be that a press or a deadline.
func (c *clock) read() (now, interrupted room.Instant) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	source := c.source()
	c.ahead = max(c.ahead, c.latest-source)
	c.latest = source + c.ahead
	if c.wakes(time.Now()) {
		c.interrupted = c.latest
	}
	return c.latest, c.interrupted
}

// wakes asks the wall clock too, since the monotonic one may stand still while a laptop sleeps.
func (c *clock) wakes(at time.Time) bool {
	gap := max(at.Sub(c.readAt), at.Round(0).Sub(c.readAt))
	paused := !c.readAt.IsZero() && gap > c.allowedGap()
	c.readAt = at
	return paused
}

func (c *clock) allowedGap() time.Duration {
	if c.watched != 0 && c.latest >= c.watched-room.Millis(longestStall.Milliseconds()) {
		return longestStall
	}
	return longestGap
}

func (c *clock) watch(deadline room.Instant) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.watched = deadline
}

// witness keeps the clock from running behind an event, which an earlier run or another replica may have stamped.
func (c *clock) witness(at room.Instant) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.latest = max(c.latest, at)
}

// interrupt notes that players could not act until now.
func (c *clock) interrupt() {
	now := c.now()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.interrupted = max(c.interrupted, now)
}
