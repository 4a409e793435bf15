package format

import (
	"slices"
	"unicode/utf8"

	"bridge/domain"
	"bridge/domain/room"
)

// RoomEvent stores one entry of a room's log: the fields that every event has, then its name, seed or moves.
var RoomEvent = Format[TaggedEvent]{Encode: encodeEvent, Decode: decodeEvent}

// TaggedEvent is an event with a random number by which its sender knows it again in the log.
type TaggedEvent struct {
	room.Event
	Tag uint64
}

type eventV1 struct {
	Tag          uint64
	Verb         uint8
	At           int64
	By           [16]byte
	Stage, Turn  uint32
	On           bool
	Seat         uint16
	Kind, Length uint8
}

func encodeEvent(e TaggedEvent) []byte {
	return append(pack(eventV1{
		Tag: e.Tag, Verb: uint8(e.Verb), At: int64(e.At), By: e.By,
		Stage: uint32(e.Ticket.Match), Turn: uint32(e.Ticket.Turn),
		On: e.On, Seat: uint16(e.Seat), Kind: uint8(e.Kind), Length: uint8(e.Length),
	}), eventTail(e.Event)...)
}

func eventTail(e room.Event) []byte {
	switch e.Verb {
	case room.Join:
		return []byte(e.Name)
	case room.Start:
		return e.Seed[:]
	case room.Move:
		return recast[byte](e.Sides)
	}
	return nil
}

func decodeEvent(data []byte) (TaggedEvent, error) {
	fields, tail, err := unpack[eventV1](data)
	if err != nil || !isTailOf(room.Verb(fields.Verb), tail) {
		return TaggedEvent{}, ErrLayout
	}
	return TaggedEvent{Event: withTail(fields.event(), tail), Tag: fields.Tag}, nil
}

func (e eventV1) event() room.Event {
	return room.Event{
		Verb: room.Verb(e.Verb), At: room.Instant(e.At), By: e.By,
		Ticket: domain.Ticket{Match: domain.MatchID(e.Stage), Turn: int(e.Turn)},
		On:     e.On, Seat: room.Seat(e.Seat), Kind: room.Kind(e.Kind), Length: domain.Length(e.Length),
	}
}

func isTailOf(verb room.Verb, tail []byte) bool {
	switch verb {
	case room.Join:
		return isName(tail)
	case room.Start:
		return len(tail) == len(room.Seed{})
	case room.Move:
		return len(tail) > 0 && len(tail) <= int(domain.MaxLength) && slices.Max(tail) <= byte(domain.Up)
	}
	return len(tail) == 0
}

func isName(data []byte) bool {
	return len(data) > 0 && len(data) <= domain.MaxNicknameBytes && utf8.Valid(data)
}

func withTail(e room.Event, tail []byte) room.Event {
	switch e.Verb {
	case room.Join:
		e.Name = string(tail)
	case room.Start:
		e.Seed = room.Seed(tail)
	case room.Move:
		e.Sides = recast[domain.Side](tail)
	}
	return e
}

func recast[To, From ~uint8 | ~uint16 | ~int](numbers []From) []To {
	converted := make([]To, len(numbers))
	for i, number := range numbers {
		converted[i] = To(number)
	}
	return converted
}
