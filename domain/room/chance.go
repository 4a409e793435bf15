package room

import (
	"crypto/sha256"
	"encoding/binary"

	"bridge/domain"
)

// Seed is all the chance in one round. It never leaves the server.
type Seed [32]byte

// purpose keeps the draws from one seed apart. Stored rounds replay by these values.
type purpose uint8

const (
	forBridge purpose = iota
	forPanel
	forPick
	forLot
)

// draw is a pseudorandom function: without the seed, no set of draws tells anything of another.
func (s Seed) draw(why purpose, column int, seat Seat) uint64 {
	message := append(s[:], byte(why), byte(column), byte(seat>>8), byte(seat))
	sum := sha256.Sum256(message)
	return binary.BigEndian.Uint64(sum[:])
}

func (s Seed) bridge(seat Seat, length domain.Length) domain.Bridge {
	panels := s.draw(forBridge, 0, seat) % (1 << length)
	bridge, _ := domain.RestoreBridge(length, uint32(panels)) // The length was checked at the start.
	return bridge
}

func (s Seed) holding(column int) domain.Side {
	return domain.Side(s.draw(forPanel, column, 0) & 1)
}

func (s Seed) pick(column int, seat Seat) domain.Side {
	return domain.Side(s.draw(forPick, column, seat) & 1)
}

func (s Seed) lot(among []Seat, places int) (drawn []Seat) {
	for place := range places {
		seat := among[s.draw(forLot, 0, Seat(place))%uint64(len(among))]
		drawn, among = append(drawn, seat), without(among, seat)
	}
	return drawn
}
