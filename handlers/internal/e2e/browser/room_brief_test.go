//go:build e2e

package browser

import (
	"fmt"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// pressOn makes a move, or retries after a fall.
func pressOn(page *playtest.Page) *playtest.Page {
	if page.Scene() == "fell" {
		return page.Press("R")
	}
	return page.Press("U")
}

// countFetches has a page count how often it asks for its whole screen.
const countFetches = `(window.fetches = 0, window.plainFetch = fetch, window.fetch = (to, how) => (fetches += !how.method, plainFetch(to, how)), 0)`

func TestABigScreenFollowsARaceByItsLanesAlone(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	var guests []*playtest.Player
	for number := range 42 {
		guests = append(guests, c.guest(fmt.Sprint("손님 ", number)))
	}
	big.expectText("42명 모였어요").fill("#length", "20").click("#start").expect(scene, "big-countdown")
	c.wait(countdown)
	big.expect(scene, "big-race").read(countFetches)
	for _, guest := range guests[30:] { // The last two have no lane until they move.
		pressOn(pressOn(pressOn(guest.Get(c.path))))
	}
	const lanes = `$(".lanes").innerHTML`
	whole := c.newTab(desktop).visit(c.path + "/screen").read(lanes)
	big.expect(lanes, whole).expect(`!!$("[data-player='손님 41']")`, "true").expect("fetches", "0")
}

func TestARacerWhosePushesAreSkippedNeitherPollsNorFallsBehind(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone), "play"), "방장")
	guest := c.guest("손님")
	host.fill("#length", "20").click("#start").expect(scene, "countdown")
	c.wait(countdown)
	host.expect(scene, "crossing").settle().read(countFetches)
	streams := c.requests.Load() - c.answered.Load()
	for began := time.Now(); time.Since(began) < 6*time.Second; time.Sleep(700 * time.Millisecond) {
		host.keys(map[string]string{"crossing": "u", "fell": "r"}[host.read(scene)]).settle().expect(behind, "false")
	}
	if opened := c.requests.Load() - c.answered.Load() - streams; opened != 0 {
		t.Errorf("the page made %d requests besides its presses", opened)
	}
	guest.Get(c.path).Cross()
	host.expect(`$(".pack").ariaLabel`, "1/2명 도착").expect("fetches", "0")
}
