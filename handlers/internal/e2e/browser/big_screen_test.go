//go:build e2e

package browser

import (
	"fmt"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// unreadable lists the players whose name is cut, off the screen, tiny, or under something else.
const unreadable = `[...document.querySelectorAll("[data-player]")].filter((player) => {
	const name = player.querySelector("bdi"), box = name.getBoundingClientRect();
	const onTop = [0.1, 0.9].every((part) => player.contains(document.elementFromPoint(box.left + part * box.width, box.top + box.height / 2)));
	return name.scrollWidth > name.clientWidth + 1 || !onTop || parseFloat(getComputedStyle(name).fontSize) < innerWidth / 108;
}).map((player) => player.dataset.player).join()`

func TestAClassOfFortyCanReadItsNamesOnAnyProjector(t *testing.T) {
	c := newClassroom(t)
	screen := c.openedBy(c.newTab(size{1920, 1080}), "present")
	var pupils []*playtest.Player
	for i := range 40 {
		pupils = append(pupils, c.guest(fmt.Sprintf([]string{"203%02d김철수", "3학년2반 이서연%d", "가나다라마바사아자차%02d", "Maximilian%d"}[i%4], i)))
	}
	read := func(name string) {
		t.Helper()
		screen.expect(scene, name).expect(`document.querySelectorAll("[data-player]").length`, "40")
		for _, window := range []size{{1024, 768}, {1920, 1080}} {
			screen.resize(window).expect(unreadable, "")
		}
	}
	read("big-lobby")
	screen.click(`[for="start-survival"]`).click("#start")
	read("big-picking")
	for i, pupil := range pupils[:39] {
		pupil.Get(c.path).Press("UD"[i%2 : i%2+1])
	}
	c.wait(pickTime)
	read("big-reveal")
	screen.click("#end-ask").pause().click("#end").expect(scene, "big-chosen").pause().click("#to-lobby").expect(scene, "big-lobby")
	read("big-lobby")
	screen.pause().click(`[for="start-race"]`).click("#start").expect(scene, "big-countdown")
	c.wait(countdown)
	read("big-race")
}

func TestTenFallsStayOnOneLine(t *testing.T) {
	c := newClassroom(t)
	screen := c.openedBy(c.newTab(size{1024, 768}), "present")
	racer := c.guest("가람")
	screen.expect(`$("#headcount b").textContent`, "1").click("#start").expect(scene, "big-countdown")
	c.wait(countdown)
	page := racer.Get(c.path)
	for range 10 {
		for page.Scene() == "crossing" {
			page = page.Press("U")
		}
		page = page.Press("R")
	}
	screen.expect(`$(".tumbles").textContent.trim()`, "×10")
	screen.expect(`$(".tumbles").offsetHeight < 2 * parseFloat(getComputedStyle($(".tumbles")).fontSize)`, "true")
}

func TestNobodyHasJoinedCoversNothingAndGoesWhenSomeoneHas(t *testing.T) {
	c := newClassroom(t)
	screen := c.openedBy(c.newTab(size{1024, 768}), "present")
	screen.click("#start").expect(`!!$("#error")`, "true")
	screen.expect(`$("#error").getBoundingClientRect().bottom <= $("#lock").getBoundingClientRect().top`, "true")
	c.guest("가람")
	screen.expect(`$("#headcount b").textContent + " " + !!$("#error")`, "1 false")
}
