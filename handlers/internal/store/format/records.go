package format

import (
	"bytes"
	"encoding/binary"

	"bridge/domain/puzzle"
	"bridge/domain/records"
)

var (
	// History stores a browser's records.
	History = coded(2, walkOwnHistory).merging(records.History.Merge).upgrading(upgradeHistory, historySiblings...).lasting()
	// RecordCode is a record code's content. Its size follows the version, so that it can be cut out of a paste.
	RecordCode = Format[Carried]{Encode: encodeCode, Decode: decodeCode, Sizes: codeSizes}
	// RecordsChange stores what has just been done to the records, for the next page to say so.
	RecordsChange = coded(1, single[uint8])

	carried = coded(codeVersion, walkCarried)
)

// Carried is all that a record code holds.
type Carried struct {
	records.History
	Results records.Results
	Name    string
}

const codeVersion, codeHead = 2, 3

func encodeCode(c Carried) []byte {
	body := carried.Encode(c)[1:]
	return append(binary.BigEndian.AppendUint16([]byte{codeVersion}, uint16(codeHead+len(body))), body...)
}

func decodeCode(data []byte) (Carried, error) {
	if len(data) < codeHead || data[0] != codeVersion {
		return upgradeCode(data)
	}
	return carried.Decode(append([]byte{codeVersion}, data[codeHead:]...))
}

func codeSizes(head [codeHead]byte) []int {
	const largest = 4096
	if size := int(binary.BigEndian.Uint16(head[1:])); head[0] == codeVersion && size < largest {
		return []int{size}
	}
	return oldCodeSizes(head)
}

func walkCarried(c *coder, carried *Carried) {
	walkHistory(c, &carried.History)
	walkResults(c, &carried.Results)
	c.text(&carried.Name)
}

func walkOwnHistory(c *coder, h *records.History) {
	numbers(c, &h.Device)
	walkHistory(c, h)
}

func walkHistory(c *coder, h *records.History) {
	list(c, &h.Shares, walkShare)
	array(c, h.Best[:])
	walkRecent(c, &h.Matches)
	list(c, &h.Signatures, single)
	walkCalendar(c, &h.Calendar)
	array(c, h.Times[:])
	array(c, h.EarlyTimes[:])
	numbers(c, &h.Learned, &h.Short.Begun, &h.Short.Crossed, &h.Short.Solved)
	walkRecent(c, &h.Practised)
}

func walkShare(c *coder, s *records.Share) {
	numbers(c, &s.Device)
	numbers(c, s.Figures()...)
	list(c, &s.Witnesses, single)
}

// walkRecent stores how each order differs from the one before it, which takes a byte or two.
func walkRecent(c *coder, recent *records.Recent) {
	previous := 0
	list(c, recent, func(c *coder, seen *records.Seen) {
		numbers(c, &seen.Key)
		seen.Order = int(c.number(uint64(seen.Order^previous))) ^ previous
		previous = seen.Order
	})
}

// walkCalendar stores three bits a day, back to the first day that was played.
func walkCalendar(c *coder, calendar *records.Calendar) {
	past := &calendar.Past
	numbers(c, &calendar.Last, &calendar.Quit)
	numbers(c, &past.Begun, &past.Crossed, &past.Solved, &past.Run, &past.Longest)
	var packed [records.Reach * markBits / 8]byte
	copy(packed[:], c.bytes(packMarks(&calendar.Days)))
	for i := range calendar.Days {
		bits := (uint(packed[i*markBits/8]) | uint(packed[(i*markBits+2)/8])<<8) >> (i * markBits % 8)
		calendar.Days[i] = records.Mark{Outcome: puzzle.Outcome(bits & 3), Kept: bits&4 != 0}
	}
}

const markBits = 3

func packMarks(days *[records.Reach]records.Mark) []byte {
	packed := make([]byte, len(days)*markBits/8)
	for i, mark := range days {
		bits := uint(byte(mark.Outcome)|bit(mark.Kept)<<2) << (i * markBits % 8)
		packed[i*markBits/8] |= byte(bits)
		packed[(i*markBits+2)/8] |= byte(bits >> 8)
	}
	return bytes.TrimRight(packed, "\x00")
}
