package hub

import (
	"bridge/domain/room"
	"bridge/handlers/internal/store/format"
)

// checkpointShare is how many bytes of checkpoint each entry pays for: about half of what it takes itself.
const checkpointShare = 64

// restore starts from a late round. A checkpoint only saves reading: without a usable one, the whole log gives the same room.
func (f *follower) restore() error {
	saved, err := f.log.Checkpoint()
	checkpoint, unreadable := format.RoomCheckpoint.Decode(saved.Data)
	if start, invalid := checkpoint.Restore(); unreadable == nil && invalid == nil {
		f.beginAt(start)
		f.folded.Store(checkpoint.Covers)
	}
	return f.recordOutage(err)
}

// saveCheckpoint falls to the replica whose event started a round, if that saves enough reading. It may fail.
func (f *follower) saveCheckpoint(e room.Event, v verdict) {
	if e.Verb != room.Start || v.refusal != nil {
		return
	}
	data := format.RoomCheckpoint.Encode(format.PlacedCheckpoint{Checkpoint: v.before.Checkpoint(), Covers: v.previous})
	if int64(len(data)) <= checkpointShare*f.uncovered.Load() && f.log.SaveCheckpoint(data) == nil {
		f.uncovered.Store(0)
	}
}
