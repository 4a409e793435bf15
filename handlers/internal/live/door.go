package live

import (
	"cmp"

	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/site"
	view "bridge/views/live"
	"bridge/views/paths"
)

func showDoor(v visit) error {
	if _, err := v.identify(); err != nil {
		return err
	}
	return v.Show(v.door())
}

// door warns a host whose room would be hidden by another.
func (v visit) door() view.Door {
	door := view.Door{AsksPassword: v.HostPassword != ""}
	if code, state := v.currentRoom(); state != nil && state.IsHost(seatCookie.Load(v.Jar).Identity) {
		door.Open = code.String()
	}
	return door
}

func (v visit) doorRefusing(code string) view.Door {
	door := v.door()
	door.Code, door.BadCode = code, true
	return door
}

// passDoor always redirects, since a room's page has a stylesheet and a script of its own.
func passDoor(v visit) error {
	if v.In.Sent("open") {
		return passAsHost(v)
	}
	code, err := findRoom(v)
	if err != nil {
		return site.Refuse(err, v.doorRefusing(v.In.Typed("code")))
	}
	return v.Reply.Redirect(paths.Room(code.String()))
}

func passAsHost(v visit) error {
	if err := v.checkPassword(); err != nil {
		return site.Refuse(err, view.Door{AsksPassword: true, BadPassword: true})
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

func findRoom(v visit) (hub.Code, error) {
	code, err := hub.ParseCode(v.In.Typed("code"))
	if err != nil {
		return "", err
	}
	return code, v.tryCode(code, func() error {
		_, err := v.rooms.Look(v.Request.Context(), code)
		return err
	})
}

// opening is what the door's form says of a new room.
type opening struct {
	presents bool
	first    room.Event // The host's first, if it is On.
}

func readOpening(in *site.InputView) (opening, error) {
	presents, roleErr := ParseChoice(in.Typed("open"), "present", "play")
	given, namesErr := parseNames(cmp.Or(in.Typed("names"), "free"))
	return opening{presents: presents, first: room.Event{Verb: room.GiveNames, On: given}}, cmp.Or(roleErr, namesErr)
}

func openRoom(v visit) (*hub.State, error) {
	wanted, err := readOpening(&v.In)
	if err != nil {
		return nil, err
	}
	return v.open(wanted)
}

func (v visit) open(wanted opening) (*hub.State, error) {
	host, err := v.identify()
	if err != nil {
		return nil, err
	}
	return v.rememberRoom(v.openAs(host, wanted))
}

func (v visit) openAs(host room.Identity, wanted opening) (*hub.State, error) {
	ctx, first := v.Request.Context(), wanted.first
	state, err := v.rooms.Open(ctx, hub.Opener{ID: host, Address: v.In.Client(v.TrustedProxies)}, wanted.presents)
	if err != nil || !first.On {
		return state, err
	}
	first.By, first.Ticket = host, state.HostTicket()
	return v.rooms.Act(ctx, state.Code, first)
}

// ParseChoice reads a field that has one of two values, and reports whether it is the first.
func ParseChoice(typed, yes, no string) (bool, error) {
	if typed != yes && typed != no {
		return false, errRoomForm
	}
	return typed == yes, nil
}
