package handlers

import (
	"bridge/domain"
	"bridge/domain/room"
	"bridge/handlers/internal/challenge"
	"bridge/handlers/internal/live"
	"bridge/handlers/internal/records"
	"bridge/handlers/internal/site"
	"bridge/views"
)

// InputView is the only reader of what a player sends. The specification's ReadBridgeSize, ReadMoving and
// ReadGameCommand are in internal/site/input.go, and each feature reads its own fields.
type InputView struct{ site.InputView }

// Token reads a challenge's token.
func (in *InputView) Token() string { return challenge.Token(&in.InputView) }

// Code reads a record code.
func (in *InputView) Code() string { return records.Code(&in.InputView) }

// Confirms reports whether the player agreed to lose records of that many games.
func (in *InputView) Confirms(games int) bool { return records.Confirms(&in.InputView, games) }

// ReadPlayers reads a party's names.
func (in *InputView) ReadPlayers() ([]string, error) { return domain.ParseNames(in.Typed("players")) }

// RoomView reads which view of a room is wanted.
func (in *InputView) RoomView() views.RoomView { return live.ReadView(&in.InputView) }

// ReadRoomEvent reads what a post asks of a room.
func (in *InputView) ReadRoomEvent() (room.Event, error) { return live.ReadEvent(&in.InputView) }

// ReadChoice reads a field that has one of two values, and reports whether it is the first.
func (in *InputView) ReadChoice(field, yes, no string) (bool, error) {
	return live.ParseChoice(in.Typed(field), yes, no)
}
