//go:build e2e

package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
)

// Today's fog bridge, and its stops.
const (
	todaysFog = "/fog/2026-12-25"
	fogPath   = "ddud" + "duud" + "dduu" + "udd" + "uuddu"

	fogMarks  = `[...document.querySelectorAll(".mark")].map(mark => mark.dataset.is).join(" ")`
	fogSigns  = `[...document.querySelectorAll("[data-clue]")].map(sign => sign.dataset.clue + " " + sign.dataset.state).join()`
	fogPencil = `[...document.querySelectorAll("#memo .cell")].map(cell => cell.dataset.mark ?? "~").join("")`
)

func (b *tab) intoTheFog(path string) *tab {
	return b.visit(path).click("#begin").settle().pause()
}

func (b *tab) hint() *tab {
	return b.click("#hint").settle().pause()
}

func TestNoTapIsLostOrUnmeantWhenTheFogLifts(t *testing.T) {
	b, n := open(t, "U")
	b.touchScreen(smallPhone).intoTheFog(todaysFog)
	n.delay.Store(int64(80 * time.Millisecond))
	up, down := b.centre("#move-U"), b.centre("#move-D")
	for _, key := range fogPath[:14] {
		switch key {
		case 'u':
			b.tap(up)
		case 'd':
			b.tap(down)
		}
	}
	b.expectBoard("crossing", strings.ToUpper(fogPath[:14])).expect(fogMarks, "solved solved solved now ahead")
}

func TestFogPencilMarksJudgeZigzagsAndOutlastAHint(t *testing.T) {
	b, _ := open(t, "U")
	b.intoTheFog(todaysFog).keys(fogPath[:4]).settle().expect(fogPencil, "DUD....~~")
	b.keys("556").click("#pencil-7").expect(fogPencil, "DUDDUU.~~").expect(fogSigns, "3-7:3 met,4-8~2 ,6=7 met")
	b.keys("8").expect(fogSigns, "3-7:3 met,4-8~2 broken,6=7 met").keys("8").expect(fogSigns, "3-7:3 met,4-8~2 met,6=7 met")
	b.hint().hint().expect(`$("#pencil-5").hasAttribute("data-supposed")`, "true").expect(fogPencil, "DUDDUUD~~")
	b.visit(todaysFog).expect(fogPencil, "DUDDUUD~~").keys(fogPath[4:8]).settle().keys("011").expect(fogPencil, "UUD.UD.~~")
	b.intoTheFog("/fog/learn").expect(fogPencil, "....~~")
}

func TestFogWorksByKeyboardAlone(t *testing.T) {
	b, _ := open(t, "U")
	b.visit(todaysFog+"?lang=ko").tabTo("#begin").hit(input.Enter).settle().pause().expect(`$("#announcer").textContent.includes("1구간의 안개가 걷혔어요")`, "true")
	b.tabTo("#hint").hit(input.Enter).settle().hit(input.Enter).settle().expect(`$("#announcer").textContent.startsWith("1번이 위라면")`, "true")
	b.hit(input.Enter).keys("u").settle().pause().keys("q").expect(`!!$(".guard[open]") && $("main").dataset.scene`, "fell")
	b.hit(input.Escape).pause().keys("r"+fogPath).expect(fogMarks, "fell solved solved solved solved")
}

func TestTheFogsClockRunsBetweenReplies(t *testing.T) {
	b, _ := open(t, "U")
	b.intoTheFog(todaysFog).read(`(now => Date.now = () => now() + 600_000)(Date.now)`)
	b.expect(`$("#timer").textContent.slice(0, 3)`, "10:").keys("d").expect(`$("#timer").textContent.slice(0, 2)`, "0:")
}

func TestFogFitsEveryWindowAndItsMovesStayPut(t *testing.T) {
	for _, language := range []string{"ko", "en"} {
		t.Run(language, func(t *testing.T) {
			b, _ := open(t, "U")
			fits := func(selectors string) {
				t.Helper()
				for _, window := range []size{smallPhone, {360, 640}, {375, 667}, phone, {568, 320}, {844, 390}, {1024, 600}, desktop} {
					b.resize(window).expectInView(selectors + ",.cell,.cell:last-child,.clues li:last-child,.marks")
				}
			}
			b.prefer("prefers-reduced-motion", "reduce")
			b.intoTheFog(todaysFog + "?lang=" + language).expectWholeInView(".rules").keys(fogPath[:15]).settle()
			fits("#hint,#move-D")
			b.measure("moves", ".pad button").measure("help", "#hint").resize(phone).hint().hint()
			fits("#why,#move-D")
			b.measure("hinted", ".pad button").expect(`Object.keys(moves).filter(size => !/^(2|519|520)/.test(size.slice(1)) && Math.abs(moves[size][0].top - hinted[size][0].top) > 1).join()`, "")
			b.keys("d").settle()
			fits("#why,#command-R")
			b.measure("commands", commands).measure("retry", "#command-R").expectApart("moves", "commands").expectApart("help", "retry")
		})
	}
}

func TestAxeFindsNothingInTheFog(t *testing.T) {
	b, _ := withAxe(t)
	b.visit("/fog/2026-13-01?lang=ko").audit("#error").visit(todaysFog).audit("#begin")
	b.intoTheFog("/fog/learn?lang=en").audit("#coach").keys("uuuduu").audit("#splits")
	b.intoTheFog(todaysFog + "?lang=ko").keys(fogPath[:8] + "9").audit("#hint").click("#primer summary").audit("#primer[open]").hit(input.Escape)
	b.hint().audit("[data-telling]").hint().audit("#why").keys("u").audit("#command-R").pause().keys("r").audit(".next")
	b.keys(fogPath).audit("#countdown").visit(todaysFog + "?column=9").audit("#reasons")
	b.visit("/fog").audit("#run").visit("/stats").audit("#import")
}

func TestAxeFindsNothingInAFogRace(t *testing.T) {
	c := newClassroom(t)
	big, b := c.newTab(desktop).loadingAxe(), c.newTab(phone).loadingAxe()
	c.openedBy(big, "present")
	c.guest("가")
	b.visit(c.path).fill("#name", "Zoë").click("#join").settle()
	big.click("[for=start-fog]").click("[for=grade-hard]").audit("#grade-hard:checked").click("#start").audit("#camps")
	b.audit(".briefing")
	c.wait(countdown)
	b.audit("#hint").pause().hint().hint().audit("#why").keys("1").expect(`$("#pencil-1").dataset.mark`, "U")
	big.audit("#extend").pause().click("#end-ask").pause().click("#end").audit("#review")
	b.audit(".own-marks")
	big.pause().hit(input.PageDown).audit(".ask").hit(input.PageDown).settle().hit(input.PageDown).audit("[data-telling]")
}
