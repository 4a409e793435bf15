package room

import "bridge/domain"

// Instant is a time in milliseconds since 1970.
type Instant int64

// Millis is a span of time.
type Millis = Instant

const (
	second Millis = 1000
	minute        = 60 * second
)

// How long things last.
const (
	CountdownTime = 3 * second
	PickTime      = 10 * second
	TallyTime     = 3 * second
	RevealTime    = 3 * second
	Lifetime      = 12 * 60 * minute

	emptyLifetime = 30 * minute
	hostPatience  = 3 * minute
	raceGrace     = 20 * second
	raceSilence   = 60 * second
	racePerColumn = 30 * second
)

type clock struct {
	opened Instant
	now    Instant // The latest event's time. It never runs back, though the replicas' clocks differ.
	since  Instant // When the phase's clock started. Between rounds, when the host last acted.
	quiet  Millis  // Between the latest event and the one before.
	lost   Millis  // To outages, since the latest race began.
}

func (r Room) at(now Instant) Room {
	r.clock.quiet, r.clock.now = max(0, now-r.clock.now), max(r.clock.now, now)
	return r
}

func (r Room) withClockRestarted() Room {
	r.clock.since = r.clock.now
	return r.revised()
}

// ClockStarted returns when the phase's clock started, or was last restarted.
func (r Room) ClockStarted() Instant {
	return r.clock.since
}

// Deadline returns when the room changes by itself unless someone acts. In a round, that ends the phase.
func (r Room) Deadline() Instant {
	if r.phase.InRound() {
		return min(r.play.deadline(r), r.ClosesAt())
	}
	if r.host.mayIdle() {
		return min(r.clock.since+hostPatience, r.ClosesAt())
	}
	return r.ClosesAt()
}

// ClosesAt returns when the room closes, whatever it is doing.
func (r Room) ClosesAt() Instant {
	if len(r.roster.members) == 0 {
		return r.clock.opened + emptyLifetime
	}
	return r.clock.opened + Lifetime
}

// Expiry is the event that says that the Deadline has passed. Of several, the first counts.
func (r Room) Expiry(now Instant) Event {
	return Event{Verb: Expire, At: now, Ticket: r.clockTicket()}
}

// ClockRestart is the event that gives a round's phase its whole time again, after players could not act.
func (r Room) ClockRestart(now Instant) Event {
	return Event{Verb: RestartClock, At: now, Ticket: r.clockTicket()}
}

func (r Room) expire(e Event) (Room, error) {
	switch {
	case e.At < r.Deadline():
		return r, domain.ErrNotNow
	case e.At >= r.ClosesAt():
		return r.enter(Closed), nil
	case r.phase.InRound():
		return r.play.expire(r), nil
	}
	return r.withIdleHost(), nil
}

// restartClock counts an outage from the event before it, since a replica that was killed cannot say when.
func (r Room) restartClock(Event) (Room, error) {
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	if r.Current() {
		r.clock.lost += r.clock.quiet
	}
	return r.withClockRestarted(), nil
}
