//go:build e2e

package browser

import (
	"fmt"
	"testing"
)

// textSizes lists the size of each element that has words of its own. The pictures of the
// bridge are left out: they are as large as the window lets them be.
const textSizes = `[...document.querySelectorAll("body *")]
	.filter(part => !part.closest(".deck i, .deck label, .sprite") || part.matches(".bubble"))
	.filter(part => part.matches("input, textarea") || [...part.childNodes].some(node => node.nodeType == 3 && node.data.trim()))
	.map(part => [part.outerHTML.slice(0, 60), parseFloat(getComputedStyle(part).fontSize)])`

func (b *tab) setFontSize(pixels int) {
	b.fontSize(pixels).expect(`getComputedStyle(document.documentElement).fontSize`, fmt.Sprint(pixels, "px"))
}

// expectTextToGrow raises the browser's font size by half. Text that is fitted to the window may grow a little less.
func (b *tab) expectTextToGrow(landmark string) *tab {
	b.t.Helper()
	b.settle().expect(fmt.Sprintf(`!!$(%q)`, landmark), "true").read(`window.before = ` + textSizes)
	b.setFontSize(24)
	b.expect(textSizes+`.filter(([, size], i) => size < 1.2 * before[i][1]).join("\n")`, "").expect(scrollsSideways, "false")
	b.setFontSize(16)
	return b
}

func TestTextFollowsTheBrowsersFontSize(t *testing.T) {
	for _, window := range []size{phone, desktop} {
		t.Run(fmt.Sprint(window), func(t *testing.T) {
			b, _ := open(t, "U")
			b.resize(window).visit("/?lang=en").expectTextToGrow(".menu")
			b.begin("3").expectTextToGrow(".next").keys("ud").expectTextToGrow(".fall").keys("ruuu").expectTextToGrow("#result")
			for _, page := range []string{"/daily", "/party", "/room", "/stats", "/help", "/nowhere", b.read(`$("#challenge").href`)} {
				b.visit(page).expectTextToGrow("main")
			}
		})
	}
}

func TestTheLengthFieldAndItsHintAreWholeInAnyWindow(t *testing.T) {
	b, _ := open(t, "U")
	for _, page := range []string{"/new?length=20&lang=ko", "/new?length=20&lang=en", "/party?length=20&lang=ko"} {
		b.visit(page)
		for _, window := range []size{{260, 563}, smallPhone, {568, 320}, {701, 581}} {
			b.resize(window).expect("innerWidth", fmt.Sprint(window.width)).read(`$("#length").scrollIntoView({block: "center"})`)
			b.expectWholeInView("#length", "#range").expect(`$("#length").clientWidth >= Math.max(30, $("#length").scrollWidth)`, "true")
			b.expect(`$("#range").getBoundingClientRect().right < $("#range").parentNode.getBoundingClientRect().right`, "true")
		}
	}
}
