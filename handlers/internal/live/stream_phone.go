package live

import (
	"cmp"

	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/web"
	"bridge/views/live/parts"
)

// mostSkipped keeps a stream from falling silent for over 15 s, which a proxy might take for its end.
const mostSkipped = 9

// phoneTeller sends a phone its regions.
type phoneTeller struct {
	*roomStream
	latest  *hub.State
	shown   *web.Event // What it was last sent.
	skipped int        // Pushes since then. The latest is still owed, as it may be newer than any reply.
}

func (p *phoneTeller) tell(state *hub.State) (*web.Event, error) {
	before := p.latest
	switch p.latest = cmp.Or(state, before); {
	case p.brief && p.skipped < mostSkipped && p.answeredSince(before):
		p.skipped++
		return nil, nil
	case state == nil && p.skipped == 0:
		return p.heartbeat(), nil
	}
	return web.Apart(p.regions)
}

// answeredSince reports whether this racer has pressed, and so has had the standings in the reply.
func (p *phoneTeller) answeredSince(before *hub.State) bool {
	racing := before != nil && p.view == parts.PhoneView && p.latest.Phase() == room.Racing
	return racing && p.latest.Scene() == before.Scene() && p.latest.PlayTicket(p.me) != before.PlayTicket(p.me)
}

func (p *phoneTeller) regions() (*web.Event, error) {
	p.skipped = 0
	event, err := web.DrawEvent("regions", p.latest.Version, p.seen(p.latest, p.view).Push(p.page.Text))
	if err != nil || web.SameData(event, p.shown) {
		return p.heartbeat(), err
	}
	p.shown = event
	return event, nil
}
