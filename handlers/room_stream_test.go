package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func TestTheBigScreensStreamCarriesItsMarkup(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	english := c.visitor()
	english.Header.Set("Accept-Language", "en")
	korean := c.listen(c.visitor(), "?view=screen")
	hosts, guests := c.listen(c.host, "?view=screen"), c.listen(english, "?view=screen")
	equal(t, hosts.Response.Header.Get("Content-Type"), "text/event-stream; charset=utf-8")
	equal(t, hosts.Response.Header.Get("X-Accel-Buffering"), "no")
	player := c.seat("지민", "서준")[0]
	contains(t, c.await(hosts, `data-player="서준"`).Data, "찍고 들어오세요", `id="start"`)
	lobby := c.await(guests, `data-player="서준"`).Data
	contains(t, lobby, "Scan to join")
	lacks(t, c.await(korean, `data-player="서준"`).Data, `id="start"`, `name="remove"`, "Scan to join")

	for _, length := range []string{"5", "7"} {
		c.race(length)
		race := c.await(guests, `data-scene="big-race"`).Data
		equal(t, strings.Count(race, `aria-label="0/`+length+`"`), 2)
		player.Get(c.path).Cross()
		c.await(guests, `data-player="지민" data-at="`+length+`"`)
		c.hostDoes("end", "1")
	}
}

func TestAPhonesStreamRepeatsNothing(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가", "나")[0]
	c.race("3")
	c.hostDoes("end", "1")
	events := c.listen(player, "")
	c.await(events, "")
	c.seat("지각") // A result does not show who comes.
	next, err := events.Next()
	equal(t, err, nil)
	equal(t, next.Name, "beat")
}

func TestAPhonesStreamSaysWhenItsScreenIsOutOfDate(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다")
	events := c.listen(players[0], "")
	stage := func() string { return `data-stage="` + players[0].Get(c.path).Mark("#live", "data-stage") + `"` }
	c.await(events, stage())
	c.hostDoes("start", "survival")
	picking := stage()
	c.await(events, picking)
	players[1].Get(c.path).Act("move", "U")
	contains(t, c.await(events, "1/3명 골랐어요").Data, picking)
}

func TestAPhonesPushIsUnder1KBInAFullRoom(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players, largest := c.crowd(300), 0
	measure := func() {
		for _, language := range []string{"ko", "en"} {
			players[299].Header.Set("Accept-Language", language)
			events := c.listen(players[299], "")
			largest = max(largest, c.await(events, "data-live").Size)
			equal(t, events.Response.Body.Close(), nil)
		}
	}
	measure()
	c.hostDoes("start", "race", "length", "20")
	measure()
	c.wait(countdown)
	for columns, player := range players[:60] {
		advance(player.Get(c.path), columns%20)
	}
	measure()
	c.hostDoes("end", "1").Act("start", "coffee")
	measure()
	c.wait(pickTime)
	measure()
	if t.Logf("%d bytes", largest); largest >= 1000 {
		t.Errorf("a push took %d bytes, want under 1,000", largest)
	}
}

// advance plays until that many columns are held.
func advance(page *playtest.Page, columns int) {
	for path := ""; len(path) < columns; {
		if page, path = page.Press("U"), path+"U"; page.Scene() == "fell" {
			path = path[:len(path)-1] + "D"
			page = page.Press("R")
			fields := page.Ticket()
			fields["move"] = strings.Split(path, "")
			page = page.Send(fields).Expect(200)
		}
	}
}

func TestABrowserHasOnlySoManyStreams(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	for range 16 {
		c.await(c.listen(c.host, ""), "")
	}
	c.host.Get(c.path+"/events").Expect(429, "[ERROR] 이 방을 보는 화면이 너무 많습니다")
}

func TestAStreamEndsWithItsRoom(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	events := c.listen(c.seat("가")[0], "")
	c.hostDoes("leave", "1")
	equal(t, events.Ended(), nil)
}
