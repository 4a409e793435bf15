package format

import (
	"encoding/binary"
	"errors"

	"bridge/domain"
	"bridge/domain/fog"
)

var (
	// FogMatch stores a game on the fog bridge with its puzzle, so that a move deals nothing.
	FogMatch = Format[fog.Match]{Encode: encodeFogMatch, Decode: decodeFogMatch}
	// FogHistory stores the fog bridge's records.
	FogHistory = fixedWidth(flattenFogHistory)
)

// fogPlayV1 follows the bridge's ID and its puzzle.
type fogPlayV1 struct {
	Phase, Position, Known uint8
	Falls                  fallsV1
	Reached                uint8
	Help                   fog.Help
	Marks                  [5]fog.Mark
	First, OnItsDay        bool
	Began                  uint32
	Splits                 [5]uint16
}

func encodeFogMatch(m fog.Match) []byte {
	s := m.Game.Snapshot()
	walk := flattenGame(s.Walk)
	data := binary.BigEndian.AppendUint32(append(make([]byte, 0, 80), version1), uint32(m.ID))
	return appendFields(appendPuzzle(data, s.Puzzle), &fogPlayV1{
		Phase: walk.Phase, Position: walk.Position, Known: walk.Known, Falls: walk.Falls,
		Reached: uint8(s.Reached), Help: s.Help, Marks: s.Marks,
		First: m.First, OnItsDay: m.OnItsDay, Began: uint32(m.Began), Splits: m.Splits,
	})
}

func decodeFogMatch(data []byte) (fog.Match, error) {
	in := &reader{rest: data}
	version, id, puzzle, fields := read[byte](in), read[uint32](in), readPuzzle(in), read[fogPlayV1](in)
	if in.failed || len(in.rest) > 0 || version != version1 {
		return fog.Match{}, ErrLayout
	}
	return fields.restore(fog.ID(id), puzzle)
}

func (f *fogPlayV1) restore(id fog.ID, puzzle fog.Puzzle) (fog.Match, error) {
	walk, walkErr := gameV1{Bridge: flattenBridge(puzzle.Bridge()), Phase: f.Phase, Position: f.Position, Known: f.Known, Falls: f.Falls}.restore()
	game, err := fog.Snapshot{Puzzle: puzzle, Walk: walk, Reached: int(f.Reached), Help: f.Help, Marks: f.Marks}.Restore()
	return fog.Match{ID: id, Game: game, First: f.First, OnItsDay: f.OnItsDay, Began: int64(f.Began), Splits: f.Splits}, errors.Join(walkErr, err)
}

// appendPuzzle lays out a fog.Packed as appendFields would, which takes each of its bytes by reflection.
func appendPuzzle(data []byte, puzzle fog.Puzzle) []byte {
	packed := puzzle.Pack()
	data = binary.BigEndian.AppendUint32(append(data, byte(packed.Grade)), packed.Panels)
	for _, stop := range packed.Stops {
		data = append(append(data, stop.Columns), stop.Signs[:]...)
	}
	return data
}

func readPuzzle(in *reader) fog.Puzzle {
	packed := fog.Packed{Grade: fog.Grade(read[byte](in)), Panels: read[uint32](in)}
	for i := range packed.Stops {
		stop := &packed.Stops[i]
		stop.Columns = read[byte](in)
		copy(stop.Signs[:], in.take(len(stop.Signs)))
	}
	puzzle, err := packed.Restore()
	in.failed = in.failed || err != nil
	return puzzle
}

type fogHistoryV1 struct {
	LastDay, Run, Longest uint16
	Best                  [3]uint16
	Learned               uint8
	Pages                 [13]fog.Page
	Practised             [12]uint16
}

func flattenFogHistory(h fog.History) fogHistoryV1 {
	return fogHistoryV1{
		LastDay: uint16(h.Streak.LastDay), Run: uint16(h.Streak.Run), Longest: uint16(h.Streak.Longest),
		Best: h.Best, Learned: h.Learned, Pages: h.Pages, Practised: h.Practised,
	}
}

func (f fogHistoryV1) restore() (fog.History, error) {
	streak := domain.Streak{LastDay: domain.Day(f.LastDay), Run: int(f.Run), Longest: int(f.Longest)}
	return fog.History{Streak: streak, Best: f.Best, Learned: f.Learned, Pages: f.Pages, Practised: f.Practised}, nil
}

// Carried is all that a record code holds.
type Carried struct {
	domain.History
	Fog fog.History
}

var (
	// WholeCode is a RecordCode, followed by the fog bridge's records if there are any.
	WholeCode = Format[Carried]{Encode: encodeWholeCode, Decode: decodeWholeCode}
	// WholeCodeSizes are the numbers of bytes that it can hold. A size tells whether the fog's part is there.
	WholeCodeSizes = append([]int{RecordCodeSizes[0] + fogSize, RecordCodeSizes[1] + fogSize}, RecordCodeSizes...)

	fogSize = len(FogHistory.Encode(fog.History{}))
)

func encodeWholeCode(c Carried) []byte {
	if c.Fog == (fog.History{}) {
		return RecordCode.Encode(c.History)
	}
	return append(RecordCode.Encode(c.History), FogHistory.Encode(c.Fog)...)
}

func decodeWholeCode(data []byte) (c Carried, err error) {
	var fogErr error
	if end := len(data) - fogSize; end >= featsEnd {
		c.Fog, fogErr = FogHistory.Decode(data[end:])
		data = data[:end]
	}
	c.History, err = RecordCode.Decode(data)
	return c, errors.Join(err, fogErr)
}
