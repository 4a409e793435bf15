//go:build e2e

package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// The rule under test: a press acts only on the screen that the player meant it for.

const (
	typingGap  = 120 * time.Millisecond
	tappingGap = 300 * time.Millisecond
)

// openPhone is a touch screen whose clock the test drives.
func openPhone(t *testing.T, sides string) (*tab, *network) {
	b, n := open(t, sides)
	return b.stopClock().touchScreen(phone), n
}

// typeOn types at a typist's pace, with each reply arriving before the next key.
func (b *tab) typeOn(letters string) *tab {
	for _, letter := range letters {
		b.skip(typingGap).keys(string(letter)).settle()
	}
	return b
}

// tapOn taps at a thumb's pace, with each reply arriving before the next tap.
func (b *tab) tapOn(spots ...proto.Point) *tab {
	for _, spot := range spots {
		b.skip(tappingGap).tap(spot).settle()
	}
	return b
}

func (b *tab) beginParty() *tab {
	b.t.Helper()
	b.visit("/party?lang=ko&length=5").fill("#players", "가,나").click("[name=shuffle]").click("#start")
	return b.expectBoard("crossing", "").pause()
}

func TestASecondEnterTakesNoStep(t *testing.T) {
	for name, firstPress := range map[string]func(*tab){
		"Enter on Retry":      func(b *tab) { b.begin("3").keys("d").expectBoard("fell", "d").hit(input.Enter) },
		"R":                   func(b *tab) { b.begin("3").keys("d").expectBoard("fell", "d").keys("r") },
		"Enter in the length": func(b *tab) { b.visit("/").fill("#length", "3").hit(input.Enter) },
		"Enter on Play again": func(b *tab) {
			b.begin("3").keys("uuu").expectBoard("crossed", "UUU").tabTo(".actions .primary").hit(input.Enter)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b, _ := open(t, "U")
			firstPress(b.stopClock())
			b.expectBoard("crossing", "").hit(input.Enter).expectBoard("crossing", "")
			b.pause().hit(input.Enter).keys("d").expectBoard("fell", "d")
		})
	}
}

func TestEnterDrummedOnAMoveDoesNotRetry(t *testing.T) {
	b, _ := open(t, "UDU")
	b.stopClock().begin("3").tabTo("#move-U")
	for range 8 {
		b.skip(typingGap).hit(input.Enter).settle()
	}
	b.expectBoard("fell", "Uu").expectText("1번째 시도").pause().hit(input.Enter).expectBoard("crossing", "")
}

func TestTapsThatRunOnPastAFallAreDropped(t *testing.T) {
	b, _ := openPhone(t, "U")
	for _, begin := range []func() *tab{func() *tab { return b.begin("9").pause() }, b.beginParty} {
		up, down := begin().centre("#move-U"), b.centre("#move-D")
		b.tapOn(up, down, down, up, down, up).expectBoard("fell", "Ud").expectText("1번째 시도")
	}
	b.expect(`$("#turn").textContent`, "가")
}

func TestTapsThatRunOnPastTheFarSideLeaveTheResult(t *testing.T) {
	b, _ := openPhone(t, "UDU")
	up, down := b.begin("3").pause().centre("#move-U"), b.centre("#move-D")
	b.tapOn(up, down, up, up, down, up, down).expectBoard("crossed", "UDU")
	b.pause().tapOn(b.centre(".actions .primary")).expectBoard("crossing", "")
}

func TestRetryAndAQuickMoveBothCount(t *testing.T) {
	b, n := openPhone(t, "DDU")
	down := b.begin("9").pause().centre("#move-D")
	retry := b.keys("u").expectBoard("fell", "u").centre("#command-R")
	b.tap(retry).expectBoard("crossing", "").tap(down).expectBoard("crossing", "D")

	b.keys("u").expectBoard("fell", "Du")
	n.holding(func() { b.tap(retry).expect(`$("main").matches(".retrying")`, "true").tap(down).tap(down) })
	b.expectBoard("crossing", "DD")
}

