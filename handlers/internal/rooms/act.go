package rooms

import (
	"cmp"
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
// An event that was stored and never folded is one that the format does not allow.
func (f *follower) redeem(r *receipt, failure error) error {
	if _, unseen := f.receipts.LoadAndDelete(r.event.Tag); unseen {
		return cmp.Or(failure, format.ErrLayout)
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

// vet keeps a refused event out of the log. It refuses only once this replica is sure that it is not behind.
func (f *follower) vet(e room.Event) error {
	if err := f.applyDeadlines(); err != nil {
		return err
	}
	if _, refusal := f.state.Load().Apply(e); refusal == nil {
		return nil
	}
	err := f.refresh()
	_, refusal := f.state.Load().Apply(e)
	return cmp.Or(err, refusal)
}

// append returns once the fold has passed the event.
func (f *follower) append(r *receipt) error {
	number, err := f.log.Append(format.RoomEvent.Encode(r.event))
	if err != nil {
		return f.conn.recordOutage(err)
	}
	select {
	case <-r.folded:
		return nil
	case <-time.After(deliveryTime):
		return f.reach(number)
	}
}
