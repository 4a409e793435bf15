package room

import "iter"

const chunkSize = 8

// table is an immutable value for each seat, zero until set. A change copies one chunk and the
// list of chunks, so a move costs about the same in a full room as in a small one.
type table[T any] []*[chunkSize]T

func (t table[T]) get(seat Seat) (value T) {
	if i := int(seat) / chunkSize; i < len(t) && t[i] != nil {
		return t[i][seat%chunkSize]
	}
	return value
}

func (t table[T]) set(seat Seat, value T) table[T] {
	i, chunk := int(seat)/chunkSize, new([chunkSize]T)
	next := make(table[T], max(len(t), i+1))
	copy(next, t)
	if next[i] != nil {
		*chunk = *next[i]
	}
	chunk[seat%chunkSize], next[i] = value, chunk
	return next
}

// upTo yields the seats from 1 to last with their values.
func (t table[T]) upTo(last int) iter.Seq2[Seat, T] {
	return func(yield func(Seat, T) bool) {
		for seat := Seat(1); int(seat) <= last; seat++ {
			if !yield(seat, t.get(seat)) {
				return
			}
		}
	}
}
