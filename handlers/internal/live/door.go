package live

import (
	"cmp"

	"bridge/domain/room"
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
)

func showDoor(v visit) error {
	if _, err := v.identify(); err != nil {
		return err
	}
	return v.Show(v.door())
}

// door warns a host whose room would be hidden by another.
func (v visit) door() views.RoomDoor {
	door := views.RoomDoor{AsksPassword: v.HostPassword != ""}
	if code, state := v.currentRoom(); state != nil && state.IsHost(seatCookie.Load(v.Jar).Identity) {
		door.Open = code.String()
	}
	return door
}

func (v visit) doorRefusing(code string) views.RoomDoor {
	door := v.door()
	door.Code, door.BadCode = code, true
	return door
}

// passDoor always redirects, since a room's page has a stylesheet and a script of its own.
func passDoor(v visit) error {
	if v.In.Sent("open") {
		return passAsHost(v)
	}
	state, err := findRoom(v)
	if err != nil {
		return site.Refuse(err, v.doorRefusing(v.In.Typed("code")))
	}
	return v.Reply.Redirect(paths.Room(state.Code.String()))
}

func passAsHost(v visit) error {
	if err := v.checkPassword(); err != nil {
		return site.Refuse(err, views.RoomDoor{AsksPassword: true, BadPassword: true})
	}
	state, err := openRoom(v)
	if err != nil {
		return site.Refuse(err, v.door())
	}
	return v.Reply.Redirect(paths.Room(state.Code.String()))
}

func (v visit) checkPassword() error {
	if v.HostPassword == "" {
		return nil
	}
	return v.gate.Check(v.In.Client(v.TrustedProxies), v.In.Typed("password"), v.HostPassword)
}

func findRoom(v visit) (*rooms.State, error) {
	code, err := rooms.ParseCode(v.In.Typed("code"))
	if err != nil {
		return nil, err
	}
	return v.rooms.Look(v.Request.Context(), code)
}

// opening is what the door's form says of a new room.
type opening struct {
	presents, givesNames bool
}

func readOpening(in *site.InputView) (opening, error) {
	presents, roleErr := ParseChoice(in.Typed("open"), "present", "play")
	given, namesErr := parseNames(cmp.Or(in.Typed("names"), "free"))
	return opening{presents: presents, givesNames: given}, cmp.Or(roleErr, namesErr)
}

func openRoom(v visit) (*rooms.State, error) {
	wanted, err := readOpening(&v.In)
	if err != nil {
		return nil, err
	}
	host, err := v.identify()
	if err != nil {
		return nil, err
	}
	return v.rememberRoom(v.openAs(host, wanted))
}

func (v visit) openAs(host room.Identity, wanted opening) (*rooms.State, error) {
	ctx := v.Request.Context()
	state, err := v.rooms.Open(ctx, rooms.Opener{ID: host, Address: v.In.Client(v.TrustedProxies)}, wanted.presents)
	if err != nil || !wanted.givesNames {
		return state, err
	}
	return v.rooms.Act(ctx, state.Code, room.Event{Verb: room.GiveNames, By: host, Ticket: state.HostTicket(), On: true})
}

// ParseChoice reads a field that has one of two values, and reports whether it is the first.
func ParseChoice(typed, yes, no string) (bool, error) {
	if typed != yes && typed != no {
		return false, errRoomForm
	}
	return typed == yes, nil
}
