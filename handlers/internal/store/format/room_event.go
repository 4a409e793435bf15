package format

import (
	"slices"
	"unicode/utf8"

	"bridge/domain"
	"bridge/domain/room"
)

// RoomEvent stores one entry of a room's log: the fields that every event has, then a step's sides, or any other
// event as JSON. So a new verb, field or kind of round needs nothing here. An event with one that this version
// lacks is refused, so that no room is folded without it.
var RoomEvent = Format[TaggedEvent]{Encode: encodeEvent, Decode: decodeEvent}

// TaggedEvent is an event with a random number by which its sender knows it again in the log.
type TaggedEvent struct {
	room.Event
	Tag uint64
}

const roomVersion = 3

// eventHead begins an event of any version.
type eventHead struct {
	Version     uint8
	Tag         uint64
	Verb        room.Verb
	At          room.Instant
	By          room.Identity
	Stage, Turn uint32
}

func encodeEvent(e TaggedEvent) []byte {
	data := appendFields(nil, &eventHead{
		Version: roomVersion, Tag: e.Tag, Verb: e.Verb, At: e.At, By: e.By, Stage: uint32(e.Ticket.Match), Turn: uint32(e.Ticket.Turn),
	})
	if isBare(e.Verb) {
		return append(data, recast[byte](e.Sides)...)
	}
	return append(data, toJSON(e.Event)...)
}

// isBare reports a step that has nothing but its sides. A hint has pencil marks.
func isBare(verb room.Verb) bool {
	return verb.IsStep() && verb != room.Hint
}

func decodeEvent(data []byte) (TaggedEvent, error) {
	in := &reader{rest: data}
	head := read[eventHead](in)
	e, err := head.body(in)
	e.Verb, e.At, e.By, e.Ticket = head.Verb, head.At, head.By, domain.Ticket{Match: domain.MatchID(head.Stage), Turn: int(head.Turn)}
	if err != nil || in.failed || !isKnown(e) {
		return TaggedEvent{}, ErrLayout
	}
	return TaggedEvent{Event: e, Tag: head.Tag}, nil
}

func (h eventHead) body(in *reader) (room.Event, error) {
	switch {
	case h.Version != roomVersion:
		return readOlderEvent(h, in)
	case isBare(h.Verb):
		return room.Event{Sides: recast[domain.Side](in.rest)}, nil
	}
	return eventFromJSON(in.rest)
}

func eventFromJSON(data []byte) (room.Event, error) {
	var stored struct {
		room.Event
		Round storedRound `json:"round"`
	}
	err := fromJSON(data, &stored)
	stored.Event.Round = room.Round(stored.Round)
	return stored.Event, err
}

func isKnown(e room.Event) bool {
	named := e.Verb != room.Join || e.Name != "" && len(e.Name) <= domain.MaxNicknameBytes && utf8.ValidString(e.Name)
	moves := e.Verb != room.Move || len(e.Sides) > 0 && len(e.Sides) <= int(domain.MaxLength) && slices.Max(e.Sides) <= domain.Up
	return named && moves && e.Verb.Valid() && e.Board.Valid() && e.Rules <= room.CurrentRules
}

func recast[To, From ~uint8 | ~uint16 | ~int](numbers []From) (converted []To) {
	for _, number := range numbers {
		converted = append(converted, To(number))
	}
	return converted
}
