package hub

import (
	"errors"
	"time"

	"bridge/domain/room"
)

const (
	// checkInterval is how soon a follower notices a missed entry, or that the broker is away.
	checkInterval = time.Second
	// neglect is how far past its deadline a round must be to show that no replica was following it.
	neglect room.Millis = 2000
)

// keepTime applies deadlines that no request comes to apply, until the follower stops.
func (f *follower) keepTime() {
	defer f.unfollow()
	for wait := f.untilDeadline(); f.sleep(wait); {
		wait = f.check()
	}
}

// sleep reads the clock often through the last seconds in which players can press, so that it notices a short stall too.
func (f *follower) sleep(wait time.Duration) (following bool) {
	deadline := f.playersDeadline()
	left := time.Duration(deadline-f.clock.now()) * time.Millisecond
	if left <= 0 || left > longestGap+longestStall {
		return f.nap(wait)
	}
	return f.keepVigil(deadline, time.Now().Add(left))
}

func (f *follower) keepVigil(deadline room.Instant, until time.Time) (following bool) {
	f.clock.watch(deadline)
	for f.playersDeadline() == deadline && time.Until(until) > 0 && f.nap(min(longestStall/5, time.Until(until))) {
		f.clock.read()
	}
	f.clock.watch(0)
	return !f.stopped()
}

// playersDeadline is 0 in a phase in which no press can come too late.
func (f *follower) playersDeadline() room.Instant {
	if state := f.state.Load(); state.Phase() == room.Picking || state.Phase() == room.Racing {
		return state.Deadline()
	}
	return 0
}

func (f *follower) nap(span time.Duration) (following bool) {
	select {
	case <-f.audience.over.Done():
		return false
	case <-time.After(span):
		return true
	}
}

// check returns how long to wait for the next. It leaves the broker alone while nothing depends on it.
func (f *follower) check() time.Duration {
	if f.audience.present() || f.state.Load().Phase().InRound() || f.untilDeadline() <= 0 {
		err := f.keepUp()
		f.audience.setStale(errors.Is(err, ErrUnavailable))
		if err != nil {
			return checkInterval / 4
		}
	}
	f.takeAttendance()
	return f.untilDeadline()
}

// keepUp does not ask the broker whether anything was missed, while each entry that it delivers says so.
func (f *follower) keepUp() error {
	if !f.delivered.Swap(false) {
		if err := f.sync(); err != nil {
			return err
		}
	}
	return f.applyDeadlines()
}

// untilDeadline is never more than checkInterval.
func (f *follower) untilDeadline() time.Duration {
	left := min(f.state.Load().Deadline()-f.clock.now(), room.Millis(checkInterval.Milliseconds()))
	return time.Duration(left) * time.Millisecond
}

// noteNeglect is for a room just loaded. With an embedded broker, no other replica can have kept its time.
func (f *follower) noteNeglect() {
	state := f.state.Load()
	rewound := room.Instant(f.conn.lastRewind.Load()) > state.ClockStarted()
	if f.conn.embedded() || rewound || f.clock.now() > state.Deadline()+neglect {
		f.clock.interrupt()
	}
}

// recordOutage passes on the outcome of a call to the broker, and remembers when this room's players could not act.
func (f *follower) recordOutage(err error) error {
	if isOutage(err) {
		f.clock.interrupt()
	}
	return f.conn.logOutage(err)
}

// applyDeadlines appends whatever the clock owes the room.
func (f *follower) applyDeadlines() (err error) {
	for _, due := f.due(); due && err == nil; _, due = f.due() {
		_, err, _ = f.background.Do("applyDeadlines", func() (any, error) { return nil, f.appendDue() })
	}
	return err
}

// appendDue takes a refusal as success: another replica was first.
func (f *follower) appendDue() (err error) {
	if e, due := f.due(); due {
		r := f.newReceipt(e)
		err = f.append(r)
		_ = f.redeem(r, err)
	}
	return err
}

// due gives a phase its time again, rather than ending it, if players could not act during it.
func (f *follower) due() (room.Event, bool) {
	state := f.state.Load()
	now, interrupted := f.clock.read()
	if state.Phase().InRound() && state.ClockStarted() < interrupted {
		return state.ClockRestart(now), true
	}
	if now >= state.Deadline() {
		return state.Expiry(now), f.checkOpen() == nil
	}
	return f.upkeep(state, now)
}

func (f *follower) upkeep(state *State, now room.Instant) (room.Event, bool) {
	if upgrade, owed := state.Upgrading(now); owed {
		return upgrade.Dealt(f.conn.Chance.Uint64), true
	}
	return state.Pulse(now)
}
