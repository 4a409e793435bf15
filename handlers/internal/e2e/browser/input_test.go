//go:build e2e

package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const longBridge = "UDDUDUUUDDUDUDDDUUDU"

func TestNineteenFastKeysOnASlowNetwork(t *testing.T) {
	b, n := open(t, longBridge)
	b.begin("20").keys("d").expectBoard("fell", "d")
	n.delay.Store(int64(300 * time.Millisecond))
	b.keys("r")
	for _, key := range strings.ToLower(longBridge[:19]) {
		time.Sleep(80 * time.Millisecond)
		b.keys(string(key))
	}
	atLastKey := n.answered.Load()
	b.expectBoard("crossing", longBridge[:19])
	if trips := n.answered.Load() - atLastKey; trips > 2 {
		t.Errorf("the board took %d round trips after the last key", trips)
	}
}

func TestKeysButtonsAndPanelsShareOneQueue(t *testing.T) {
	b, n := open(t, longBridge)
	b.begin("20")
	before := n.answered.Load()
	n.holding(func() {
		b.keys("u").click("#move-D").click(`label[for="move-D"]`).hit(input.ArrowUp)
		b.expect(`document.querySelectorAll(".chosen").length + $("#map").textContent`, "4")
	})
	b.expectBoard("crossing", "UDDU").expect(`$(".chosen")`, "null")
	if posts := n.answered.Load() - before; posts != 2 {
		t.Errorf("four presses took %d posts", posts)
	}
}

func TestATapThatSpansASwapCounts(t *testing.T) {
	b, n := open(t, "U")
	b.begin("9")
	for i, target := range []string{"#move-U", `label[for="move-U"]`} {
		n.holding(func() {
			b.keys("u").Mouse.MustMoveTo(b.centre(target).X, b.centre(target).Y).MustDown("left")
		})
		b.expectBoard("crossing", strings.Repeat("U", 2*i+1)).Mouse.MustUp("left")
		b.expectBoard("crossing", strings.Repeat("U", 2*i+2))
	}
}

func TestPressesBehindAFallOrAWinAreDropped(t *testing.T) {
	b, n := open(t, "UDD")
	b.begin("3")
	n.holding(func() { b.keys("duurq").hit(input.Enter).click("#move-U") })
	b.expectBoard("fell", "d")
	n.holding(func() { b.keys("rrqudduurq") })
	b.expectBoard("crossed", "UDD").expectText("총 시도한 횟수: 2")
	b.click(".actions button").expectBoard("crossing", "")
}

func TestShortcutsOnAnyLayout(t *testing.T) {
	b, _ := open(t, "UUUUUD"+"UUUUUUUUUUUUUU")
	down := func(event proto.InputDispatchKeyEvent) {
		event.Type = "rawKeyDown"
		b.must(event.Call(b))
	}
	b.begin("20")
	for _, ignored := range []proto.InputDispatchKeyEvent{
		{Key: "d", Code: "KeyD", Modifiers: 1}, {Key: "d", Code: "KeyD", Modifiers: 2}, {Key: "d", Code: "KeyD", Modifiers: 4},
		{Key: "d", Code: "KeyD", AutoRepeat: true}, {Key: "e", Code: "KeyD"}, // Dvorak's E.
	} {
		down(ignored)
	}
	for _, up := range []proto.InputDispatchKeyEvent{
		{Key: "ㅕ", Code: "KeyU"}, {Key: "Process", Code: "KeyU"}, {Key: "г", Code: "KeyU"},
		{Key: "u", Code: "KeyF"}, {Key: "U", Code: "KeyU", Modifiers: 8},
	} {
		down(up)
	}
	b.expectBoard("crossing", "UUUUU").keys("u").expectBoard("fell", "UUUUUu")
	b.read(`document.activeElement.blur()`)
	b.hit(input.Enter).expectBoard("crossing", "").keys("d").expectBoard("fell", "d")
	down(proto.InputDispatchKeyEvent{Key: "'", Code: "KeyQ"}) // Dvorak's apostrophe.
	b.expectBoard("fell", "d")
	down(proto.InputDispatchKeyEvent{Key: ";", Code: "KeyQ"}) // Greek's Q.
	b.expectBoard("gave-up", "d")
}

func TestAHeldEnterPressesOnce(t *testing.T) {
	b, _ := open(t, "U")
	b.begin("5").keys("d").expectBoard("fell", "d")
	for _, held := range []bool{false, true, true} {
		b.must(proto.InputDispatchKeyEvent{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: held}.Call(b))
		b.expectBoard("crossing", "")
	}
}

func TestShortcutsLeaveFieldsAloneAndCanBeTurnedOff(t *testing.T) {
	b, n := open(t, "U")
	b.visit("/party").fill("#players", "a,")
	n.holding(func() { b.click("#start").click("#players").keys("udrq").expect(`$("#players").value`, "a,udrq") })
	b.settle()
	b.visit("/help").click("#switch-shortcuts").begin("3").keys("d").hit(input.ArrowDown)
	b.hit(input.Tab, input.Enter).expectBoard("crossing", "U")
	b.visit("/help").click(`#switch-shortcuts[aria-pressed="false"]`).visit("/").keys("u").expectBoard("crossing", "UU")
}

func TestASecondTapCannotQuitSkipTheFallOrZoom(t *testing.T) {
	b, _ := open(t, "U")
	b.must(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(b))
	b.resize(phone).prefer("prefers-reduced-motion", "reduce")
	b.begin("5").must(proto.AnimationSetPlaybackRate{}.Call(b)) // Time stands still, so the second tap is quick.
	spot := b.centre("#move-D")
	for range 2 {
		b.Touch.MustTap(spot.X, spot.Y)
		b.expectBoard("fell", "d")
	}
	b.expect(`getComputedStyle($(".card")).touchAction + " " + /maximum|scalable/.test($("[name=viewport]").content)`, "manipulation false")
	b.keys("r").expectBoard("crossing", "")
}

func TestADoubleTapStepsTwiceButRetriesOnce(t *testing.T) {
	b, _ := open(t, "DDU")
	b.resize(phone).begin("3")
	for _, double := range []struct{ target, first, second string }{{"#move-D", "D", "DD"}, {"#command-R", "", ""}} {
		b.must(b.Mouse.MoveTo(b.centre(double.target)))
		b.must(b.Mouse.Click(proto.InputMouseButtonLeft, 1))
		b.expectBoard("crossing", double.first).must(b.Mouse.Click(proto.InputMouseButtonLeft, 2))
		b.expectBoard("crossing", double.second).keys("d").settle()
	}
	b.expectBoard("crossing", "D")
}
