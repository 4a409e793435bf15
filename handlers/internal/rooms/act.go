package rooms

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"bridge/domain/room"
	"bridge/handlers/internal/format"
)

// How long to wait for the subscription to bring an event: one that is stored, before reading it, and one that
// was only offered, before appending it. Shorter waits have a busy replica repeat what is on its way, and get busier.
const deliveryTime, offerTime = 200 * time.Millisecond, 500 * time.Millisecond

// receipt is how a sender learns what the fold made of its event, even if that was stored twice
// or the broker's answer was lost.
type receipt struct {
	event   format.TaggedEvent
	folded  chan struct{} // Closed once verdict is set.
	verdict verdict
	offered bool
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
	if err := f.applyDeadlines(); err != nil || f.state.Load().Try(e) == nil {
		return err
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
	if f.offer(r, data) {
		return nil
	}
	return f.store(r, data)
}

// offer spares a step the broker's acknowledgement, since the stream passes on only what it has stored.
// Should the step then be stored twice, its ticket lets it count once.
func (f *follower) offer(r *receipt, data []byte) (folded bool) {
	if r.offered || !r.event.Verb.IsStep() {
		return false
	}
	r.offered = true
	return f.log.Offer(data) == nil && r.arrives(offerTime)
}

func (f *follower) store(r *receipt, data []byte) error {
	number, err := f.log.Append(data)
	if err != nil || r.arrives(deliveryTime) {
		return f.recordOutage(err)
	}
	return f.fetch(r, number)
}

// fetch reads a stored event that the subscription has not brought. If the fold still has not seen it,
// its number was used before.
func (f *follower) fetch(r *receipt, number uint64) error {
	if err := f.reach(number); err != nil || r.arrives(deliveryTime) {
		return err
	}
	return cmp.Or(f.checkLastEntry(), format.ErrLayout)
}

func (r *receipt) arrives(within time.Duration) bool {
	select {
	case <-r.folded:
		return true
	case <-time.After(within):
		return false
	}
}
