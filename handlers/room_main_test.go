package handlers_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

const (
	countdown  = 3 * time.Second
	pickTime   = 10 * time.Second
	revealTime = 3 * time.Second
)

// classroom is one room on a site of its own, with the real embedded broker and a clock that the test moves.
type classroom struct {
	t          testing.TB
	clock      clock
	site, path string
	host       *playtest.Player
}

func newClassroom(t testing.TB, role string, adjust ...func(*handlers.Config)) *classroom {
	c := &classroom{t: t}
	config := c.clock.config()
	config.RoomsDir, config.Chance = t.TempDir(), rand.NewPCG(1, 2)
	for _, change := range adjust {
		change(&config)
	}
	c.site = serve(t, config)
	c.host = c.visitor()
	c.path = c.host.OpenRoom(role)
	return c
}

func (c *classroom) code() string {
	return strings.TrimPrefix(c.path, "/room/")
}

func (c *classroom) visitor() *playtest.Player {
	return playtest.NewPlayer(c.t, c.site)
}

func (c *classroom) seat(names ...string) (players []*playtest.Player) {
	c.t.Helper()
	for _, name := range names {
		player := c.visitor()
		player.Join(c.path, name)
		players = append(players, player)
	}
	return players
}

// crowd seats players under the longest names there are. They do not go on to the lobby, which grows with each.
func (c *classroom) crowd(count int) (players []*playtest.Player) {
	for i := range count {
		player := c.visitor()
		stopAtRedirects(player)
		player.Post(c.path, url.Values{"name": {fmt.Sprintf("%s%c", strings.Repeat(`"`, 11), '😀'+rune(i))}}).Expect(http.StatusSeeOther)
		player.Client.CheckRedirect = nil
		players = append(players, player)
	}
	return players
}

func (c *classroom) wait(span time.Duration) {
	c.clock.sinceNoon.Add(int64(span))
}

func (c *classroom) hostDoes(pairs ...string) *playtest.Page {
	c.t.Helper()
	return c.host.Get(c.path).Act(pairs...).Expect(http.StatusOK)
}

// race starts one and lets its countdown pass.
func (c *classroom) race(length string) {
	c.t.Helper()
	c.hostDoes("start", "race", "length", length)
	c.wait(countdown)
	c.visitor().Get(c.path + "/screen") // Even a refused look applies the deadline.
}

func (c *classroom) bigScreen() *playtest.Page {
	c.t.Helper()
	return c.visitor().Get(c.path + "/screen").Expect(http.StatusOK)
}

// fall steps up until a panel breaks.
func (c *classroom) fall(player *playtest.Player) *playtest.Page {
	c.t.Helper()
	page := player.Get(c.path)
	for page.Scene() == "crossing" {
		page = page.Press("U")
	}
	return page.Shows("[name=command]")
}

func (c *classroom) listen(player *playtest.Player, query string) *playtest.Events {
	c.t.Helper()
	events, err := player.Listen(c.t.Context(), c.path+"/events"+query)
	if err != nil {
		c.t.Fatal(err)
	}
	return events
}

// await reads a stream up to the first change that holds part.
func (c *classroom) await(events *playtest.Events, part string) playtest.Event {
	c.t.Helper()
	giveUp := time.AfterFunc(20*time.Second, func() { _ = events.Response.Body.Close() })
	defer giveUp.Stop()
	for {
		event, err := events.NextChange()
		if err != nil {
			c.t.Fatalf("waiting for %q: %v", part, err)
		}
		if strings.Contains(event.Data, part) {
			return event
		}
	}
}

// shown lists the players that a screen marks.
func shown(page *playtest.Page) string {
	return strings.Join(page.Find("[data-player]").Map(func(_ int, mark *goquery.Selection) string {
		return mark.AttrOr("data-player", "")
	}), ",")
}

func seatOf(page *playtest.Page, name string) string {
	return page.Mark(fmt.Sprintf("[data-player=%q] [name=remove]", name), "value")
}
