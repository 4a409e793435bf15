//go:build e2e

package browser

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
)

const (
	doubleTapGap = 90 * time.Millisecond
	asksToQuit   = `$("#command-Q-warning").checkVisibility()`
)

func (b *tab) fallInAParty() *tab {
	b.t.Helper()
	return b.beginParty().click("#move-D").expectBoard("fell", "d")
}

func TestACostlyQuitTakesASecondPress(t *testing.T) {
	b, n := open(t, "D")
	b.stopClock()
	for _, path := range []string{"/daily", "/party"} {
		b.enter(path).pause().keys("u").expectBoard("fell", "u").expect(asksToQuit, "false")
		posts := n.answered.Load()
		b.keys("q").expect(asksToQuit+` && $("#announcer").textContent == $("#command-Q-warning").textContent`, "true")
		if got := n.answered.Load() - posts; got != 0 {
			t.Errorf("the first Q made %d posts, want none", got)
		}
		b.pause().click("#command-Q").expect(`$("main").dataset.scene`, "gave-up")
	}
}

func TestNoRunOfKeysPassesAGuard(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().fallInAParty().typeOn("qqqqqqqqqqqq").expectBoard("fell", "d").expect(asksToQuit, "true")
	for range 4 {
		b.pause().hit(input.Enter).expectBoard("fell", "d")
	}
	b.pause().keys("q").expectBoard("gave-up", "d")
}

func TestNoRunOfTapsPassesAGuard(t *testing.T) {
	b, _ := openPhone(t, "U")
	quit := b.fallInAParty().centre("#command-Q-ask")
	confirm := b.tap(quit).skip(doubleTapGap).tap(quit).expect(asksToQuit, "true").centre("#command-Q")
	b.tapOn(quit, confirm, confirm, quit, confirm).expectBoard("fell", "d")
	for range 4 {
		b.pause().tap(quit).expectBoard("fell", "d")
	}
	b.pause().tap(confirm).expectBoard("gave-up", "d")
}

func TestAGuardCanBeDeclinedOrPassedByKeyboard(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().fallInAParty().keys("q").hit(input.Escape).expect(asksToQuit, "false")
	b.keys("q").click("#command-Q-cancel").expect(asksToQuit, "false").expect(`document.activeElement.id`, "command-Q-ask")
	b.hit(input.Enter).expect(asksToQuit, "true").click(".counters").expect(asksToQuit, "false")
	b.keys("q").pause().hit(input.Tab, input.Enter).expectBoard("gave-up", "d")
}

func TestAWarningDoesNotOutlastItsFall(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().fallInAParty().keys("qrd").expectBoard("fell", "d").expectText("2번째 시도").expect(asksToQuit, "false")
	b.pause().keys("q").expectBoard("fell", "d").expect(asksToQuit, "true")
}

func TestAGuardOutlastsAPush(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().fallInAParty().keys("q").hit(input.Tab).read(`window.old = $(".guard")`)
	b.expect(`import($("script[src]:last-of-type").src).then(async game => game.swapIn(await (await fetch("/party")).text()))`, "true")
	b.expect(`old.isConnected`, "false").expect(asksToQuit, "true").expect(`document.activeElement.id`, "command-Q")
}

func TestAGuardHoldsWithoutJavaScriptInAnyWindow(t *testing.T) {
	for _, window := range []size{smallPhone, {568, 320}, desktop} {
		b, _ := open(t, "U")
		quit := b.touchScreen(window).withoutScript().fallInAParty().centre("#command-Q-ask")
		for range 5 {
			b.tap(quit)
		}
		b.expectBoard("fell", "d").expectWholeInView("#command-Q-warning", "#command-Q").click("#command-Q").expectBoard("gave-up", "d")
	}
}
