package live

import (
	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/live/password"
	"bridge/handlers/internal/site"
	view "bridge/views/live"
	"bridge/views/text"
)

var (
	errRoomsOff      = fault.New(fault.NotFound, "rooms are turned off")
	errRoomForm      = fault.New(fault.Invalid, "the form asks nothing that a room does")
	errNobodyHere    = fault.New(fault.Conflict, "no one has joined")
	errNoNewSeats    = fault.New(fault.Conflict, "the room has given out all its seats' numbers")
	errClosedAlready = fault.New(fault.NotFound, "the room that was left is not open")
	errSeatMoved     = fault.New(fault.Forbidden, "the room is locked, and this browser's seat went to another")
	errNames         = fault.New(fault.Invalid, "names must be given or free")
)

var sentences = view.WithRefusals(site.Sentences{
	hub.ErrCode:               func(t *text.Catalog) string { return t.Room.Errors.Code },
	domain.ErrNicknameEmpty:   func(t *text.Catalog) string { return t.Room.Errors.NoName },
	domain.ErrNicknameTooLong: func(t *text.Catalog) string { return t.Room.Errors.LongName },
	room.ErrNameTaken:         func(t *text.Catalog) string { return t.Room.Errors.TakenName },
	room.ErrWhichOne:          func(t *text.Catalog) string { return t.Room.Listed.WhichOne },
	room.ErrSeatKept:          func(t *text.Catalog) string { return t.Room.Listed.SeatKept },
	room.ErrListOnly:          func(t *text.Catalog) string { return t.Room.Listed.ListOnly },
	errAddsLater:              func(t *text.Catalog) string { return t.Room.Listed.AddsLater },
	room.ErrEntries:           func(t *text.Catalog) string { return t.Room.Listed.Entries },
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
	hub.ErrNotFound:           func(t *text.Catalog) string { return t.Room.Errors.NotFound },
	room.ErrFull:              func(t *text.Catalog) string { return t.Room.Errors.Full },
	room.ErrTooFewPlayers:     func(t *text.Catalog) string { return t.Room.Errors.TooFew },
	errNobodyHere:             func(t *text.Catalog) string { return t.Room.Errors.Nobody },
	room.ErrTooManyRounds:     func(t *text.Catalog) string { return t.Room.Errors.Rounds },
	room.ErrStale:             func(t *text.Catalog) string { return t.Room.Errors.MovedOn },
	errNoNewSeats:             func(t *text.Catalog) string { return t.Room.Errors.NoNewSeats },
	hub.ErrGuessing:           func(t *text.Catalog) string { return t.Room.Errors.Guessing },
	hub.ErrOpensTooFast:       func(t *text.Catalog) string { return t.Room.Errors.OpensTooFast },
	room.ErrNameStruck:        func(t *text.Catalog) string { return t.Room.Errors.StruckName },
	room.ErrNameTyped:         func(t *text.Catalog) string { return t.Room.Errors.TypedName },
	errNoDraw:                 func(t *text.Catalog) string { return t.Draw.Errors.NoDraw },
	errWithheld:               func(t *text.Catalog) string { return t.Draw.Proof.Withheld },
	errNames:                  func(t *text.Catalog) string { return t.Room.Errors.Names },
	room.ErrWinners:           func(t *text.Catalog) string { return t.Room.Errors.Winners },
	room.ErrStake:             func(t *text.Catalog) string { return t.Room.Errors.Stake },
	errClosedAlready:          func(t *text.Catalog) string { return t.Room.Errors.Closed },
	room.ErrPace:              func(t *text.Catalog) string { return t.Room.Errors.Pace },
	hub.ErrUnreadable:         func(t *text.Catalog) string { return t.Room.Errors.Unreadable },
	room.ErrBoard:             func(t *text.Catalog) string { return t.Room.Errors.Form },
	hub.ErrTooFast:            func(t *text.Catalog) string { return t.Room.Errors.TooFast },
	hub.ErrTooManyStreams:     func(t *text.Catalog) string { return t.Room.Errors.Streams },
	hub.ErrRoomStreams:        func(t *text.Catalog) string { return t.Room.Errors.Streams },
	hub.ErrUnavailable:        func(t *text.Catalog) string { return t.Room.Errors.Unavailable },
	hub.ErrTooManyRooms:       func(t *text.Catalog) string { return t.Room.Errors.Rooms },
	hub.ErrDiskFull:           func(t *text.Catalog) string { return t.Room.Errors.Storage },
})
