package live

import (
	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/fog"
	"bridge/domain/room"
	"bridge/handlers/internal/password"
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/site"
	"bridge/views/text"
)

var (
	errRoomsOff      = fault.New(fault.NotFound, "rooms are turned off")
	errRoomForm      = fault.New(fault.Invalid, "the form asks nothing that a room does")
	errNobodyHere    = fault.New(fault.Conflict, "no one has joined")
	errNoNewSeats    = fault.New(fault.Conflict, "the room has given out all its seats' numbers")
	errTooEarly      = fault.New(fault.Stale, "a move in the countdown")
	errLatePick      = fault.New(fault.Stale, "a pick after its column closed")
	errClosedAlready = fault.New(fault.NotFound, "the room that was left is not open")
	errSeatMoved     = fault.New(fault.Forbidden, "the room is locked, and this browser's seat went to another")
	errPace          = fault.New(fault.Invalid, "pace must be host or clock")
	errNames         = fault.New(fault.Invalid, "names must be given or free")
)

var sentences = site.Sentences{
	rooms.ErrCode:             func(t *text.Catalog) string { return t.Room.Errors.Code },
	domain.ErrNicknameEmpty:   func(t *text.Catalog) string { return t.Room.Errors.NoName },
	domain.ErrNicknameTooLong: func(t *text.Catalog) string { return t.Room.Errors.LongName },
	room.ErrNameTaken:         func(t *text.Catalog) string { return t.Room.Errors.TakenName },
	room.ErrKind:              func(t *text.Catalog) string { return t.Room.Errors.Kind },
	room.ErrNoSuchPlayer:      func(t *text.Catalog) string { return t.Room.Errors.Form },
	errRoomForm:               func(t *text.Catalog) string { return t.Room.Errors.Form },
	room.ErrLocked:            func(t *text.Catalog) string { return t.Room.Errors.Locked },
	errSeatMoved:              func(t *text.Catalog) string { return t.Room.SeatMoved },
	room.ErrRemoved:           func(t *text.Catalog) string { return t.Room.Errors.Barred },
	room.ErrNotHost:           func(t *text.Catalog) string { return t.Room.Errors.NotHost },
	room.ErrNotSeated:         func(t *text.Catalog) string { return t.Room.Errors.NotSeated },
	password.ErrWrong:         func(t *text.Catalog) string { return t.Hosting.WrongPassword },
	password.ErrGuessing:      func(t *text.Catalog) string { return t.Hosting.Guessing },
	errNotAtLaptop:            func(t *text.Catalog) string { return t.Hosting.NotAtLaptop },
	errAddressGone:            func(t *text.Catalog) string { return t.Hosting.AddressGone },
	errRoomsOff:               func(t *text.Catalog) string { return t.Room.Errors.Off },
	room.ErrClosed:            func(t *text.Catalog) string { return t.Room.Errors.NotFound },
	rooms.ErrNotFound:         func(t *text.Catalog) string { return t.Room.Errors.NotFound },
	room.ErrFull:              func(t *text.Catalog) string { return t.Room.Errors.Full },
	room.ErrTooFewPlayers:     func(t *text.Catalog) string { return t.Room.Errors.TooFew },
	errNobodyHere:             func(t *text.Catalog) string { return t.Room.Errors.Nobody },
	room.ErrTooManyRounds:     func(t *text.Catalog) string { return t.Room.Errors.Rounds },
	room.ErrStale:             func(t *text.Catalog) string { return t.Room.Errors.MovedOn },
	errTooEarly:               func(t *text.Catalog) string { return t.Room.Errors.TooEarly },
	errNoNewSeats:             func(t *text.Catalog) string { return t.Room.Errors.NoNewSeats },
	rooms.ErrOpensTooFast:     func(t *text.Catalog) string { return t.Room.Errors.OpensTooFast },
	room.ErrNameStruck:        func(t *text.Catalog) string { return t.Room.Errors.StruckName },
	room.ErrNameTyped:         func(t *text.Catalog) string { return t.Room.Errors.TypedName },
	errNames:                  func(t *text.Catalog) string { return t.Room.Errors.Names },
	room.ErrWinners:           func(t *text.Catalog) string { return t.Room.Errors.Winners },
	room.ErrStake:             func(t *text.Catalog) string { return t.Room.Errors.Stake },
	errClosedAlready:          func(t *text.Catalog) string { return t.Room.Errors.Closed },
	errPace:                   func(t *text.Catalog) string { return t.Room.Errors.Pace },
	fog.ErrGrade:              func(t *text.Catalog) string { return t.Room.Errors.Grade },
	room.ErrNoMoreTime:        func(t *text.Catalog) string { return t.Room.Errors.NoMoreTime },
	room.ErrFirstRules:        func(t *text.Catalog) string { return t.Room.Errors.OldRoom },
	rooms.ErrUnreadable:       func(t *text.Catalog) string { return t.Room.Errors.Unreadable },
	errLatePick:               func(t *text.Catalog) string { return t.Room.Errors.LatePick },
	room.ErrBoard:             func(t *text.Catalog) string { return t.Room.Errors.Form },
	rooms.ErrTooFast:          func(t *text.Catalog) string { return t.Room.Errors.TooFast },
	rooms.ErrTooManyStreams:   func(t *text.Catalog) string { return t.Room.Errors.Streams },
	rooms.ErrRoomStreams:      func(t *text.Catalog) string { return t.Room.Errors.Streams },
	rooms.ErrUnavailable:      func(t *text.Catalog) string { return t.Room.Errors.Unavailable },
	rooms.ErrTooManyRooms:     func(t *text.Catalog) string { return t.Room.Errors.Rooms },
	rooms.ErrDiskFull:         func(t *text.Catalog) string { return t.Room.Errors.Storage },
}
