package format

import "encoding/binary"

// reader reads a layout of varying size. It remembers running short, so that only its owner has to check.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(size int) (taken []byte) {
	if size > len(r.rest) {
		r.failed = true
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func read[L any](r *reader) (fields L) {
	size, err := binary.Decode(r.rest, binary.BigEndian, &fields)
	r.rest, r.failed = r.rest[size:], r.failed || err != nil
	return fields
}

// readList gives readItem each item's number, from 1.
func readList[T any](r *reader, count uint16, readItem func(*reader, int) T) (items []T) {
	for len(items) < int(count) && !r.failed {
		items = append(items, readItem(r, len(items)+1))
	}
	return items
}
