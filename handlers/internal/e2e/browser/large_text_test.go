//go:build e2e

package browser

import (
	"strings"
	"testing"
)

const doubled = 32

var (
	onItsSide = []size{{568, 320}, {667, 375}, {844, 390}}
	upright   = []size{smallPhone, {360, 640}, phone}
)

func TestTheLongestMapCanBeReadAndGrowsWithTheText(t *testing.T) {
	const letters = `parseFloat(getComputedStyle($("#map")).fontSize)`
	b, _ := open(t, "U")
	b.touchScreen(smallPhone).begin("20").keys(strings.Repeat("u", 19) + "d").expectText("20번째 칸이")
	b.expect(letters+` >= 14`, "true").expect(mapOverflows, "false")
	b.setFontSize(doubled)
	b.expect(letters+` >= 25`, "true").expect(scrollsSideways, "false")
	b.expect(`$("#map b").getBoundingClientRect().right < $(".map").getBoundingClientRect().right`, "true")
}

func TestUnderDoubledTextTheCountersStayWhole(t *testing.T) {
	const whole = `$(".counters").scrollWidth <= $(".counters").clientWidth && $(".pips").offsetWidth >= 75`
	for _, language := range []string{"ko", "en"} {
		b, _ := open(t, "U")
		b.touchScreen(phone).begin("20").keys(strings.Repeat("u", 19)).settle().fontSize(doubled).visit("/?lang=" + language)
		b.inWindows(append(upright, onItsSide...), whole, "true")
	}
}

func TestTheMoonIsNeverBehindTheTitle(t *testing.T) {
	const behind = `[...document.querySelectorAll(".title > *, .top :is(.brand, .link)")].filter(part => part.checkVisibility()).some(part => {
		const letters = new Range(), moon = $(".sun").getBoundingClientRect();
		letters.selectNodeContents(part);
		return moon.width > 0 && [...letters.getClientRects()].some(line => ` + gap + `(line, moon) < 0);
	})`
	b, _ := open(t, "U")
	for _, language := range []string{"ko", "en"} {
		for _, font := range []int{16, 20, doubled} {
			b.visit("/?lang=" + language).setFontSize(font)
			b.inWindows(append([]size{{195, 422}, {844, 390}, desktop}, upright...), behind, "false")
		}
	}
}

func TestOnItsSideUnderDoubledTextBothMovesAreInViewWithoutJavaScript(t *testing.T) {
	b, _ := open(t, "U")
	b.touchScreen(onItsSide[0]).fontSize(doubled).withoutScript().begin("20")
	for _, walked := range []string{"U", "UU"} {
		b.centre("#move-U") // The guard against a double tap has lifted.
		b.inWindows(onItsSide, `[$("#move-U"), $("#move-D")].some(`+obscured+`)`, "false")
		b.click("#move-U").expectBoard("crossing", walked)
	}
}
