//go:build e2e

package browser

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestAWholeGameByMouseOverALANWithNoPageLoad(t *testing.T) {
	b, _ := open(t, "UDDUD")
	b.site = strings.Replace(b.site, "127.0.0.1", lanName, 1)
	b.visit("/?lang=ko").expect(`(window.sameDocument = true) && isSecureContext`, "false")
	b.fill("#length", "5칸").click("#start").expectText("[ERROR] 다리 길이는").expect(`document.activeElement.value`, "5칸")
	b.click(`[data-length="5"]`).click("#start").expectBoard("crossing", "")
	b.click("#move-U").expectBoard("crossing", "U").click(`label[for="move-U"]`).expectBoard("fell", "Uu")
	b.click("#command-R").expectBoard("crossing", "")
	for i, side := range "UDDU" {
		b.click(`label[for="move-`+string(side)+`"]`).expectBoard("crossing", "UDDU"[:i+1])
	}
	b.click("#move-D").expectText("게임 성공 여부: 성공 총 시도한 횟수: 2")
	b.click(".actions button").expectBoard("crossing", "").expect("window.sameDocument", "true")
}

func TestAWholeGameByKeyboardAndScreenReader(t *testing.T) {
	b, _ := open(t, "UDD")
	heard := func(sentence, focus string) {
		t.Helper()
		b.expect(`$("#announcer").textContent`, sentence).expect(`document.activeElement.id`, focus)
	}
	b.visit("/?lang=en")
	b.tabTo("#length").keys("3").hit(input.Enter)
	heard("Attempt 1. Choose the first panel.", "pad")
	b.hit(input.Tab).read(`window.button = document.activeElement`)
	b.hit(input.Space)
	heard("Up held at column 1.", "move-U")
	b.expect(`window.button == document.activeElement`, "true").hit(input.ArrowUp)
	heard("Up broke at column 2. Bad luck", "command-R")
	b.hit(input.Enter)
	heard("Attempt 2. Choose the first panel.", "pad")
	b.keys("u").hit(input.Tab, input.Tab, input.Enter)
	heard("Down held at column 2.", "move-D")
	b.expect(`$(".board").ariaLabel`, "Crossed 2 of 3 columns. Up Down").hit(input.ArrowDown)
	heard("Outcome: Success. Total attempts: 2", "result")
}

func TestEveryModeWithoutJavaScript(t *testing.T) {
	b, _ := open(t, "UDD")
	b.must(proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(b))
	b.begin("3").expect(`document.documentElement.className`, "")
	b.click(`label[for="move-U"]`).expectBoard("crossing", "U")
	b.visit("/").click("#move-U").expectBoard("fell", "Uu")
	for _, again := range []string{"location.reload()", "history.back()"} {
		b.read(`(window.earlier = true) && ` + again)
		b.expect("window.earlier", "undefined").expectBoard("fell", "Uu").expect(`$("#notice")`, "null")
	}
	b.click("#command-R").expectBoard("crossing", "")
	b.click("#move-U").expectBoard("crossing", "U").click("#move-D").expectBoard("crossing", "UD")
	b.click("#move-D").expectText("총 시도한 횟수: 2").expect(`$(".share").checkVisibility()`, "false")
	b.visit("/daily").click("#begin").click("#move-D").expectBoard("crossing", "D")
	b.visit("/party").fill("#players", "가,나").click("[name=shuffle]").click("#start").expectText("가 차례")
	b.click("#move-D").expectBoard("fell", "d").click("#command-R").expectText("나 차례")
	b.visit("/stats").expect(`$("#games").textContent`, "2").click("#clear button").expectText("기록을 지울까요?")
	b.click(".danger").expect(`$("#games")?.textContent`, "0")
}

func TestBackShowsTheGameAsItStands(t *testing.T) {
	b, _ := open(t, "U")
	b.begin("5").keys("u").expectBoard("crossing", "U").expect("location.pathname + location.search", "/")
	b.click(`a[href="/help"]`).expectText("게임 방법").click("main .primary").expectBoard("crossing", "U")
	b.keys("u").expectBoard("crossing", "UU").read(`(window.latest = true) && history.go(-2)`)
	b.expect("window.latest", "undefined").expectBoard("crossing", "UU")
}

func TestAStaleTabMovesNothingAndCatchesUp(t *testing.T) {
	first, n := open(t, "U")
	first.begin("5")
	second := openTab(t, first.profile, first.site).visit("/")
	second.keys("u").expectBoard("crossing", "U")
	first.MustActivate()
	n.holding(func() { first.keys("dd") })
	first.expectBoard("crossing", "U").expectText("지난 화면의 입력")
	first.pause().keys("u").expectBoard("crossing", "UU")
}

func TestPlayGoesOnWhenTheServerReturns(t *testing.T) {
	b, n := open(t, "U")
	b.begin("5").keys("u").expectBoard("crossing", "U")
	n.Close()
	b.keys("dd").expectText("[ERROR] 서버에 연결하지 못했습니다").expectBoard("crossing", "U")
	n.comeBack(t)
	b.pause().keys("u").expectBoard("crossing", "UU").expect(`$("[role=alert]")`, "null")
	n.failing.Store(true)
	b.click("#move-D").expectText("[ERROR] 서버에 연결하지 못했습니다").expectBoard("crossing", "UU")
	n.failing.Store(false)
	b.pause().click("#move-U").expectBoard("crossing", "UUU")
}

func TestAPasteTooLargeToSendIsKept(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/party?lang=en").read(`($("#players").value = "name,".repeat(300000)).length`)
	b.click("#start").expectText("[ERROR] A list can be 2 MB at most.").expect(`$("#players").value.length`, "1500000")
}
