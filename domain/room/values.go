package room

import (
	"maps"
	"slices"
)

// Rooms share their slices and maps, so these leave what they are given as it is.

// bySeat is a value for each seat, zero until set.
type bySeat[T any] []T

func (b bySeat[T]) get(seat Seat) (value T) {
	if seat < 0 || int(seat) >= len(b) {
		return value
	}
	return b[seat]
}

func (b bySeat[T]) set(seat Seat, value T) bySeat[T] {
	next := make(bySeat[T], max(len(b), int(seat)+1))
	copy(next, b)
	next[seat] = value
	return next
}

// change edits the values of some seats.
func (b bySeat[T]) change(seats []Seat, edit func(Seat, *T)) bySeat[T] {
	next := make(bySeat[T], max(len(b), int(slices.Max(append([]Seat{0}, seats...)))+1))
	copy(next, b)
	for _, seat := range seats {
		edit(seat, &next[seat])
	}
	return next
}

func with[K comparable](seats map[K]Seat, key K, seat Seat) map[K]Seat {
	next := make(map[K]Seat, len(seats)+1)
	maps.Copy(next, seats)
	next[key] = seat
	return next
}

func without(seats []Seat, seat Seat) []Seat {
	return filter(seats, func(other Seat) bool { return other != seat })
}

func filter[T any](values []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !keep(value) })
}

func last[T any](values []T) (none T) {
	if len(values) == 0 {
		return none
	}
	return values[len(values)-1]
}

const squadSize = 16

// bySquad is bySeat for a value that every press sets: a change copies one squad of seats, and shares the rest.
type bySquad[T any] struct{ squads bySeat[bySeat[T]] }

func (b bySquad[T]) get(seat Seat) T {
	return b.squads.get(seat / squadSize).get(seat % squadSize)
}

func (b bySquad[T]) set(seat Seat, value T) bySquad[T] {
	squad := seat / squadSize
	return bySquad[T]{b.squads.set(squad, b.squads.get(squad).set(seat%squadSize, value))}
}

// all yields the values by seat, some zero ones among them.
func (b bySquad[T]) all(yield func(T) bool) {
	for _, squad := range b.squads {
		if slices.ContainsFunc(squad, func(value T) bool { return !yield(value) }) {
			return
		}
	}
}
