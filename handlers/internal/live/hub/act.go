package hub

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"bridge/domain/room"
	"bridge/handlers/internal/store/format"
)

// deliveryTime is how long to wait for the subscription to bring a stored event, before reading it.
// A shorter wait has a busy replica read what is on its way, and get busier.
const deliveryTime = 200 * time.Millisecond

// receipt is how a sender learns what the fold made of its event, even if that was stored twice
// or the broker's answer was lost.
type receipt struct {
	event   format.TaggedEvent
	folded  chan struct{} // Closed once verdict is set.
	verdict verdict
}

type verdict struct {
	refusal  error
	before   *State
	previous uint64 // The number of the entry before the event.
}

// act stores a browser's event, and returns what the fold made of it.
func (f *follower) act(ctx context.Context, e room.Event) error {
	if !f.pace.allows(f.state.Load(), e, f.conn.Config) {
		return ErrTooFast
	}
	r := f.newReceipt(e)
	return f.redeem(withRetry(ctx, func() (*receipt, error) {
		if err := f.vet(e); err != nil {
			return r, err
		}
		return r, f.append(r)
	}))
}

func (f *follower) newReceipt(e room.Event) *receipt {
	r := &receipt{event: format.TaggedEvent{Event: e, Tag: rand.Uint64()}, folded: make(chan struct{})}
	f.receipts.Store(r.event.Tag, r)
	return r
}

// redeem returns the fold's verdict if the event got that far, whatever went wrong on the way.
func (f *follower) redeem(r *receipt, failure error) error {
	switch _, unseen := f.receipts.LoadAndDelete(r.event.Tag); {
	case unseen && errors.Is(failure, room.ErrNoChange):
		return nil
	case unseen:
		return failure
	}
	<-r.folded
	f.saveCheckpoint(r.event.Event, r.verdict)
	return r.verdict.refusal
}

func (f *follower) acknowledge(tag uint64, v verdict) {
	if waiting, ours := f.receipts.LoadAndDelete(tag); ours {
		r := waiting.(*receipt)
		r.verdict = v
		close(r.folded)
	}
}

// vet keeps out of the log an event that is refused or changes nothing, once this replica is sure that it is not behind.
func (f *follower) vet(e room.Event) error {
	if err := f.applyDeadlines(); err != nil && !errors.Is(err, ErrDiskFull) { // A full store still lets a room close.
		return err
	}
	if f.state.Load().Try(e) == nil {
		return nil
	}
	if err := f.refresh(); err != nil {
		return err
	}
	return f.state.Load().Try(e)
}

// append returns once the fold has passed the event.
func (f *follower) append(r *receipt) error {
	data := format.RoomEvent.Encode(r.event)
	_, unreadable := format.RoomEvent.Decode(data) // Stored, it would stop the room on every replica.
	if err := cmp.Or(unreadable, f.checkReadable(), f.verify()); err != nil {
		return err
	}
	return f.eraseIfClosed(r.event.Event, f.store(r, data))
}

func (f *follower) store(r *receipt, data []byte) error {
	number, err := f.log.Append(data)
	if err != nil || r.arrives() {
		return f.recordOutage(err)
	}
	return f.fetch(r, number)
}

// fetch reads a stored event that the subscription has not brought. If the fold still has not seen it,
// its number was used before.
func (f *follower) fetch(r *receipt, number uint64) error {
	if err := f.reach(number); err != nil || r.arrives() {
		return err
	}
	return cmp.Or(f.checkLastEntry(), format.ErrLayout)
}

func (r *receipt) arrives() bool {
	select {
	case <-r.folded:
		return true
	case <-time.After(deliveryTime):
		return false
	}
}
