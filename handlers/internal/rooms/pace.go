package rooms

import (
	"sync"

	"golang.org/x/time/rate"

	"bridge/domain/room"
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
