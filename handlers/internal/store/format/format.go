// Package format turns what players keep into bytes and back.
//
// Each format is a version byte, then a fixed-width struct in big-endian order or a row of varints. Players
// hold these bytes for years: never edit a released layout. Give it a new version, and read the old one in upgrade.go.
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
	// Sizes, if set, tells from a value's first bytes how long it may be.
	Sizes func(head [3]byte) []int
	// Lasting marks what playing again would not bring back.
	Lasting bool
	// Siblings are the cookies in which an earlier release kept parts of the value.
	Siblings []string

	upgrade func(Cookies) (_ T, found bool)
	merge   func(T, T) T
}

// Cookies returns the content of a browser's cookie, or nil.
type Cookies func(name string) []byte

func (f Format[T]) lasting() Format[T] {
	f.Lasting = true
	return f
}

func (f Format[T]) merging(merge func(T, T) T) Format[T] {
	f.merge = merge
	return f
}

func (f Format[T]) upgrading(upgrade func(Cookies) (T, bool), siblings ...string) Format[T] {
	f.upgrade, f.Siblings = upgrade, siblings
	return f
}

// orOlder gives older the bytes that f refuses.
func (f Format[T]) orOlder(older func([]byte) (T, error)) Format[T] {
	current := f.Decode
	f.Decode = func(data []byte) (T, error) {
		if value, err := current(data); err == nil {
			return value, nil
		}
		return older(data)
	}
	return f
}

// Upgraded returns the value that an earlier release left in the cookies, if there is one.
func (f Format[T]) Upgraded(old Cookies) []T {
	if f.upgrade == nil {
		return nil
	}
	if value, found := f.upgrade(old); found {
		return []T{value}
	}
	return nil
}

// Join makes one value of all that a browser holds. Where they do not merge, the first stands.
func (f Format[T]) Join(values []T) (joined T) {
	if len(values) == 0 {
		return joined
	}
	joined = values[0]
	for i := 1; i < len(values) && f.merge != nil; i++ {
		joined = f.merge(joined, values[i])
	}
	return joined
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

func appendFields(data []byte, fields any) []byte {
	data, err := binary.Append(data, binary.BigEndian, fields)
	if err != nil {
		panic(err) // Only a layout with a field of no fixed width gets here.
	}
	return data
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
