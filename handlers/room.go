package handlers

import (
	"errors"
	"regexp"

	"bridge/domain/room"
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/web"
	"bridge/views"
	"bridge/views/paths"
)

const codePattern = `\d{8}`

var roomRoute = paths.Room(":code")

var roomFeature = feature{
	routes: []route{
		{path: paths.Rooms, get: withRooms(showDoor), post: withRooms(passDoor)},
		{path: roomRoute, get: inRoom(showRoom), post: apart(inRoom(actInRoom))},
		{path: roomRoute + paths.RoomScreen, get: inRoom(showBigScreen)},
		{path: roomRoute + paths.RoomEvents, get: inRoom(streamRoom)},
		{path: roomRoute + paths.RoomResults, get: inRoom(sendResults)},
	},
	pathParts: map[string]string{":code": codePattern},
	problems:  roomProblems,
	isGame:    regexp.MustCompile(`^` + paths.Room(codePattern) + `(` + paths.RoomScreen + `)?$`).MatchString,
}

// roomVisit is a request about one room. The room holds the games, and the cookie only says who asks.
type roomVisit struct {
	*visit
	code  rooms.Code
	me    room.Identity // Zero for a browser with no seat cookie.
	view  views.RoomView
	drawn views.Drawn
}

func withRooms(handle handler) handler {
	return func(v *visit) error {
		if v.RoomsOff() {
			return errRoomsOff
		}
		return handle(v)
	}
}

// apart is for the posts of a race, whose connections then idle by the thousand.
func apart(handle handler) handler {
	return func(v *visit) error {
		_, err := web.Apart(func() (any, error) { return nil, handle(v) })
		return err
	}
}

// inRoom makes a handler of something to do in the room that the address names.
func inRoom(handle func(*roomVisit) error) handler {
	return withRooms(func(v *visit) error {
		code, err := rooms.ParseCode(v.in.PathPart("code"))
		if err != nil {
			return refusal{cause: rooms.ErrNotFound, screen: views.RoomDoor{}}
		}
		r := &roomVisit{visit: v, code: code, me: seatCookie.Load(v.jar).Identity, view: v.in.RoomView()}
		return r.withScreenForRefusal(handle(r))
	})
}

// RoomView reads which view of a room is wanted. Any other word means a phone's.
func (in *InputView) RoomView() views.RoomView {
	if view := views.RoomView(in.Query("view")); view == views.ScreenView || view == views.PlayersView {
		return view
	}
	return views.PhoneView
}

func (r *roomVisit) path() string {
	return paths.Room(r.code.String())
}

func (r *roomVisit) look() (*rooms.State, error) {
	return r.rooms.Look(r.request.Context(), r.code)
}

// withScreenForRefusal gives a room's own screen to an error that has none.
func (r *roomVisit) withScreenForRefusal(err error) error {
	if _, hasScreen := errors.AsType[refusal](err); err == nil || hasScreen {
		return err
	}
	if errors.Is(err, rooms.ErrNotFound) {
		r.reportIfMissed()
		return refusal{cause: err, screen: views.RoomDoor{Code: r.code.String(), BadCode: true}}
	}
	return refusal{cause: err, screen: views.RoomTrouble{Page: r.pageToRetry()}}
}

func (r *roomVisit) pageToRetry() string {
	if r.view == views.ScreenView {
		return r.path() + paths.RoomScreen
	}
	return r.path()
}
