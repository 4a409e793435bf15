package hub

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/broker"
)

// Limits keep one room, or one browser, from taking what the others need.
type Limits struct {
	Rooms           int // Open rooms that one replica follows.
	BrowserOpenings int // In a burst, and then one every openingInterval.
	AddressOpenings int
	BrowserStreams  int // In one room, on one replica.
	RoomStreams     int // On one replica. Its players and its host are let in all the same.
	PostsPerSecond  int // For a seat, by Config.Now.
	PostBurst       int
	Retention       time.Duration // Of each event. It must outlast room.LongLifetime.
}

// DefaultLimits are stated in docs/settings.md.
var DefaultLimits = Limits{
	Rooms: 2000, BrowserOpenings: 20, AddressOpenings: 300,
	BrowserStreams: 16, RoomStreams: 1000, PostsPerSecond: 30, PostBurst: 200,
	Retention: 23 * time.Hour,
}

// openingShare is how full the store may be for a new room. The rest is for the rooms that are open.
const openingShare = 0.8

// The hub's own refusals. Those of a room's rules are in package room.
var (
	ErrNotFound       = fault.New(fault.NotFound, "no such room is open")
	ErrUnavailable    = broker.ErrUnreachable
	ErrUnreadable     = fault.New(fault.Unavailable, "the room has an event that this version cannot read")
	ErrDiskFull       = broker.ErrFull
	ErrTooManyRooms   = fault.New(fault.Unavailable, "too many rooms are open")
	ErrTooManyStreams = fault.New(fault.TooMany, "this browser has too many streams")
	ErrRoomStreams    = fault.New(fault.TooMany, "this room has too many streams")
	ErrOpensTooFast   = fault.New(fault.TooMany, "this browser or address opens rooms too fast")
	ErrTooFast        = fault.New(fault.TooMany, "this seat posts too fast")
)

// pace limits how fast each browser posts to one room.
type pace struct {
	limiters sync.Map // By room.Identity.
}

// allows lets every newcomer join, since seats are limited. Whatever else strangers post shares one limit.
func (p *pace) allows(state *State, e room.Event, config Config) bool {
	if _, presence := state.Who(e.By); presence != room.Stranger || state.IsHost(e.By) {
		return p.limiter(e.By, config.Limits).AllowN(config.Now(), 1)
	}
	return e.Verb == room.Join || p.limiter(room.Identity{}, config.Limits).AllowN(config.Now(), 1)
}

func (p *pace) limiter(id room.Identity, limits Limits) *rate.Limiter {
	limiter, known := p.limiters.Load(id)
	if !known {
		limiter, _ = p.limiters.LoadOrStore(id, rate.NewLimiter(rate.Limit(limits.PostsPerSecond), limits.PostBurst))
	}
	return limiter.(*rate.Limiter)
}
