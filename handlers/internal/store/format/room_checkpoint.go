package format

import (
	"bytes"

	"github.com/klauspost/compress/zstd"

	"bridge/domain/room"
)

// RoomCheckpoint stores a room as it was just before a round's start, as compressed JSON. A checkpoint only saves
// reading, so one of an older version is not read at all: the whole log gives the same room.
var RoomCheckpoint = Format[PlacedCheckpoint]{Encode: encodeCheckpoint, Decode: decodeCheckpoint}

// PlacedCheckpoint is a checkpoint with the number of the last entry of the log that it covers.
type PlacedCheckpoint struct {
	room.Checkpoint
	Covers uint64 `json:"covers"`
}

// The window holds several results of the largest room, so that each name is stored about once. These options cannot fail.
var (
	packer, _   = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<19), zstd.WithLowerEncoderMem(true))
	unpacker, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(64<<20))
)

func encodeCheckpoint(c PlacedCheckpoint) []byte {
	return packer.EncodeAll(toJSON(c), []byte{roomVersion})
}

func decodeCheckpoint(data []byte) (PlacedCheckpoint, error) {
	packed, current := bytes.CutPrefix(data, []byte{roomVersion})
	unpacked, err := unpacker.DecodeAll(packed, nil)
	var stored storedCheckpoint
	if !current || err != nil || fromJSON(unpacked, &stored) != nil {
		return PlacedCheckpoint{}, ErrLayout
	}
	return stored.checkpoint(), nil
}

type storedCheckpoint struct {
	PlacedCheckpoint
	Results []storedResult `json:"results"`
}

func (s storedCheckpoint) checkpoint() PlacedCheckpoint {
	for _, result := range s.Results {
		s.PlacedCheckpoint.Results = append(s.PlacedCheckpoint.Results, result.result)
	}
	return s.PlacedCheckpoint
}
