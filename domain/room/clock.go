package room

import "bridge/domain"

// Instant is a time in milliseconds since 1970.
type Instant int64

// Millis is a span of time.
type Millis = Instant

// The units of time.
const (
	Second Millis = 1000
	Minute        = 60 * Second
)

// Never is later than any deadline, even with a span added.
const Never Instant = 1 << 62

// How long things last.
const (
	Lifetime      = 12 * 60 * Minute
	LongLifetime  = 22 * 60 * Minute // If the host asks. It is within the day for which anything is kept.
	HostPatience  = 3 * Minute       // That the players have with a host who is away, or does nothing between rounds.
	emptyLifetime = 30 * Minute
)

type clock struct {
	opened Instant
	now    Instant // The latest event's time. It never runs back, though the replicas' clocks differ.
	since  Instant // When the phase's clock started. Between rounds, when the host last acted.
	quiet  Millis  // Between the latest event and the one before.
	long   bool    // The room has its LongLifetime.
	lost   Millis  // To outages.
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
		return min(r.play.Deadline(r.table()), r.ClosesAt())
	}
	if r.host.mayIdle() && !r.prepared() {
		return min(r.clock.since+HostPatience, r.ClosesAt())
	}
	return r.ClosesAt()
}

// ClosesAt returns when the room closes, whatever it is doing.
func (r Room) ClosesAt() Instant {
	switch {
	case r.clock.long:
		return r.clock.opened + LongLifetime
	case !r.used():
		return r.clock.opened + emptyLifetime
	}
	return r.clock.opened + Lifetime
}

func (r Room) used() bool {
	return len(r.roster.members) > 0 || r.prepared()
}

func (r Room) prolong(Event) (Room, error) {
	if r.clock.long {
		return r, nil
	}
	r.clock.long = true
	return r.revised(), nil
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
		return r.played(r.play.Expire), nil
	}
	return r.withIdleHost(), nil
}

// Pulse returns the event that a silent race is owed, so that its log says until when it could be played.
func (r Room) Pulse(now Instant) (_ Event, owed bool) {
	return Event{Verb: RollCall, At: now}, r.phase == Racing && now >= r.clock.now+2*Second
}

// restartClock counts an outage from the event or pulse before it, since a replica that was killed cannot say when.
func (r Room) restartClock(Event) (Room, error) {
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	if r.rules >= SecondRules {
		r.clock.lost += r.clock.quiet
	}
	return r.withClockRestarted(), nil
}