func TestWithoutJavaScriptADoubleTapRetriesOnce(t *testing.T) {
	for _, window := range []size{smallPhone, phone, {568, 320}, desktop} {
		b, _ := open(t, "U")
		b.touchScreen(window).must(proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(b))
		retry := b.begin("5").click("#move-D").expectBoard("fell", "d").centre("#command-R")
		b.tap(retry).expectBoard("crossing", "").tap(retry)
		b.click("#move-U").expectBoard("crossing", "U").expectText("2번째 시도").expect(`$("#notice")`, "null")
	}
}

func TestWithoutJavaScriptANewGameWaitsOutADoubleTap(t *testing.T) {
	b, _ := open(t, "U")
	b.touchScreen(phone).must(proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(b))
	b.must(proto.AnimationSetPlaybackRate{}.Call(b)) // Time stands still, so the second tap is quick.
	b.begin("5").expect(`[...document.querySelectorAll(".move, .deck label")].map(move => getComputedStyle(move).pointerEvents)`, "none,none,none,none")
}

func TestAReplyUnderTheFingerAddsNoMove(t *testing.T) {
	b, n := openPhone(t, "U")
	panel := b.begin("20").pause().keys("uuuuuu").expectBoard("crossing", "UUUUUU").centre(`label[for="move-U"]`)
	n.holding(func() { b.tap(panel).touch("touchStart", panel) })
	b.expectBoard("crossing", "UUUUUUU").centre(`label[for="move-U"]`) // The next gold panel has slid under the finger.
	b.touch("touchEnd", panel).keys("d").expectBoard("fell", "UUUUUUUUd")
}

func TestTwoThumbsThatOverlapBothCount(t *testing.T) {
	b, _ := openPhone(t, "UD")
	up, down := b.begin("9").pause().centre("#move-U"), b.centre("#move-D")
	b.touch("touchStart", up).touch("touchStart", down).touch("touchEnd", up).touch("touchEnd", down)
	b.expectBoard("crossing", "UD")
}

func TestPlayStopsAtAFailedPostAndTheMessageStays(t *testing.T) {
	b, n := open(t, longBridge)
	b.stopClock().begin("20").typeOn("u")
	n.failing.Store(true)
	b.typeOn("d")
	n.failing.Store(false)
	b.typeOn("duduuuddud").expectBoard("crossing", "U").expectText("[ERROR] 서버에 연결하지 못했습니다")
	b.pause().typeOn("dd").expectBoard("crossing", "UDD").expect(`$("#failure")`, "null")
}

func TestAFailedPressGetsThroughWhenRepeatedAndNothingElseDoes(t *testing.T) {
	const gap = 400 * time.Millisecond
	b, n := open(t, longBridge)
	b.stopClock().begin("20").typeOn("u")
	n.failing.Store(true)
	b.typeOn("d").expectText("다시 눌러주세요")
	n.failing.Store(false)
	b.skip(gap).keys("u").expectBoard("crossing", "U").expectText("다시 눌러주세요. 잠깐 멈췄다가 누르세요.")
	b.skip(gap).keys("d").expectBoard("crossing", "UD").expect(`$("#failure")`, "null")
	b.skip(gap).keys("d").expectBoard("crossing", "UD").expectText("잠깐 멈췄다가 누르세요.")
	b.pause().keys("d").expectBoard("crossing", "UDD").expect(`$(".report")`, "null")
}

func TestASlowPostSaysSoUntilItsReply(t *testing.T) {
	b, n := open(t, "U")
	b.begin("5")
	n.holding(func() { b.keys("u").expectText("응답을 기다리고 있어요") })
	b.expectBoard("crossing", "U").expect(`$(".report")`, "null")
}

