package hub

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"bridge/domain/room"
)

// openingInterval is how soon a browser, or an address, that has used up its burst may open another room.
const openingInterval = time.Minute

// Opener is who asks for a room.
type Opener struct {
	ID      room.Identity
	Address string // A whole school may share it. A script can shed its cookie, but not this.
}

// openings limits how fast rooms are opened.
type openings struct {
	mutex    sync.Mutex
	limiters map[any]*rate.Limiter // By identity and by address.
	sweptAt  time.Time
}

// take uses one turn of the browser and one of its address, or neither.
func (o *openings) take(by Opener, limits Limits, now time.Time) (refund func(), _ error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.sweep(now)
	browser, address := o.limiter(by.ID, limits.BrowserOpenings), o.limiter(by.Address, limits.AddressOpenings)
	if browser.TokensAt(now) < 1 || address.TokensAt(now) < 1 {
		return nil, ErrOpensTooFast
	}
	ofBrowser, ofAddress := browser.ReserveN(now, 1), address.ReserveN(now, 1)
	return func() { ofBrowser.CancelAt(now); ofAddress.CancelAt(now) }, nil
}

func (o *openings) limiter(key any, burst int) *rate.Limiter {
	if o.limiters[key] == nil {
		o.limiters[key] = rate.NewLimiter(rate.Every(openingInterval), burst)
	}
	return o.limiters[key]
}

// sweep forgets those who have their whole burst.
func (o *openings) sweep(now time.Time) {
	if now.Sub(o.sweptAt).Abs() > time.Second {
		o.sweptAt = now
		maps.DeleteFunc(o.limiters, func(_ any, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
	}
}
