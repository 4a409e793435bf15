//go:build e2e

package engines

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

const (
	scene = `!$(".posting") && $("main").dataset.scene`

	// pause ends a burst of presses, and lifts the shield over the place of the last one.
	pause = 700 * time.Millisecond
)

// classroom is a room whose presenter has no browser, and whose clock the test moves.
type classroom struct {
	url, path string
	host      *playtest.Player
	passed    atomic.Int64
}

func openClassroom(t *testing.T) *classroom {
	c, config := &classroom{}, playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(c.passed.Load())) }
	config.RoomsDir = t.TempDir()
	game, err := handlers.Open(config)
	must(t, err)
	site := httptest.NewServer(game)
	t.Cleanup(func() { must(t, game.Close()); site.Close() })
	c.url, c.host = site.URL, playtest.NewPlayer(t, site.URL)
	c.path = c.host.OpenRoom("present")
	return c
}

// wait moves the clock, and has the server look at it.
func (c *classroom) wait(span time.Duration) *playtest.Page {
	c.passed.Add(int64(span))
	return c.host.Get(c.path)
}

func TestAPhoneInARoom(t *testing.T) {
	inEachEngine(t, func(w window) {
		c := openClassroom(w.t)
		w.resize(size{500, 844})
		w.navigate(c.url + c.path + "?lang=ko")
		w.click("#join").expect(`!!$("#roster")`, "true")
		friend := playtest.NewPlayer(w.t, c.url)
		friend.Join(c.path, "친구")
		w.expect(`document.querySelectorAll("#roster li").length`, "2")
		c.race(w, friend)
		c.coffee(w, friend)
	})
}

func (c *classroom) race(w window, friend *playtest.Player) {
	c.wait(0).Act("start", "race", "length", "3").Expect(200)
	w.expect(scene, "countdown")
	c.wait(3 * time.Second)
	friend.Get(c.path).Cross()
	w.expect(`$(".pack").getAttribute("aria-label")`, "1/2명 도착")
	for known := ""; len(known) < 3; {
		known += "u"
		if w.press("u") == "fell" {
			known = strings.TrimSuffix(known, "u") + "d"
			w.press("r" + known)
		}
	}
	w.expect(scene, "round-over").expect(`$(".headline strong").textContent`, "2등 · +1점")
	time.Sleep(pause)
	w.click("[for=side-findings]").expect(`getComputedStyle($(".spread")).visibility == "visible" && $(".spread").getBoundingClientRect().height > 100`, "true")
}

func (c *classroom) coffee(w window, friend *playtest.Player) {
	c.wait(0).Act("start", "coffee").Expect(200)
	w.expect(scene, "picking").press("u")
	w.expect(scene, "picked")
	friend.Get(c.path).Act("move", "D").Expect(200)
	w.expect(scene, "revealed")
	w.expect(`$("#chosen")?.textContent`, c.wait(3*time.Second).Shows("#chosen").Read("#chosen"))
}

// press types after a pause, each key once the last has been answered, and returns the scene.
func (w window) press(keys string) string {
	const board = `document.querySelector("main").dataset.scene + document.querySelector("[name=turn]")?.value`
	time.Sleep(pause)
	for _, key := range keys {
		before := w.evaluate(board)
		w.keys(string(key)).expect(fmt.Sprintf(`!$(".posting") && %s != %q`, board, before), "true")
	}
	return w.evaluate(`document.querySelector("main").dataset.scene`)
}
