package live

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bridge/domain"
	"bridge/domain/puzzle"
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
	{name: "hint", read: readHint},
	{name: "name", read: readJoin},
	{name: "claim", read: readClaim},
	{name: "leave", read: asks(room.Leave)},
	{name: "takeover", read: asks(room.TakeOver)},
	{name: "end", hosts: true, read: asks(room.End)},
	{name: "lobby", hosts: true, read: asks(room.ToLobby)},
	{name: "lock", hosts: true, read: readLock},
	{name: "remove", hosts: true, read: asksOfSeat("remove", room.Event{Verb: room.Remove})},
	{name: "readmit", hosts: true, read: asksOfSeat("readmit", room.Event{Verb: room.Readmit})},
	{name: "start", hosts: true, read: readStart},
	{name: "redraw", hosts: true, read: readRedraw},
	{name: "repeats", hosts: true, read: readRepeats},
	{name: "startover", hosts: true, read: asks(room.StartOver)},
	{name: "bringback", hosts: true, read: asksOfSeat("bringback", room.Event{Verb: room.BringBack})},
	{name: "prizes", hosts: true, read: readPrizes},
	{name: "successor", hosts: true, read: asksOfSeat("successor", room.Event{Verb: room.HandOver})},
	{name: "reseat", hosts: true, read: offers("reseat", true)},
	{name: "keep", hosts: true, read: offers("keep", false)},
	{name: "leaveout", hosts: true, read: asks(room.LeaveOut)},
	{name: "show", hosts: true, read: readBoard},
	{name: "names", hosts: true, read: readNames},
	{name: "reveal", hosts: true, read: asks(room.ClosePicks)},
	{name: "letin", hosts: true, read: readLetIn},
	{name: "extend", hosts: true, read: asks(room.AddTime)},
	{name: "unclaim", hosts: true, read: asksOfSeat("unclaim", room.Event{Verb: room.Unclaim})},
	{name: "prolong", hosts: true, read: asks(room.Prolong)},
}

func readHint(in *site.InputView) (room.Event, error) {
	pencil, err := puzzle.ParsePencil(in.Typed("marks"))
	return room.Event{Verb: room.Hint, Marks: pencil.String()}, err
}

var noRoomField = roomField{read: func(*site.InputView) (room.Event, error) { return room.Event{}, errRoomForm }}

func fieldOf(in *site.InputView) roomField {
	if i := slices.IndexFunc(roomFields, func(field roomField) bool { return in.Sent(field.name) }); i >= 0 {
		return roomFields[i]
	}
	return noRoomField
}

// ReadEvent reads what a post asks of a room. A page has one ticket, of which the host's forms need only the phase,
// except the one that is pressed for each column.
func ReadEvent(in *site.InputView) (room.Event, error) {
	field := fieldOf(in)
	event, err := field.read(in)
	event.Ticket = in.Ticket()
	if field.hosts && event.Verb != room.ClosePicks {
		event.Ticket.Turn = 0
	}
	return event, err
}

func asks(verb room.Verb) func(*site.InputView) (room.Event, error) {
	return func(*site.InputView) (room.Event, error) { return room.Event{Verb: verb}, nil }
}

func asksOfSeat(field string, event room.Event) func(*site.InputView) (room.Event, error) {
	return func(in *site.InputView) (room.Event, error) {
		seat, err := strconv.ParseUint(in.Typed(field), 10, 15)
		if err != nil {
			return room.Event{}, room.ErrNoSuchPlayer
		}
		return room.Event{Verb: event.Verb, On: event.On, Seat: room.Seat(seat)}, nil
	}
}

func offers(field string, on bool) func(*site.InputView) (room.Event, error) {
	return func(in *site.InputView) (room.Event, error) {
		if in.Typed(field) == "all" {
			return room.Event{Verb: room.OfferSeats, On: on}, nil
		}
		return asksOfSeat(field, room.Event{Verb: room.OfferSeat, On: on})(in)
	}
}

func readLetIn(in *site.InputView) (room.Event, error) {
	if in.Typed("letin") == "all" {
		return room.Event{Verb: room.LetIn, On: true}, nil
	}
	return asksOfSeat("letin", room.Event{Verb: room.LetIn})(in)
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
	return room.Event{Verb: room.Join, Name: name, On: isGiven(name)}, err
}

func readClaim(in *site.InputView) (room.Event, error) {
	name, err := domain.ParseNickname(in.Typed("claim"))
	return room.Event{Verb: room.Join, Name: name, Claims: true}, err
}

func readLock(in *site.InputView) (room.Event, error) {
	on, err := ParseChoice(in.Typed("lock"), "on", "off")
	return room.Event{Verb: room.Lock, On: on}, err
}

func readNames(in *site.InputView) (room.Event, error) {
	given, err := parseNames(in.Typed("names"))
	return room.Event{Verb: room.GiveNames, On: given}, err
}

func parseNames(typed string) (given bool, _ error) {
	if typed != "given" && typed != "free" {
		return false, errNames
	}
	return typed == "given", nil
}

// readBoard takes the step from a field of its own, or from after a colon, since a button has only one value.
func readBoard(in *site.InputView) (room.Event, error) {
	name, typedStep, _ := strings.Cut(in.Typed("show"), ":")
	topic, topicErr := room.ParseTopic(name)
	step, stepErr := strconv.ParseUint(cmp.Or(typedStep, in.Typed("step"), "0"), 10, 15)
	if topicErr != nil || stepErr != nil {
		return room.Event{}, room.ErrBoard
	}
	return room.Event{Verb: room.Show, Board: room.Board{Topic: topic, Step: int(step)}}, nil
}
