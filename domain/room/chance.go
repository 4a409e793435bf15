package room

import (
	"crypto/sha256"
	"encoding/binary"
)

// Seed is all the chance in one round. It never leaves the server.
type Seed [32]byte

// Purpose keeps a round's draws apart. Stored rounds replay by the values that their kind gives it.
type Purpose uint8

// Draw is a pseudorandom function: without the seed, no set of draws tells anything of another.
func (s Seed) Draw(why Purpose, column int, seat Seat) uint64 {
	message := append(s[:], byte(why), byte(column), byte(seat>>8), byte(seat))
	sum := sha256.Sum256(message)
	return binary.BigEndian.Uint64(sum[:])
}

// Dealt fills in the chance of an event that takes any.
func (e Event) Dealt(chance func() uint64) Event {
	for i := 0; (e.Verb == Open || e.Verb == Upgrade || e.Verb == Start) && i < len(e.Seed); i += 8 {
		binary.BigEndian.PutUint64(e.Seed[i:], chance())
	}
	if kind := e.Round.Kind; kind != nil && kind.Deal != nil {
		e.Deal = kind.Deal(e.Round, e.Seed)
	}
	return e
}
