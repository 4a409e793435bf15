package live

import (
	"slices"
	"strconv"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/handlers/internal/site"
)

// roomField is one thing that a post to a room can ask for.
type roomField struct {
	name  string
	hosts bool // Only the host may send it.
	read  func(*site.InputView) (room.Event, error)
}

var roomFields = []roomField{
	{name: "move", read: readMove},
	{name: "command", read: readCommand},
	{name: "name", read: readJoin},
	{name: "leave", read: asks(room.Leave)},
	{name: "takeover", read: asks(room.TakeOver)},
	{name: "end", hosts: true, read: asks(room.End)},
	{name: "lobby", hosts: true, read: asks(room.ToLobby)},
	{name: "lock", hosts: true, read: readLock},
	{name: "remove", hosts: true, read: asksOfSeat("remove", room.Remove)},
	{name: "readmit", hosts: true, read: asksOfSeat("readmit", room.Readmit)},
	{name: "start", hosts: true, read: readStart},
}

var noRoomField = roomField{read: func(*site.InputView) (room.Event, error) { return room.Event{}, errRoomForm }}

func fieldOf(in *site.InputView) roomField {
	if i := slices.IndexFunc(roomFields, func(field roomField) bool { return in.Sent(field.name) }); i >= 0 {
		return roomFields[i]
	}
	return noRoomField
}

// ReadEvent reads what a post asks of a room. A page has one ticket, of which the host's forms need only the phase.
func ReadEvent(in *site.InputView) (room.Event, error) {
	field := fieldOf(in)
	event, err := field.read(in)
	event.Ticket = in.Ticket()
	if field.hosts {
		event.Ticket.Turn = 0
	}
	return event, err
}

func asks(verb room.Verb) func(*site.InputView) (room.Event, error) {
	return func(*site.InputView) (room.Event, error) { return room.Event{Verb: verb}, nil }
}

func asksOfSeat(field string, verb room.Verb) func(*site.InputView) (room.Event, error) {
	return func(in *site.InputView) (room.Event, error) {
		seat, err := strconv.ParseUint(in.Typed(field), 10, 15)
		if err != nil {
			return room.Event{}, room.ErrNoSuchPlayer
		}
		return room.Event{Verb: verb, Seat: room.Seat(seat)}, nil
	}
}

func readMove(in *site.InputView) (room.Event, error) {
	sides, err := in.ReadMoving()
	return room.Event{Verb: room.Move, Sides: sides}, err
}

var commandVerbs = map[string]room.Verb{"R": room.Retry, "Q": room.Quit}

func readCommand(in *site.InputView) (room.Event, error) {
	_, err := in.ReadGameCommand()
	return room.Event{Verb: commandVerbs[in.Typed("command")]}, err
}

func readJoin(in *site.InputView) (room.Event, error) {
	name, err := domain.ParseNickname(in.Typed("name"))
	return room.Event{Verb: room.Join, Name: name}, err
}

func readLock(in *site.InputView) (room.Event, error) {
	on, err := ParseChoice(in.Typed("lock"), "on", "off")
	return room.Event{Verb: room.Lock, On: on}, err
}

func readStart(in *site.InputView) (room.Event, error) {
	kind, err := room.ParseKind(in.Typed("start"))
	if err != nil || kind != room.Race {
		return room.Event{Verb: room.Start, Kind: kind}, err
	}
	length, err := in.ReadBridgeSize()
	return room.Event{Verb: room.Start, Kind: kind, Length: length}, err
}
