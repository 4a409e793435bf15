//go:build e2e

package browser

import (
	"fmt"
	"testing"
	"time"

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

func TestAResultKeepsItsNamesAndButtonsOnTheScreenWhileAClassIsAway(t *testing.T) {
	c := newClassroom(t)
	screen := c.openedBy(c.newTab(size{1024, 768}), "present")
	winner := c.guest("Alexandria7")
	var tied []*playtest.Player
	for i := range 14 {
		tied = append(tied, c.guest(fmt.Sprint("3학년2반이영희", i)))
	}
	screen.expect(`$("#headcount b").textContent`, "15").click("#start").expect(scene, "big-countdown")
	c.wait(countdown)
	winner.Get(c.path).Cross()
	for _, pupil := range tied {
		pupil.Get(c.path).Press("U")
	}
	screen.click("#end-ask").pause().click("#end").expect(scene, "big-result")
	c.wait(time.Minute)
	screen.visit(c.path).expect(`!!$("#leave-out")`, "true").expect(unreadable, "").expectWholeInView("#again", "#to-lobby", "#leave-out")
	screen.pause().click("#to-lobby").expect(scene, "big-lobby").expect(unreadable, "")
	screen.expect(`$(".seat-tag").getBoundingClientRect().right <= $(".roster summary bdi").getBoundingClientRect().left + 2`, "true")
}

func TestADrawsResultKeepsItsButtonsOnAWideScreen(t *testing.T) {
	c := newClassroom(t)
	screen := c.openedBy(c.newTab(size{1920, 1080}), "present")
	for i := range 60 {
		c.guest(fmt.Sprint("가나다라마바사아자차", i))
	}
	screen.click(`[for="start-coffee"]`).click("#options-toggle").fill("#stake", "발표자").fill("#winners", "3").click("#start").expect(scene, "big-picking")
	for range 40 {
		c.wait(pickTime)
	}
	screen.visit(c.path).expect(scene, "big-chosen").expect(`$("#chosen").children.length`, "3").expectWholeInView(".verdict h1", "#again", "#leave-out")
}
