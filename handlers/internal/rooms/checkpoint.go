package rooms

import (
	"bridge/domain/room"
	"bridge/handlers/internal/format"
)

// restore starts from the room's last round. A checkpoint only saves reading: without a usable
// one, the whole log gives the same room. An empty one says that the room has closed.
func (f *follower) restore() error {
	saved, err := f.log.Checkpoint()
	if saved.Number != 0 && len(saved.Data) == 0 {
		return ErrNotFound
	}
	checkpoint, unreadable := format.RoomCheckpoint.Decode(saved.Data)
	if start, invalid := checkpoint.Restore(); unreadable == nil && invalid == nil {
		f.beginAt(start)
		f.folded.Store(checkpoint.Covers)
	}
	return f.recordOutage(err)
}

// saveCheckpoint falls to the replica whose event started a round or closed the room. It may fail.
func (f *follower) saveCheckpoint(e room.Event, v verdict) {
	switch {
	case v.refusal != nil:
	case f.state.Load().Phase() == room.Closed:
		_ = f.log.SaveCheckpoint(nil)
	case e.Verb == room.Start:
		checkpoint := format.PlacedCheckpoint{Checkpoint: v.before.Checkpoint(), Covers: v.previous}
		_ = f.log.SaveCheckpoint(format.RoomCheckpoint.Encode(checkpoint))
	}
}
