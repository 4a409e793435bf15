package format

import (
	"slices"
	"unicode/utf8"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/domain/room"
)

// RoomEvent stores one entry of a room's log: the fields that every event has, then its name, seed or moves.
// An event that the first rules have is in version 1, which their release reads. Any other is in version 2.
// One with a verb, a kind or rules that this version lacks is refused, so that no room is folded without it.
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

// eventV2 follows an eventV1, and has the options after it.
type eventV2 struct {
	Rules, Topic, Step uint8
}

type optionsV2 struct {
	Winners          uint16
	Paced            bool
	Grade, StakeSize uint8
}

const roomVersion2 = 2

func versionOf(e room.Event) byte {
	if e.Needs() > room.FirstRules || e.Kind > room.Coffee {
		return roomVersion2
	}
	return version1
}

func encodeEvent(e TaggedEvent) []byte {
	data := appendFields([]byte{versionOf(e.Event)}, flattenEvent(e))
	if data[0] == roomVersion2 {
		data = appendFields(data, eventV2{Rules: uint8(e.Rules), Topic: uint8(e.Board.Topic), Step: uint8(e.Board.Step)})
		data = appendOptions(data, e.Options)
	}
	return appendTail(data, e.Event)
}

func flattenEvent(e TaggedEvent) *eventV1 {
	return &eventV1{
		Tag: e.Tag, Verb: uint8(e.Verb), At: int64(e.At), By: e.By,
		Stage: uint32(e.Ticket.Match), Turn: uint32(e.Ticket.Turn),
		On: e.On, Seat: uint16(e.Seat), Kind: uint8(e.Kind), Length: uint8(e.Length),
	}
}

func appendOptions(data []byte, o room.Options) []byte {
	data = appendFields(data, optionsV2{Winners: uint16(o.Winners), Paced: o.Paced, Grade: uint8(o.Grade), StakeSize: uint8(len(o.Stake))})
	return append(data, o.Stake...)
}

func readOptions(in *reader) room.Options {
	o := read[optionsV2](in)
	stake := in.take(int(o.StakeSize))
	in.failed = in.failed || !utf8.Valid(stake) || fog.Grade(o.Grade) > fog.Hard
	return room.Options{Winners: int(o.Winners), Paced: o.Paced, Grade: fog.Grade(o.Grade), Stake: string(stake)}
}

func appendChance(data []byte, e room.Event) []byte {
	if data = append(data, e.Seed[:]...); e.Kind == room.Fog {
		return appendPuzzle(data, e.Puzzle)
	}
	return data
}

func decodeEvent(data []byte) (TaggedEvent, error) {
	in := &reader{rest: data}
	version, fields := read[byte](in), read[eventV1](in)
	e := fields.event()
	if version == roomVersion2 {
		e = read[eventV2](in).extend(e, readOptions(in))
	}
	if e = withTail(e, in); in.failed || len(in.rest) > 0 || version != versionOf(e) || !isKnown(e) {
		return TaggedEvent{}, ErrLayout
	}
	return TaggedEvent{Event: e, Tag: fields.Tag}, nil
}

func (v eventV2) extend(e room.Event, options room.Options) room.Event {
	e.Rules, e.Board, e.Options = room.Rules(v.Rules), room.Board{Topic: room.Topic(v.Topic), Step: int(v.Step)}, options
	return e
}

func isKnown(e room.Event) bool {
	return e.Verb.Valid() && e.Kind.Valid() && e.Board.Valid() && e.Rules <= room.CurrentRules
}

func (e eventV1) event() room.Event {
	return room.Event{
		Verb: room.Verb(e.Verb), At: room.Instant(e.At), By: e.By,
		Ticket: domain.Ticket{Match: domain.MatchID(e.Stage), Turn: int(e.Turn)},
		On:     e.On, Seat: room.Seat(e.Seat), Kind: room.Kind(e.Kind), Length: domain.Length(e.Length),
	}
}

func isName(data []byte) bool {
	return len(data) > 0 && len(data) <= domain.MaxNicknameBytes && utf8.Valid(data)
}

// tail is what a verb stores after the fields that every event has.
type tail struct {
	append func([]byte, room.Event) []byte
	read   func(*room.Event, *reader)
}

var tails = map[room.Verb]tail{
	room.Join: {
		append: func(data []byte, e room.Event) []byte { return append(data, e.Name...) },
		read:   func(e *room.Event, in *reader) { e.Name = readName(in, len(in.rest)) },
	},
	room.Start: {append: appendChance, read: readChance},
	room.Move: {
		append: func(data []byte, e room.Event) []byte { return append(data, recast[byte](e.Sides)...) },
		read:   readSides,
	},
	room.RollCall: {
		append: func(data []byte, e room.Event) []byte { return appendFields(data, recast[uint16](e.Seats)) },
		read:   func(e *room.Event, in *reader) { e.Seats = readList(in, uint16(len(in.rest)/2), readSeat) },
	},
}

func appendTail(data []byte, e room.Event) []byte {
	if tail, has := tails[e.Verb]; has {
		return tail.append(data, e)
	}
	return data
}

func withTail(e room.Event, in *reader) room.Event {
	if tail, has := tails[e.Verb]; has {
		tail.read(&e, in)
	}
	return e
}

func readName(in *reader, size int) string {
	name := in.take(size)
	in.failed = in.failed || !isName(name)
	return string(name)
}

func readChance(e *room.Event, in *reader) {
	if e.Seed = read[room.Seed](in); e.Kind == room.Fog {
		e.Puzzle = readPuzzle(in)
	}
}

func readSides(e *room.Event, in *reader) {
	sides := in.take(len(in.rest))
	in.failed = in.failed || len(sides) == 0 || len(sides) > int(domain.MaxLength) || slices.Max(sides) > byte(domain.Up)
	e.Sides = recast[domain.Side](sides)
}

func recast[To, From ~uint8 | ~uint16 | ~int](numbers []From) []To {
	converted := make([]To, len(numbers))
	for i, number := range numbers {
		converted[i] = To(number)
	}
	return converted
}
