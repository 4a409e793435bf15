// Package format turns what players keep into bytes and back.
//
// Each format is a version byte, then a fixed-width struct in big-endian order. Players hold
// these bytes for years: never edit a released struct. Add a version, and keep reading the old one.
package format

import (
	"encoding/binary"
	"errors"
)

const version1 = 1

// ErrLayout refuses bytes of an unknown version or the wrong size.
var ErrLayout = errors.New("unknown version or size")

// Format is how values of one type are stored.
type Format[T any] struct {
	Encode func(T) []byte
	Decode func([]byte) (T, error)
}

// layout is a fixed-width struct that stands for a T.
type layout[T any] interface {
	restore() (T, error)
}

// fixedWidth makes the format that stores a T as flatten lays it out.
func fixedWidth[T any, L layout[T]](flatten func(T) L) Format[T] {
	encode := func(value T) []byte { return pack(flatten(value)) }
	return Format[T]{Encode: encode, Decode: decodeAs[T, L]}
}

func decodeAs[T any, L layout[T]](data []byte) (none T, _ error) {
	fields, rest, err := unpack[L](data)
	if err != nil || len(rest) > 0 {
		return none, ErrLayout
	}
	return fields.restore()
}

func pack[L any](fields L) []byte {
	return appendFields([]byte{version1}, &fields)
}

func unpack[L any](data []byte) (fields L, rest []byte, err error) {
	if len(data) == 0 || data[0] != version1 {
		return fields, nil, ErrLayout
	}
	size, err := binary.Decode(data[1:], binary.BigEndian, &fields)
	return fields, data[1+size:], err
}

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
