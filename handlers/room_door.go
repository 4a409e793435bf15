package handlers

import (
	"bridge/handlers/internal/rooms"
	"bridge/views"
	"bridge/views/paths"
)

func showDoor(v *visit) error {
	if _, err := v.identify(); err != nil {
		return err
	}
	return v.show(views.RoomDoor{})
}

// passDoor always redirects, since a room's page has a stylesheet and a script of its own.
func passDoor(v *visit) error {
	enter, door := findRoom, views.RoomDoor{Code: v.in.Typed("code"), BadCode: true}
	if v.in.Sent("open") {
		enter, door.BadCode = openRoom, false
	}
	state, err := enter(v)
	if err != nil {
		return refusal{cause: err, screen: door}
	}
	return v.reply.Redirect(paths.Room(state.Code.String()))
}

func findRoom(v *visit) (*rooms.State, error) {
	code, err := rooms.ParseCode(v.in.Typed("code"))
	if err != nil {
		return nil, err
	}
	return v.rooms.Look(v.request.Context(), code)
}

func openRoom(v *visit) (*rooms.State, error) {
	presents, err := v.in.ReadChoice("open", "present", "play")
	if err != nil {
		return nil, err
	}
	host, err := v.identify()
	if err != nil {
		return nil, err
	}
	return v.rememberRoom(v.rooms.Open(v.request.Context(), host, presents))
}

// ReadChoice reads a field that has one of two values, and reports whether it is the first.
func (in *InputView) ReadChoice(field, yes, no string) (bool, error) {
	if typed := in.Typed(field); typed != yes && typed != no {
		return false, errRoomForm
	}
	return in.Typed(field) == yes, nil
}
