package handlers

import (
	"errors"
	"net/http"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/handlers/internal/rooms"
	"bridge/views/text"
)

var (
	errRoomsOff   = errors.New("rooms are turned off")
	errRoomForm   = errors.New("the form asks nothing that a room does")
	errNobodyHere = errors.New("no one has joined")
	errTooEarly   = errors.New("a move in the countdown or the reveal")
)

const (
	forbidden   = http.StatusForbidden
	notFound    = http.StatusNotFound
	tooMany     = http.StatusTooManyRequests
	unavailable = http.StatusServiceUnavailable
)

func roomSays(sentence func(*text.RoomErrors) string) func(*text.Catalog, error) string {
	return func(t *text.Catalog, _ error) string { return sentence(&t.Room.Errors) }
}

var roomProblems = []problem{
	{cause: rooms.ErrCode, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.Code })},
	{cause: domain.ErrNicknameEmpty, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.NoName })},
	{cause: domain.ErrNicknameTooLong, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.LongName })},
	{cause: room.ErrNameTaken, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.TakenName })},
	{cause: room.ErrKind, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.Kind })},
	{cause: room.ErrNoSuchPlayer, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.Form })},
	{cause: errRoomForm, status: badInput, message: roomSays(func(t *text.RoomErrors) string { return t.Form })},

	{cause: room.ErrLocked, status: forbidden, message: roomSays(func(t *text.RoomErrors) string { return t.Locked })},
	{cause: room.ErrRemoved, status: forbidden, message: roomSays(func(t *text.RoomErrors) string { return t.Barred })},
	{cause: room.ErrNotHost, status: forbidden, message: roomSays(func(t *text.RoomErrors) string { return t.NotHost })},
	{cause: room.ErrNotSeated, status: forbidden, message: roomSays(func(t *text.RoomErrors) string { return t.NotSeated })},

	{cause: errRoomsOff, status: notFound, message: roomSays(func(t *text.RoomErrors) string { return t.Off })},
	{cause: rooms.ErrNotFound, status: notFound, message: roomSays(func(t *text.RoomErrors) string { return t.NotFound })},

	{cause: room.ErrFull, status: conflict, message: roomSays(func(t *text.RoomErrors) string { return t.Full })},
	{cause: room.ErrTooFewPlayers, status: conflict, message: roomSays(func(t *text.RoomErrors) string { return t.TooFew })},
	{cause: errNobodyHere, status: conflict, message: roomSays(func(t *text.RoomErrors) string { return t.Nobody })},
	{cause: room.ErrTooManyRounds, status: conflict, message: roomSays(func(t *text.RoomErrors) string { return t.Rounds })},
	{cause: room.ErrStale, status: conflict, message: roomSays(func(t *text.RoomErrors) string { return t.MovedOn }), notice: true},
	{cause: errTooEarly, status: conflict, message: roomSays(func(t *text.RoomErrors) string { return t.TooEarly }), notice: true},

	{cause: rooms.ErrTooFast, status: tooMany, message: roomSays(func(t *text.RoomErrors) string { return t.TooFast })},
	{cause: rooms.ErrTooManyStreams, status: tooMany, message: roomSays(func(t *text.RoomErrors) string { return t.Streams })},
	{cause: rooms.ErrRoomStreams, status: tooMany, message: roomSays(func(t *text.RoomErrors) string { return t.Streams })},

	{cause: rooms.ErrUnavailable, status: unavailable, message: roomSays(func(t *text.RoomErrors) string { return t.Unavailable })},
	{cause: rooms.ErrTooManyRooms, status: unavailable, message: roomSays(func(t *text.RoomErrors) string { return t.Rooms })},
	{cause: rooms.ErrDiskFull, status: unavailable, message: roomSays(func(t *text.RoomErrors) string { return t.Storage })},
}
