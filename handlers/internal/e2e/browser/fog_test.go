//go:build e2e

package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const (
	// Today's is an early bridge, of five stops.
	todaysFog = "/fog/2026-12-25"
	fogPath   = "ddud" + "duud" + "dduu" + "udd" + "uuddu"

	// widest has twelve columns and four rows of signs after an approach of 1-5:1, 1-6:2 and 1-6~2.
	widest             = "/fog/c00005ce"
	approach, mainSpan = "uddddu", "duuuuddddudd"

	fogMarks  = `[...document.querySelectorAll(".marks .mark, #splits .mark")].map(mark => mark.dataset.is).join(" ")`
	fogSigns  = `[...document.querySelectorAll("[data-clue]")].map(sign => sign.dataset.clue + " " + sign.parentElement.dataset.state).join()`
	fogPencil = `[...document.querySelectorAll("#memo .cell")].map(cell => cell.dataset.mark).join("")`
	taught    = `[...document.querySelectorAll("#primer[open] [data-kind]:not([hidden])")].map(lesson => lesson.dataset.kind).join()`
)

func (b *tab) hint() *tab {
	return b.click("#hint").settle().pause()
}

// ontoTheMainSpan also closes the lesson on its new kinds of sign.
func (b *tab) ontoTheMainSpan() *tab {
	return b.keys(approach).expect(taught, "pair,scale").pause().hit(input.Escape)
}

func TestNoTapIsLostOrUnmeantWhenTheFogLifts(t *testing.T) {
	b, n := open(t, "U")
	b.touchScreen(smallPhone).enter(todaysFog).keys(fogPath[:4]).expect(taught, "pair").pause().hit(input.Escape)
	n.delay.Store(int64(80 * time.Millisecond))
	spots := map[rune]proto.Point{'u': b.centre("#move-U"), 'd': b.centre("#move-D")}
	for _, key := range fogPath[4:14] {
		b.tap(spots[key])
	}
	b.expectBoard("crossing", strings.ToUpper(fogPath[:14])).expect(fogMarks, "solved solved solved open open")
}

func TestPencilMarksJudgeTheSignsAndCanBeUndone(t *testing.T) {
	b, _ := open(t, "U")
	b.enter(widest).expect(fogPencil, "......").keys("1").click("#pencil-2").expect(fogPencil, "UU....")
	b.expect(fogSigns+`.split(",")[0]`, "1-5:1 broken").keys("23344556").expect(fogPencil, "UDDDDU")
	b.expect(fogSigns, "1-5:1 met,1-6:2 met,1-6~2 met").click("#clear").expect(fogPencil, "......")
	b.click("#undo").expect(fogPencil, "UDDDDU").keys("z").expect(fogPencil, "UDDDD.")
}

func TestPencilMarksLastAsLongAsTheirGame(t *testing.T) {
	b, _ := open(t, "U")
	b.enter(todaysFog).keys("1").expect(fogPencil, "U...")
	for _, other := range []string{widest, "/fog/c00002cb", "/fog/c00008ch"} {
		b.enter(other).expect(fogPencil, "......").keys("2")
	}
	b.visit(todaysFog).expect(fogPencil, "U...")
}

func TestAHintNamesAWrongMarkAndThenPencilsItsConclusion(t *testing.T) {
	b, _ := open(t, "U")
	b.enter(widest).keys("2").hint().expect(`$("#memo [data-wrong]").id`, "pencil-2")
	b.keys("22").hint().expect(`document.querySelectorAll("[data-telling]").length`, "2").expect(fogPencil, "......")
	b.hint().expect(fogPencil, ".....U").visit(widest).expect(fogPencil, ".....U")
}

func TestATapOnASignSaysItAndLightsItsColumns(t *testing.T) {
	b, _ := open(t, "U")
	b.touchScreen(smallPhone).enter(widest + "?lang=ko").click(`[data-clue="1-5:1"]`).expectWholeInView("#reading")
	b.expect(`$("#reading").textContent.includes("1~5번 가운데 딱 1칸이 위예요.")`, "true").expect(`document.querySelectorAll("#memo [data-read]").length`, "5")
}

