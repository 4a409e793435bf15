// Package live is the live rooms' pages. A room holds the games, and the cookie only says who asks.
package live

import (
	"cmp"
	"errors"
	"sync/atomic"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/live/password"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/web"
	view "bridge/views/live"
	"bridge/views/live/parts"
	"bridge/views/page"
	"bridge/views/paths"
)

const codePattern = `\d{8}`

var roomRoute = paths.Room(":code")

// service is what one site's requests about rooms share.
type service struct {
	rooms     *hub.Hub
	gate      *password.Gate
	guesses   hub.Guesses
	nicknames atomic.Uint32 // How many have been offered.
}

// Feature serves the hub's rooms.
func Feature(hub *hub.Hub) site.Feature {
	s := &service{rooms: hub, gate: password.NewGate()}
	return site.Feature{
		Routes: append(s.routes(), s.resultRoutes()...), Sentences: sentences, Status: s.status, Urgent: dealsNothing,
		PathParts:  map[string]string{":code": codePattern, ":round": `\d+(?:\.txt)?`},
		ShortLinks: map[string]string{"/:code": roomRoute},
		PlayedAt:   site.Pages(paths.Draw, paths.Lists, paths.Rooms, paths.Room(codePattern), paths.Room(codePattern)+paths.RoomScreen),
	}
}

// dealsNothing tells every post but a round's start, which may have a puzzle to make, and a list to read.
func dealsNothing(in *site.InputView) bool {
	return !in.Sent("start") && !in.SentList()
}

func (s *service) routes() []site.Route {
	return []site.Route{
		{Path: paths.Rooms, Get: s.withRooms(showDoor), Post: s.withRooms(passDoor)},
		{Path: paths.Draw, Get: s.withRooms(showPicker), Post: s.withRooms(passPicker), Lists: true},
		{Path: paths.Lists, Get: s.withRooms(showPicker), Post: s.withRooms(passPicker), Lists: true},
		{Path: roomRoute, Get: s.inRoom(showRoom), Post: apart(s.inRoom(actInRoom)), Lists: true},
		{Path: roomRoute + paths.RoomAdding, Get: s.inRoom(showAdding)},
		{Path: roomRoute + paths.RoomScreen, Get: s.inRoom(showBigScreen)},
		{Path: roomRoute + paths.RoomAddress, Get: s.inRoom(backToBigScreen), Post: s.inRoom(chooseAddress)},
		{Path: roomRoute + paths.RoomEvents, Get: s.inRoom(streamRoom)},
	}
}

// resultRoutes serve what finished rounds leave behind.
func (s *service) resultRoutes() []site.Route {
	return []site.Route{
		{Path: roomRoute + paths.RoomResults, Get: s.inRoom(forHost(sendResults))},
		{Path: roomRoute + paths.RoomWinners, Get: s.inRoom(forHost(sendWinners))},
		{Path: roomRoute + paths.RoomDraws + ":round", Get: s.inRoom(showProof)},
	}
}

// status leaves out a room that is known to have closed.
func (s *service) status(v *site.Visit, menu *page.Menu) {
	code, _ := visit{v, s}.currentRoom()
	menu.Rooms = page.RoomStatus{Off: v.RoomsOff(), Code: code.String()}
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
	asked   room.Event // By the form that was posted.
	refusal error      // Of that form.
}

// viewpoint is who looks at which room, and how.
type viewpoint struct {
	code hub.Code
	me   room.Identity // Zero for a browser with no seat cookie.
	view parts.RoomView
}

func (s *service) withRooms(handle func(visit) error) site.Handler {
	return func(v *site.Visit) error {
		if v.RoomsOff() {
			return errRoomsOff
		}
		v.Reply.Header().Set("X-Robots-Tag", "noindex")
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
		code, err := hub.ParseCode(v.In.PathPart("code"))
		if err != nil {
			return site.Refuse(hub.ErrNotFound, v.door())
		}
		r := &roomVisit{visit: v, viewpoint: viewpoint{code: code, me: seatCookie.Load(v.Jar).Identity, view: ReadView(&v.In)}}
		return r.withScreenForRefusal(v.tryCode(code, func() error { return handle(r) }))
	})
}

// ReadView reads which view of a room is wanted. Any other word means a phone's.
func ReadView(in *site.InputView) parts.RoomView {
	if view := parts.RoomView(in.Query("view")); view == parts.ScreenView || view == parts.WinnersView || hostsOnly(view) {
		return view
	}
	return parts.PhoneView
}

func hostsOnly(view parts.RoomView) bool {
	return view == parts.PlayersView || view == parts.ResultsView || view == parts.PrizesView
}

func (r *roomVisit) path() string {
	return paths.Room(r.code.String())
}

func (r *roomVisit) look() (*hub.State, error) {
	return r.rooms.Visit(r.Request.Context(), r.code, r.me)
}

// withScreenForRefusal gives a room's own screen to an error that has none.
func (r *roomVisit) withScreenForRefusal(err error) error {
	if fault.KindOf(err) == fault.NotFound && !errors.Is(err, errNoDraw) {
		return site.Refuse(cmp.Or(r.forgetIfMissed(), err), r.doorRefusing(r.code.String()))
	}
	if err == nil {
		return nil
	}
	return site.Refuse(err, view.Trouble{Page: r.pageToRetry()})
}

func (r *roomVisit) pageToRetry() string {
	if r.view == parts.ScreenView {
		return r.path() + paths.RoomScreen
	}
	return r.path()
}
