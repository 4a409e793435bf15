package hub

import (
	"cmp"
	"context"
	"errors"

	"bridge/domain/room"
)

// eraseIfClosed passes on the outcome of storing an event. One that closes the room does so even if there was no space for it.
func (f *follower) eraseIfClosed(e room.Event, failure error) error {
	after := f.state.Load().Room
	if errors.Is(failure, ErrDiskFull) {
		after, _ = after.Apply(e)
	}
	if after.Phase() != room.Closed {
		return failure
	}
	return f.erase()
}

// eraseIfLeftClosed passes on the outcome of loading a room, whose closing may have been cut short.
func (f *follower) eraseIfLeftClosed(failure error) error {
	if f.state.Load().Phase() == room.Closed {
		return cmp.Or(f.erase(), failure)
	}
	return failure
}

func (f *follower) erase() error {
	_, err := withRetry(context.Background(), func() (any, error) { return nil, f.log.Erase() })
	if err == nil {
		f.halt(ErrNotFound)
	}
	return f.recordOutage(err)
}
