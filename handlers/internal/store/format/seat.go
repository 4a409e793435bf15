package format

import "bridge/domain/room"

// SeatHolder is who a browser is in every room, and the room in which it last sat down.
type SeatHolder struct {
	Identity room.Identity
	Room     [8]byte // The code's digits, or zeros.
	Since    room.Instant
}

// Seat stores a SeatHolder as it is laid out.
var Seat = fixedWidth(func(holder SeatHolder) SeatHolder { return holder }).lasting()

func (h SeatHolder) restore() (SeatHolder, error) {
	return h, nil
}
