//go:build e2e

package browser

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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

const turnOrder = `[...document.querySelectorAll("#order bdi")].map(name => name.textContent)`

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

func TestAPartyClipsNoNameOnTheSmallestPhone(t *testing.T) {
	const clipped = `[...document.querySelectorAll("#order bdi, #order input, .turns .tag, .headline bdi")].filter(name => name.scrollWidth > name.clientWidth + 1).length`
	for _, rule := range []string{"memory", "file"} {
		b, _ := open(t, "U")
		b.touchScreen(size{320, 760}).reach(func(_ *testing.T, p *playtest.Player) *playtest.Page {
			return p.Get("/party").Submit("players", "Christopher Lee\n3학년 2반 15번 김한별\n"+strings.Repeat("가", 20), "length", "3", "rule", rule)
		}, "ko")
		b.expect(clipped, "0").keys("d").expectBoard("fell", "d").expect(clipped, "0").expect(overflow, "0")
	}
}

func TestEveryRowOfSixteenIsInSight(t *testing.T) {
	const hiddenRows = `[...document.querySelectorAll(".standings tbody tr")].filter(` + obscured + `).length`
	for _, rule := range []string{"memory", "file"} {
		b, _ := open(t, "U")
		b.reach(func(_ *testing.T, p *playtest.Player) *playtest.Page {
			return p.Get("/party").Submit("players", sixteen, "length", "3", "rule", rule).Press("DRUU" + map[string]string{"memory": "U"}[rule])
		}, "ko")
		b.inWindows([]size{{1024, 768}, {1920, 1080}, {1366, 650}, {1280, 600}, desktop}, hiddenRows, "0")
		b.resize(smallPhone).setFontSize(doubled)
		b.expect(`[...document.querySelectorAll(".standings tbody td")].some(cell => cell.getBoundingClientRect().right > innerWidth - 24)`, "false")
	}
}

func TestNothingCoversAFall(t *testing.T) {
	b, _ := open(t, "U")
	b.prefer("prefers-reduced-motion", "reduce")
	b.seat(sixteen).keys("ud").expectBoard("fell", "Ud")
	b.inWindows(windows, fmt.Sprintf(`%[1]s(".fall .bubble, .fall .hero, .broken").some(part => %[2]s(part, %[1]s("#handover")[0]) < 0)`, boxes, gap), "false")
}

func TestUnderDoubledTextANewPartyOpensOnWhoseTurnItIs(t *testing.T) {
	for _, window := range []size{smallPhone, phone, {844, 390}} {
		b, _ := open(t, "U")
		b.touchScreen(window).fontSize(doubled).seat(sixteen).expectWholeInView(".now")
	}
}

func TestWhatIsCorrectedWhileAReplyIsAwaitedIsKept(t *testing.T) {
	b, n := open(t, "U")
	b.seat("a,b,c,d,e").pause()
	n.holding(func() {
		b.click("#drop-0").fill("#player-1", "Bob").hit(input.Enter).click("#drop-2").fill("#player-3", "Dee")
	})
	b.expect(`[...document.querySelectorAll("#order input")].map(chip => chip.defaultValue)`, "Bob,Dee,e").settle().pause()
	n.holding(func() {
		b.fill("#player-0", "Bo").hit(input.Enter).fill("#player-2", "Eli").click("#move-U")
	})
	b.expectBoard("crossing", "U").expect(turnOrder, "Bo,Dee,Eli")
}

func TestAFileIsOfferedItsLengthAndEndsWhenItsTimeIsUp(t *testing.T) {
	var late atomic.Int64
	config := playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(late.Load())) }
	b := openTab(t, newProfile(t), serve(t, config).URL)
	b.visit("/party?lang=ko").fill("#players", "a,b,c,d,e,f").click("#rule-file").click("#clock-30").click("#start").expectText("0 / 6칸")
	b.pause().keys("u").expectBoard("crossing", "U")
	late.Store(int64(time.Minute))
	b.read(`(now => Date.now = () => now() + 60000)(Date.now)`)
	b.expectText("시간이 다 되어").expect(`$("#survivors").textContent`, "")
}

func TestAFileInPlayShowsItsLeaderItsLineAndItsClockInEveryWindow(t *testing.T) {
	const cut = `[...document.querySelectorAll(".turns .tag, #order li, .next label")].some(part => ` + obscured + `(part) || part.matches(".tag") && part.scrollWidth > part.clientWidth)`
	for _, language := range []string{"ko", "en"} {
		b, _ := open(t, "U")
		b.prefer("prefers-reduced-motion", "reduce")
		b.reach(func(_ *testing.T, p *playtest.Player) *playtest.Page {
			return p.Get("/party").Submit("players", sixteen, "length", "18", "rule", "file", "clock", "300").Press("UUUUDRUUDRU")
		}, language)
		b.inWindows(slices.Concat(upright, onItsSide, []size{{1024, 768}, desktop, {1920, 1080}}), cut, "false")
	}
}

func TestAListTooLongForAPartyReachesTheDrawAsCorrected(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/party").fill("#players", sixteen+",a").click("#start").expectText("[ERROR]").fill("#player-16", "Zoe").pause()
	b.click("#to-draw").expect("location.pathname", "/draw").expect(`$("#players").value.split("\n")`, sixteen+",Zoe")
}
