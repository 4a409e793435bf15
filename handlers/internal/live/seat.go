package live

import (
	"encoding/binary"
	"errors"

	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
)

var seatCookie = store.Register("bridge_seat", format.Seat)

// identify gives the browser an identity, if it has none. A page does that before its form is posted,
// so that both halves of a double tap come from the same browser.
func (v visit) identify() (room.Identity, error) {
	holder := seatCookie.Load(v.Jar)
	if holder.Identity != (room.Identity{}) {
		return holder.Identity, nil
	}
	if v.In.Sent(site.CookieCheck) && !v.In.HasCookies() {
		return holder.Identity, site.ErrNoCookies
	}
	holder.Identity = v.drawIdentity()
	return holder.Identity, seatCookie.Save(v.Jar, holder)
}

func (v visit) drawIdentity() (id room.Identity) {
	binary.BigEndian.PutUint64(id[:], v.Chance.Uint64())
	binary.BigEndian.PutUint64(id[len(id)/2:], v.Chance.Uint64())
	return id
}

// rememberRoom notes where the browser has sat down, unless that failed.
func (v visit) rememberRoom(state *hub.State, failure error) (*hub.State, error) {
	if failure != nil {
		return state, failure
	}
	holder := seatCookie.Load(v.Jar)
	holder.Room, holder.Since = [8]byte([]byte(state.Code)), v.rooms.Now()
	return state, seatCookie.Save(v.Jar, holder)
}

func (v visit) forgetRoom(code hub.Code) error {
	if v.latestRoom() != code {
		return nil
	}
	return seatCookie.Save(v.Jar, format.SeatHolder{Identity: seatCookie.Load(v.Jar).Identity})
}

// latestRoom is the room in which the browser last sat down, if that may still be open.
func (v visit) latestRoom() hub.Code {
	if holder := seatCookie.Load(v.Jar); holder.Since > 0 && v.rooms.Now()-holder.Since < room.LongLifetime {
		return hub.Code(holder.Room[:])
	}
	return ""
}

// currentRoom is latestRoom unless that has closed. The state is nil if the broker is slow to tell.
func (v visit) currentRoom() (hub.Code, *hub.State) {
	code := v.latestRoom()
	if code == "" {
		return "", nil
	}
	state, err := v.rooms.Glance(code)
	if errors.Is(err, hub.ErrNotFound) {
		return "", nil
	}
	return code, state
}

// forgetIfMissed is for a room that was not found, though this browser sat in it lately.
func (r *roomVisit) forgetIfMissed() error {
	if r.latestRoom() == r.code {
		r.rooms.Missed(r.code)
	}
	return r.forgetRoom(r.code)
}
