package playtest

import (
	"net/http"
	"net/url"
)

// OpenRoom opens a room as a host who will "play" or "present", and returns its path.
func (p *Player) OpenRoom(role string) string {
	p.t.Helper()
	return p.Get("/room").SubmitForm("#open", "open", role).Expect(http.StatusOK).Response.Request.URL.Path
}

// Join takes a seat in the room at path.
func (p *Player) Join(path, name string) *Page {
	p.t.Helper()
	return p.Get(path).Submit("name", name).Expect(http.StatusOK).Shows("#live")
}

// Ticket returns the hidden fields that all of a room page's forms share, overlaid with name, value pairs.
func (p *Page) Ticket(pairs ...string) url.Values {
	return p.Fields("form:has([name=game])", pairs...)
}

// Act posts name, value pairs to the room that the page shows, as one of its forms would.
func (p *Page) Act(pairs ...string) *Page {
	p.player.t.Helper()
	return p.Send(p.Ticket(pairs...))
}

// Send posts any fields to the room that the page shows.
func (p *Page) Send(fields url.Values) *Page {
	p.player.t.Helper()
	return p.player.Post(p.Shows("#live").Mark("#live", "data-page"), fields)
}

// Mark returns an attribute of the first thing that selector finds.
func (p *Page) Mark(selector, attribute string) string {
	return p.Find(selector).AttrOr(attribute, "")
}

// Scene names the screen, such as "crossing".
func (p *Page) Scene() string {
	return p.Mark("main", "data-scene")
}