func TestANetworkErrorGoesOnceTheLineIsBack(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().begin("5").must(proto.NetworkEnable{}.Call(b))
	b.must(proto.NetworkEmulateNetworkConditions{Offline: true}.Call(b))
	b.keys("u").expectText("[ERROR] 서버에 연결하지 못했습니다").skip(time.Minute)
	b.must(proto.NetworkEmulateNetworkConditions{}.Call(b))
	b.expect(`$("#failure")`, "null").expectBoard("crossing", "")
}

func TestKeysAheadOfANewGameStayOutOfItsField(t *testing.T) {
	b, n := open(t, "U")
	b.visit("/").fill("#length", "20")
	n.holding(func() { b.hit(input.Enter).keys("ud").expect(`$("#length").value`, "20") })
	b.expectBoard("crossing", "")
}

func TestEnterRetriesAfterAClickInTheHeader(t *testing.T) {
	b, _ := open(t, "U")
	b.stopClock().begin("5").keys("d").expectBoard("fell", "d").click("#switch-sound").hit(input.Enter)
	b.expectBoard("crossing", "").expect(`$("#switch-sound").ariaPressed`, "true")
	b.pause().keys("d").expectBoard("fell", "d").click("#modes summary").click("#modes summary").hit(input.Enter)
	b.expectBoard("crossing", "").expect(`$("#modes").open`, "false")
}

func TestASwitchOfLanguageKeepsWhatWasTyped(t *testing.T) {
	b, _ := open(t, "U")
	for path, field := range map[string]string{"/": "#length", "/name": "#name", "/room": "#code"} {
		value := fmt.Sprintf(`$(%q).value`, field)
		b.visit(path+"?lang=ko").fill(field, "17").switchTo("en").expect(value, "17")
		b.visit("/help").visit(path).expect(value+` == "17"`, "false")
	}
}

func TestABurstInAnOutOfDateTabMovesNothing(t *testing.T) {
	stale, _ := open(t, longBridge)
	stale.stopClock().begin("20")
	openTab(t, stale.profile, stale.site).visit("/").keys("u").expectBoard("crossing", "U")
	stale.MustActivate()
	stale.typeOn("udduduuudd").expectBoard("crossing", "U").expectText("지난 화면의 입력")
	stale.pause().typeOn("d").expectBoard("crossing", "UD")
}

func TestADoubleTapOnALinkTakesNoStepOnItsPage(t *testing.T) {
	b, _ := openPhone(t, "U")
	b.begin("5").pause().keys("u").expectBoard("crossing", "U")
	down := b.centre("#move-D")
	b.visit("/help").read(fmt.Sprintf(`$("main .primary").style.cssText = "position: fixed; left: %fpx; top: %fpx"`, down.X-20, down.Y-20))
	b.tap(down).expectBoard("crossing", "U").tapOn(down, down).expectBoard("crossing", "U")
	b.pause().tapOn(down).expectBoard("fell", "Ud")
}

func TestAClickPlaysWhereTheBrowserNamesNoSubmitter(t *testing.T) {
	b, _ := open(t, "UDD")
	b.MustEvalOnNewDocument(`Object.defineProperty(SubmitEvent.prototype, "submitter", {get: () => null})`)
	b.begin("3").read(`window.sameDocument = true`)
	b.click("#move-U").expectBoard("crossing", "U").tabTo("#move-U").hit(input.Space).expectBoard("fell", "Uu")
	b.click("#command-R").expectBoard("crossing", "").read(`$("#move-D").click()`) // As a screen reader does.
	b.expectBoard("fell", "d").click("#command-Q").expectBoard("gave-up", "d").expect(`window.sameDocument`, "true")
}

func TestAValidPresetWithdrawsTheError(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/?lang=ko").fill("#length", "2").click("#start").expectText("[ERROR]")
	b.click(`[data-length="5"]`).expect(`$("[role=alert], [aria-invalid]")`, "null")
	b.expect(`$("#length").value + $("#length").getAttribute("aria-describedby")`, "5range")
}
