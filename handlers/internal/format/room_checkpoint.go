package format

import (
	"encoding/binary"

	"bridge/domain"
	"bridge/domain/room"
)

// RoomCheckpoint stores a room as it was just before a round's start: its own fields, the seated,
// each member with a name, and each result with its scores. Under the second rules it is in version 2, and an appendix follows.
var RoomCheckpoint = Format[PlacedCheckpoint]{Encode: encodeCheckpoint, Decode: decodeCheckpoint}

// PlacedCheckpoint is a checkpoint with the number of the last entry of the log that it covers.
type PlacedCheckpoint struct {
	room.Checkpoint
	Covers uint64
}

type checkpointV1 struct {
	Covers                   uint64
	Stage, Scene             uint32
	Opened, Now              int64
	Host                     [16]byte
	Presented, Locked        bool
	Seated, Members, Results uint16
}

type memberV1 struct {
	Identity           [16]byte
	Presence, NameSize uint8
}

type resultV1 struct {
	Kind, Length uint8
	Scores       uint16
}

type scoreV1 struct {
	Seat, Place, Points uint16
	Outcome             uint8
	Attempts, Time      uint32
	Falls               fallsV1
}

func encodeCheckpoint(c PlacedCheckpoint) []byte {
	data := appendFields(pack(flattenCheckpoint(c)), recast[uint16](c.Seated))
	for _, member := range c.Members {
		data = appendMember(data, member)
	}
	for _, result := range c.Results {
		data = appendResult(data, result)
	}
	return withAppendix(data, c.Checkpoint)
}

func flattenCheckpoint(c PlacedCheckpoint) checkpointV1 {
	return checkpointV1{
		Covers: c.Covers, Stage: uint32(c.Stage), Scene: uint32(c.Scene), Opened: int64(c.Opened), Now: int64(c.Now),
		Host: c.Host, Presented: c.Presented, Locked: c.Locked,
		Seated: uint16(len(c.Seated)), Members: uint16(len(c.Members)), Results: uint16(len(c.Results)),
	}
}

func appendMember(data []byte, m room.Member) []byte {
	data = appendFields(data, memberV1{Identity: m.Identity, Presence: uint8(m.Presence), NameSize: uint8(len(m.Name))})
	return append(data, m.Name...)
}

func appendResult(data []byte, r room.Result) []byte {
	data = appendFields(data, resultV1{Kind: uint8(r.Kind), Length: uint8(r.Length), Scores: uint16(len(r.Scores))})
	for _, s := range r.Scores {
		data = appendFields(data, scoreV1{
			Seat: uint16(s.Seat), Place: uint16(s.Place), Points: uint16(s.Points), Outcome: uint8(s.Outcome),
			Attempts: uint32(s.Attempts), Time: uint32(s.Time), Falls: flattenFalls(s.Falls),
		})
	}
	return data
}

func appendFields(data []byte, fields any) []byte {
	data, err := binary.Append(data, binary.BigEndian, fields)
	if err != nil {
		panic(err) // Only a layout with a field of no fixed width gets here.
	}
	return data
}

func decodeCheckpoint(data []byte) (PlacedCheckpoint, error) {
	in := &reader{rest: data}
	version, fields := read[byte](in), read[checkpointV1](in)
	checkpoint := fields.checkpoint(in)
	if version == roomVersion2 {
		readAppendix(in, &checkpoint)
	}
	if in.failed || len(in.rest) > 0 || version != checkpointVersion(checkpoint.Rules) {
		return PlacedCheckpoint{}, ErrLayout
	}
	return PlacedCheckpoint{Checkpoint: checkpoint, Covers: fields.Covers}, nil
}

func (c checkpointV1) checkpoint(in *reader) room.Checkpoint {
	return room.Checkpoint{
		Stage: domain.MatchID(c.Stage), Scene: int(c.Scene), Opened: room.Instant(c.Opened), Now: room.Instant(c.Now),
		Host: c.Host, Presented: c.Presented, Locked: c.Locked,
		Seated:  readList(in, c.Seated, readSeat),
		Members: readList(in, c.Members, readMember),
		Results: readList(in, c.Results, readResult),
	}
}

func readSeat(in *reader, _ int) room.Seat {
	return room.Seat(read[uint16](in))
}

func readMember(in *reader, seat int) room.Member {
	m := read[memberV1](in)
	player := room.Player{Seat: room.Seat(seat), Name: readName(in, int(m.NameSize))}
	return room.Member{Player: player, Identity: m.Identity, Presence: room.Presence(m.Presence)}
}

func readResult(in *reader, number int) room.Result {
	r := read[resultV1](in)
	round := room.Round{Number: number, Kind: room.Kind(r.Kind), Length: domain.Length(r.Length)}
	return room.Result{Round: round, Scores: readList(in, r.Scores, readScore)}
}

func readScore(in *reader, _ int) room.Score {
	s := read[scoreV1](in)
	return room.Score{
		Player: room.Player{Seat: room.Seat(s.Seat)}, Outcome: room.Outcome(s.Outcome), Place: int(s.Place),
		Points: int(s.Points), Attempts: int(s.Attempts), Falls: s.Falls.falls(), Time: room.Millis(s.Time),
	}
}
