package live

import (
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
)

func showDoor(v visit) error {
	if _, err := v.identify(); err != nil {
		return err
	}
	return v.Show(views.RoomDoor{})
}

// passDoor always redirects, since a room's page has a stylesheet and a script of its own.
func passDoor(v visit) error {
	enter, door := findRoom, views.RoomDoor{Code: v.In.Typed("code"), BadCode: true}
	if v.In.Sent("open") {
		enter, door.BadCode = openRoom, false
	}
	state, err := enter(v)
	if err != nil {
		return site.Refuse(err, door)
	}
	return v.Reply.Redirect(paths.Room(state.Code.String()))
}

func findRoom(v visit) (*rooms.State, error) {
	code, err := rooms.ParseCode(v.In.Typed("code"))
	if err != nil {
		return nil, err
	}
	return v.rooms.Look(v.Request.Context(), code)
}

func openRoom(v visit) (*rooms.State, error) {
	presents, err := ParseChoice(v.In.Typed("open"), "present", "play")
	if err != nil {
		return nil, err
	}
	host, err := v.identify()
	if err != nil {
		return nil, err
	}
	return v.rememberRoom(v.rooms.Open(v.Request.Context(), host, presents))
}

// ParseChoice reads a field that has one of two values, and reports whether it is the first.
func ParseChoice(typed, yes, no string) (bool, error) {
	if typed != yes && typed != no {
		return false, errRoomForm
	}
	return typed == yes, nil
}
