package rooms

import (
	"errors"
	"time"

	"bridge/domain/room"
)

const (
	// checkInterval is how soon a follower notices a missed entry, or that the broker is away.
	checkInterval = time.Second
	// neglect is how far past its deadline a round must be to show that no copy was following it.
	neglect room.Millis = 2000
)

// keepTime applies deadlines that no request comes to apply, until the follower stops.
func (f *follower) keepTime() {
	defer f.audience.dismiss()
	defer f.unfollow()
	for wait := f.untilDeadline(); f.sleep(wait); {
		wait = f.check()
	}
}

func (f *follower) sleep(wait time.Duration) (goOn bool) {
	select {
	case <-f.stopped:
		return false
	case <-time.After(wait):
		return true
	}
}

// check returns how long to wait for the next. It leaves the broker alone while nothing depends on it.
func (f *follower) check() time.Duration {
	if !f.audience.present() && !f.state.Load().Phase().InRound() && f.untilDeadline() > 0 {
		return f.untilDeadline()
	}
	err := f.refresh()
	f.audience.vouch(!errors.Is(err, ErrUnavailable))
	if errors.Is(err, ErrNotFound) {
		f.stop()
	}
	return f.pauseAfter(err)
}

func (f *follower) pauseAfter(err error) time.Duration {
	if err != nil {
		return checkInterval / 4
	}
	return f.untilDeadline()
}

// untilDeadline is never more than checkInterval.
func (f *follower) untilDeadline() time.Duration {
	left := min(f.state.Load().Deadline()-f.link.now(), room.Millis(checkInterval.Milliseconds()))
	return time.Duration(left) * time.Millisecond
}

func (f *follower) noteNeglect() {
	if now := f.link.now(); now > f.state.Load().Deadline()+neglect {
		f.unattended = now
	}
}

// settle appends whatever the clock owes the room.
func (f *follower) settle() (err error) {
	for _, due := f.due(); due && err == nil; _, due = f.due() {
		_, err, _ = f.chores.Do("settle", func() (any, error) { return nil, f.appendDue() })
	}
	return err
}

// appendDue takes a refusal as success: another copy was first.
func (f *follower) appendDue() (failure error) {
	if e, due := f.due(); due {
		_ = f.send(e, func(r *receipt) error {
			failure = f.append(r)
			return failure
		})
	}
	return failure
}

// due gives a phase its time again, rather than ending it, if players could not act during it.
func (f *follower) due() (room.Event, bool) {
	state, now := f.state.Load(), f.link.now()
	away := min(now, max(f.unattended, room.Instant(f.link.lastAway.Load())))
	if state.Phase().InRound() && state.ClockStarted() < away {
		return state.ClockRestart(now), true
	}
	return state.Expiry(now), now >= state.Deadline() && f.checkOpen() == nil
}
