// Package live is the live rooms' pages. A room holds the games, and the cookie only says who asks.
package live

import (
	"cmp"
	"sync/atomic"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/password"
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/web"
	"bridge/views"
	"bridge/views/paths"
)

const codePattern = `\d{8}`

var roomRoute = paths.Room(":code")

// service is what one site's requests about rooms share.
type service struct {
	rooms     *rooms.Hub
	gate      *password.Gate
	nicknames atomic.Uint32 // How many have been offered.
}

// Feature serves the hub's rooms.
func Feature(hub *rooms.Hub) site.Feature {
	s := &service{rooms: hub, gate: password.NewGate()}
	return site.Feature{
		Routes: s.routes(), Sentences: sentences, Status: s.status,
		PathParts: map[string]string{":code": codePattern},
		PlayedAt:  site.Pages(paths.Rooms, paths.Room(codePattern), paths.Room(codePattern)+paths.RoomScreen),
	}
}

func (s *service) routes() []site.Route {
	return []site.Route{
		{Path: paths.Rooms, Get: s.withRooms(showDoor), Post: s.withRooms(passDoor)},
		{Path: roomRoute, Get: s.inRoom(showRoom), Post: apart(s.inRoom(actInRoom))},
		{Path: roomRoute + paths.RoomScreen, Get: s.inRoom(showBigScreen)},
		{Path: roomRoute + paths.RoomAddress, Get: s.inRoom(backToBigScreen), Post: s.inRoom(chooseAddress)},
		{Path: roomRoute + paths.RoomEvents, Get: s.inRoom(streamRoom)},
		{Path: roomRoute + paths.RoomResults, Get: s.inRoom(sendResults)},
	}
}

// status leaves out a room that is known to have closed.
func (s *service) status(v *site.Visit, menu *views.Menu) {
	code, _ := visit{v, s}.currentRoom()
	menu.Rooms = views.RoomStatus{Off: v.RoomsOff(), Code: code.String()}
}

// visit is a request about rooms.
type visit struct {
	*site.Visit
	*service
}

// roomVisit is a request about one room.
type roomVisit struct {
	visit
	viewpoint
	refusal error // Of the form that was posted.
}

// viewpoint is who looks at which room, and how.
type viewpoint struct {
	code  rooms.Code
	me    room.Identity // Zero for a browser with no seat cookie.
	view  views.RoomView
	drawn views.Drawn
}

func (s *service) withRooms(handle func(visit) error) site.Handler {
	return func(v *site.Visit) error {
		if v.RoomsOff() {
			return errRoomsOff
		}
		return handle(visit{v, s})
	}
}

// apart is for the posts of a race, whose connections then idle by the thousand.
func apart(handle site.Handler) site.Handler {
	return func(v *site.Visit) error {
		_, err := web.Apart(func() (any, error) { return nil, handle(v) })
		return err
	}
}

// inRoom makes a handler of something to do in the room that the address names.
func (s *service) inRoom(handle func(*roomVisit) error) site.Handler {
	return s.withRooms(func(v visit) error {
		code, err := rooms.ParseCode(v.In.PathPart("code"))
		if err != nil {
			return site.Refuse(rooms.ErrNotFound, v.door())
		}
		r := &roomVisit{visit: v, viewpoint: viewpoint{code: code, me: seatCookie.Load(v.Jar).Identity, view: ReadView(&v.In)}}
		return r.withScreenForRefusal(handle(r))
	})
}

// ReadView reads which view of a room is wanted. Any other word means a phone's.
func ReadView(in *site.InputView) views.RoomView {
	if view := views.RoomView(in.Query("view")); view == views.ScreenView || hostsOnly(view) {
		return view
	}
	return views.PhoneView
}

func hostsOnly(view views.RoomView) bool {
	return view == views.PlayersView || view == views.ResultsView
}

func (r *roomVisit) path() string {
	return paths.Room(r.code.String())
}

func (r *roomVisit) look() (*rooms.State, error) {
	return r.rooms.Visit(r.Request.Context(), r.code, r.me)
}

// withScreenForRefusal gives a room's own screen to an error that has none.
func (r *roomVisit) withScreenForRefusal(err error) error {
	if fault.KindOf(err) == fault.NotFound {
		return site.Refuse(cmp.Or(r.forgetIfMissed(), err), r.doorRefusing(r.code.String()))
	}
	if err == nil {
		return nil
	}
	return site.Refuse(err, views.RoomTrouble{Page: r.pageToRetry()})
}

func (r *roomVisit) pageToRetry() string {
	if r.view == views.ScreenView {
		return r.path() + paths.RoomScreen
	}
	return r.path()
}