func TestEachKindOfSignIsTaughtOnce(t *testing.T) {
	b, _ := open(t, "U")
	b.visit(widest).click("#begin").expect(taught, "count,zigzag,play").pause().keys("u").hit(input.Enter).expectBoard("crossing", "")
	b.pause().ontoTheMainSpan().visit(widest).expectBoard("crossing", strings.ToUpper(approach)).expect(taught, "")
}

func TestFogWorksByKeyboardAlone(t *testing.T) {
	b, _ := open(t, "U")
	b.visit(widest+"?lang=ko").tabTo("#begin").hit(input.Enter).settle().pause().expect(announced+`.includes("1번부터 6번 칸까지 안개가 걷혔어요")`, "true")
	b.hit(input.Enter).tabTo("#pencil-1").hit(input.ArrowUp, input.ArrowRight, input.ArrowDown).expect(fogPencil, "UD....")
	b.tabTo("#hint").hit(input.Enter).settle().hit(input.Enter).settle().expect(announced+`.includes("6번은 위")`, "true")
	b.pause().keys("d").settle().pause().keys("q").expect(`!!$(".guard[open]") && $("main").dataset.scene`, "fell")
	b.hit(input.Escape).pause().keys("r").ontoTheMainSpan().keys(mainSpan).expect(fogMarks, "fell solved solved solved")
}

func TestFogFitsEveryWindowAndItsMovesStayPut(t *testing.T) {
	for _, language := range []string{"ko", "en"} {
		t.Run(language, func(t *testing.T) {
			b, _ := open(t, "U")
			fits := func(selectors string) {
				t.Helper()
				for _, window := range []size{smallPhone, {360, 640}, {375, 667}, phone, {568, 320}, {844, 390}, {1024, 600}, desktop, {1920, 1080}} {
					b.resize(window).expectInView(selectors + `,#memo .cell,#memo .cell:last-child,#puzzle [data-row="4"],.marks`)
				}
			}
			b.prefer("prefers-reduced-motion", "reduce")
			b.touchScreen(phone).enter(widest + "?lang=" + language).ontoTheMainSpan()
			fits("#hint,#move-D")
			b.measure("moves", ".pad button").measure("help", "#hint").resize(phone).hint().hint()
			fits("#why,#move-D")
			b.measure("hinted", ".pad button").expect(`Object.keys(moves).filter(size => !/^(2|519|520)/.test(size.slice(1)) && Math.abs(moves[size][0].top - hinted[size][0].top) > 1).join()`, "")
			b.keys("u").settle()
			fits("#hint,#command-R")
			b.measure("commands", commands).measure("retry", "#command-R").expectApart("moves", "commands").expectApart("help", "retry")
		})
	}
}

func TestAxeFindsNothingInTheFog(t *testing.T) {
	b, _ := withAxe(t)
	b.visit("/fog/2026-13-01?lang=ko").audit("#error").visit(widest).audit("#begin")
	b.enter("/fog/learn?lang=en").audit("#coach").keys("uuuduu").audit("#splits")
	b.enter(widest + "?lang=ko").keys(approach).audit("#primer[open]").pause().hit(input.Escape).keys("9").audit("#hint")
	b.hint().audit("[data-telling]").hint().audit("#why").keys("u").audit("#command-R").pause().keys("r").audit(".next")
	b.keys(approach + mainSpan).audit("#splits").visit(widest + "?column=9").audit("#why")
	b.visit("/fog").audit("#calendar").visit("/stats").audit("#import")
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
	b.audit("#primer[open]").pause().hit(input.Escape).keys("1").expect(`$("#pencil-1").dataset.mark`, "U").keys("11").hint().hint().audit("#why")
	big.audit("#extend").pause().click("#end-ask").pause().click("#end").audit("#review")
	b.audit(".own-marks")
	big.pause().hit(input.PageDown).audit(".ask").hit(input.PageDown).settle().hit(input.PageDown).audit("[data-telling]")
}
