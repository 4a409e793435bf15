//go:build e2e

package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"bridge/handlers/internal/e2e/playtest"
)

func TestTypingReplacesTheSuggestedName(t *testing.T) {
	c := newClassroom(t)
	b := c.openedBy(c.newTab(phone).touchScreen(phone), "play")
	b.tap(b.centre("#name")).expect("document.activeElement.id", "name").keys("al").expect(`$("#name").value`, "al")
	b.click("#name").keys("ex").expect(`$("#name").value`, "alex")
}

func TestARunOfTapsDoesNotEndARace(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone).stopClock().touchScreen(phone), "play"), "방장")
	guest := c.join(c.newTab(smallPhone), "손님")
	host.fill("#length", "3").pause().click("#start").expect(scene, "countdown")
	c.wait(countdown)
	host.expect(scene, "crossing").walk("", 3)
	spot := host.expect(scene, "crossed").pause().centre("#end-now-ask")
	for range 6 {
		host.tap(spot).skip(90 * time.Millisecond)
	}
	host.click("#end-now").settle().expect(scene, "crossed")

	guest.expect(`$(".deadline").hidden`, "false").expectText("끝나기까지 0:").expectWholeInView(".deadline", ".pad")
	host.pause().click("#end-now")
	guest.expectText("방장이 라운드를 끝냈어요.")
}

func TestADeadlineAppearsWithNoWordFromTheServer(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone).stopClock(), "play"), "방장")
	host.pause().click("#start").expect(scene, "countdown")
	c.wait(countdown)
	host.expect(scene, "crossing").expect(`$(".deadline").hidden`, "true").skip(40 * time.Second)
	host.expect(`$(".deadline").hidden`, "false").expect(`$("#deadline").textContent`, "0:20")
}

func TestASmallPhoneShowsThePodiumAndItsOwnRow(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(smallPhone).touchScreen(smallPhone), "play"), "방장")
	var guests []*playtest.Player
	for number := range 5 {
		guests = append(guests, c.guest(fmt.Sprint("손님 ", number)))
	}
	host.fill("#length", "3").click("#start").expect(scene, "countdown")
	c.wait(countdown)
	for _, guest := range guests {
		guest.Get(c.path).Cross()
	}
	host.expect(scene, "crossing").walk("", 3)
	const uncovered = `$("tr[data-own]").getBoundingClientRect().bottom <= $(".actions").getBoundingClientRect().top`
	for _, language := range []string{"ko", "en"} {
		host.expect(scene, "round-over").visit(c.path+"?lang="+language).expectWholeInView(".podium [data-player]", "#again").expect(uncovered, "true")
	}
}

func TestASuccessorGetsTheHostsPageAndEveryoneIsTold(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone), "play"), "가")
	heir := c.join(c.newTab(smallPhone), "나")
	host.click("#member-2-ask").pause().click("#successor-2")
	host.expect(`$("#news")?.textContent`, "이제 나 님이 방장이에요").expect(`$("#host").textContent`, "나")
	heir.expect(`$("#news")?.textContent`, "이제 내가 방장이에요").expect(`getComputedStyle($(".kinds")).display`, "grid")
}

func TestTheSpaceBarAndAClickerReveal(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	guests := []*playtest.Player{c.guest("가"), c.guest("나")}
	big.expectText("2명 모였어요").click("[for=start-survival]").click("#options-toggle").click("#pace").click("#start")
	for _, key := range []input.Key{input.Space, input.PageDown} {
		big.expect(`!!$("#reveal")`, "true")
		for _, guest := range guests {
			guest.Get(c.path).Act("move", "U").Expect(200)
		}
		big.pause().hit(key).expect(`!!$("#reveal")`, "false")
		guests[0].Get(c.path).Shows("#sides")
		c.wait(revealTime)
		c.wait(revealTime)
	}
}

func TestAPhoneTellsLongNamesApart(t *testing.T) {
	const cut = `[...document.querySelectorAll("[data-player] bdi")].filter((name) => name.scrollWidth > name.clientWidth + 1).length`
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(smallPhone), "play"), "20301김철수")
	guests := []*playtest.Player{c.guest("20301김철민"), c.guest("3학년2반이영희")}
	host.expect(`$("#roster").children.length`, "3").expect(cut, "0").click("[for=start-survival]").click("#start").expect(`!!$(".pad")`, "true")
	guests[0].Get(c.path).Press("U")
	guests[1].Get(c.path).Press("D")
	host.pause().click("[name=move][value=U]").expect(`!!$(".reveal")`, "true").expect(cut, "0")
}
