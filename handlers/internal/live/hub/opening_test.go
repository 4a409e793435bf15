package hub

import (
	"fmt"
	"testing"

	"bridge/domain/room"
)

func (w *world) opens(h *Hub, browser, address string) error {
	_, err := h.Open(w.t.Context(), Opener{ID: id(browser), Address: address}, true)
	return err
}

func TestOpeningIsLimitedForABrowserAndMoreLooselyForAnAddress(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.limits.BrowserOpenings, w.limits.AddressOpenings = 2, 5
	h := w.hub()
	for range 2 {
		must(t, w.opens(h, "script", "school"))
	}
	for range 10 {
		failsWith(t, "a browser's third", w.opens(h, "script", "school"), ErrOpensTooFast)
	}
	for i := range 3 {
		must(t, w.opens(h, fmt.Sprint("teacher ", i), "school"))
	}
	failsWith(t, "an address's sixth", w.opens(h, "no cookie", "school"), ErrOpensTooFast)
	must(t, w.opens(h, "no cookie", "home"))
	w.pass(60_000)
	must(t, w.opens(h, "script", "school"))
	failsWith(t, "a second in that minute", w.opens(h, "another", "school"), ErrOpensTooFast)
	w.pass(5 * 60_000)
	must(t, w.opens(h, "last", "home"))
	equal(t, "the browsers and addresses remembered", len(h.openings.limiters), 2)
}

func TestARefusedOpeningCostsNoTurn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.limits.Rooms, w.limits.BrowserOpenings = 1, 1
	v := w.open(w.hub(), "a")
	for range 2 {
		failsWith(t, "a second room", w.opens(v.hub, "patient", "home"), ErrTooManyRooms)
	}
}

func TestAnEmptyRoomGivesWayAndIsNotLost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.limits.Rooms = 3
	h := w.hub()
	seated, projected, left := w.open(h, "a"), w.open(h, ""), w.open(h, "a")
	projected.watch(Viewer{Screen: true})
	failsWith(t, "a fourth, with none to give way", w.opens(h, "b", "home"), ErrTooManyRooms)
	left.do(room.Event{Verb: room.Leave, By: id("a")})
	must(t, w.opens(h, "b", "home"))
	equal(t, "the rooms in use are followed", h.followers.find(seated.code) != nil && h.followers.find(projected.code) != nil, true)
	eventually(t, "the empty room to be dropped", func() bool { return h.followers.count() == 3 })
	equal(t, "its players, once someone returns", left.do(joining("a")).Headcount(), 1)
}
