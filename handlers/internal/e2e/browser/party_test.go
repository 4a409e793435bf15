//go:build e2e

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"bridge/handlers/internal/e2e/playtest"
)

func TestTypedNamesSurviveALanguageSwitchAndHelp(t *testing.T) {
	b, _ := open(t, "U")
	const names = "김철수, Zoë\n<b>"
	b.visit("/party?lang=ko").fill("#players", names).fill("#length", "7").click("[name=shuffle]")
	typed := func() {
		t.Helper()
		b.expect(`[$("#players")?.value, $("#length")?.value, $("[name=shuffle]")?.checked]`, names+",7,false")
	}
	b.click(`.roomy [hreflang]`).expect("document.documentElement.lang", "en")
	typed()
	b.click(`.top a[href^="/help"]`).expectText("How to play").click("main .primary")
	typed()
}

func TestAnAbandonedDraftDoesNotReplaceThePlayers(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().beginParty().keys("uuuuu").expectBoard("crossed", "UUUUU").visit("/party/new").fill("#players", "a draft")
	b.visit("/party").click(".actions a").expect(`[$("#players")?.value, $("#shuffle")?.checked]`, "가\n나,false")
}

const turnOrder = `[...document.querySelectorAll("#order li")].map(seat => seat.textContent)`

func (b *tab) seat(names string) *tab {
	b.t.Helper()
	return b.visit("/party/new?shuffle=off").fill("#players", names).click("#start").expectBoard("crossing", "")
}

func TestChipsAreCorrectedByEnterOrByPlayingOn(t *testing.T) {
	b, _ := openPhone(t, "U")
	b.seat("a,b,c,d").pause().click("#drop-1").expect(turnOrder, "a,c,d").pause()
	b.fill("#player-0", "Ann").hit(input.Enter).expect(`$("#turn").textContent`, "Ann").pause()
	b.fill("#player-1", "Cy").fill("#player-2", "Dee").tap(b.centre("#move-U"))
	b.expect(`$("#order input")`, "null").expectBoard("crossing", "U").expect(turnOrder, "Ann,Cy,Dee")
}

func TestChipsWorkWithoutJavaScript(t *testing.T) {
	b, _ := open(t, "U")
	b.withoutScript().seat("a,b,c").fill("#player-0", "Ann").hit(input.Enter).expect(turnOrder, "Ann,b,c")
	b.click("#drop-1").expect(turnOrder, "Ann,c")
}

func TestTheOtherReadingTakesTheFormAsItStands(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().visit("/party?lang=ko").fill("#players", "a b c d e f").click("#start").expectText("[ERROR]").pause()
	b.fill("#length", "7").hit(input.Enter).settle().expect(`$("#players").value`, "a b c d e f").pause()
	b.click("#shuffle").click("#other-reading").expectText("0 / 7칸").expect(turnOrder, "a,b,c,d,e,f")
}

const sixteen = "김철수,이영희,박민준,최서연,Alexandria,정도윤,강하은,조지호,윤수아,장예준,Christopher,임지우,한시우,오하윤,서주원,신지민"

func TestAPartyCanBeReadAcrossARoom(t *testing.T) {
	b, _ := open(t, "U")
	b.seat(sixteen)
	for window, least := range map[size][3]int{{1920, 1080}: {64, 48, 28}, {1366, 650}: {44, 32, 22}, {1280, 600}: {44, 32, 22}} {
		b.resize(window).expectWholeInView("#turn", "#next", "#order li:last-child", "#move-D").expect(overflow, "0")
		for i, selector := range []string{"#turn", "#next bdi", "#order li"} {
			b.expect(fmt.Sprintf(`(part => parseFloat(getComputedStyle(part).fontSize) * part.currentCSSZoom >= %d)($(%q))`, least[i], selector), "true")
		}
	}
}

func TestALongNextNameLeavesTheCurrentOneWhole(t *testing.T) {
	b, _ := open(t, "U")
	b.touchScreen(smallPhone).visit("/help?lang=en").seat("Alexandra," + strings.Repeat("W", 20)).expectWholeInView("#turn")
	b.expect(`$("#turn").getBoundingClientRect().right < $(".now").getBoundingClientRect().right`, "true")
}

func TestThePayersRowIsAlwaysInSight(t *testing.T) {
	b, _ := open(t, "U")
	b.reach(func(_ *testing.T, p *playtest.Player) *playtest.Page {
		return across(partyOf(p, sixteen).Press("DRUDRUUDRUUUDRUUUUDRUUUUUDRUUUUUUDRUUUUUUUDRDR"))
	}, "ko").expect(`$("#chosen").textContent`, "윤수아")
	b.resize(size{1920, 1080}).expectWholeInView("#ranking tbody tr", "#ranking tbody tr:last-child").expect(overflow, "0")
	b.inWindows([]size{{1920, 1080}, {1366, 650}, {1280, 600}, desktop, phone}, obscured+`($("[data-chosen] th"))`, "false")
}
