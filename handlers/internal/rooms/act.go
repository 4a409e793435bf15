package rooms

import (
	"context"
	"math/rand/v2"
	"time"

	"bridge/domain/room"
	"bridge/handlers/internal/format"
)

// deliveryTime is how long to wait for the subscription to bring a stored event, before reading it.
const deliveryTime = 50 * time.Millisecond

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

func (f *follower) act(ctx context.Context, e room.Event) error {
	if !f.pace.allows(f.state.Load(), e, f.link.Config) {
		return ErrTooFast
	}
	return f.send(e, func(r *receipt) error {
		_, err := patiently(ctx, func() (any, error) { return nil, f.vetAndAppend(r) })
		return err
	})
}

// send returns the fold's verdict if the event got that far, whatever went wrong on the way.
func (f *follower) send(e room.Event, store func(*receipt) error) error {
	r := &receipt{event: format.TaggedEvent{Event: e, Tag: rand.Uint64()}, folded: make(chan struct{})}
	f.receipts.Store(r.event.Tag, r)
	err := store(r)
	if _, unseen := f.receipts.LoadAndDelete(r.event.Tag); unseen {
		return orUnreadable(err)
	}
	<-r.folded
	f.saveCheckpoint(e, r.verdict)
	return r.verdict.refusal
}

// orUnreadable covers an event that was stored, but that the format does not allow.
func orUnreadable(err error) error {
	if err == nil {
		return format.ErrLayout
	}
	return err
}

func (f *follower) acknowledge(tag uint64, v verdict) {
	if waiting, ours := f.receipts.LoadAndDelete(tag); ours {
		r := waiting.(*receipt)
		r.verdict = v
		close(r.folded)
	}
}

func (f *follower) vetAndAppend(r *receipt) error {
	if err := f.vet(r.event.Event); err != nil {
		return err
	}
	return f.append(r)
}

// vet keeps a refused event out of the log. It refuses only once this copy is sure that it is not behind.
func (f *follower) vet(e room.Event) error {
	if err := f.settle(); err != nil || f.try(e) == nil {
		return err
	}
	if err := f.refresh(); err != nil {
		return err
	}
	return f.try(e)
}

func (f *follower) try(e room.Event) error {
	_, err := f.state.Load().Apply(e)
	return err
}

// append returns once the fold has passed the event.
func (f *follower) append(r *receipt) error {
	number, err := f.log.Append(format.RoomEvent.Encode(r.event))
	if err != nil {
		return f.link.noting(err)
	}
	select {
	case <-r.folded:
		return nil
	case <-time.After(deliveryTime):
		return f.reach(number)
	}
}
