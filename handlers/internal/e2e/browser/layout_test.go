//go:build e2e

package browser

import (
	"fmt"
	"strings"
	"testing"
)

// hiddenParts names the selectors whose element is partly outside the window, or under the card or a note.
const hiddenParts = `%q.split(",").filter(selector => {
	const element = $(selector), box = element.getBoundingClientRect();
	const covered = [...document.querySelectorAll(".card, .notes > *")].some(cover => {
		const over = cover.getBoundingClientRect();
		return cover.checkVisibility() && !cover.contains(element) && box.left < over.right && over.left < box.right && box.top < over.bottom && over.top < box.bottom;
	});
	return covered || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).join()`

const (
	scrollsSideways = `document.documentElement.scrollWidth > document.documentElement.clientWidth`
	mapOverflows    = `innerWidth >= 320 && $(".map").scrollWidth > $(".map").clientWidth + 4` // In a zoomed window it scrolls.
)

func (b *tab) expectInView(selectors string) *tab {
	b.t.Helper()
	return b.expect(fmt.Sprintf(hiddenParts, selectors), "").expect(scrollsSideways, "false").expect(mapOverflows, "false")
}

func TestTheNextColumnTheButtonsAndTheFallAreAlwaysInView(t *testing.T) {
	for _, window := range []size{smallPhone, {360, 640}, phone, {568, 320}, {844, 390}, {701, 580}, {701, 581}, {768, 1024}, desktop, {2560, 1440}} {
		for _, language := range []string{"ko", "en"} {
			t.Run(fmt.Sprint(window, language), func(t *testing.T) {
				b, _ := open(t, "U")
				b.resize(window).prefer("prefers-reduced-motion", "reduce")
				// The party is the most crowded screen, with a name above the board.
				b.visit("/party?length=20&lang="+language).fill("#players", strings.Repeat("가", 20)+","+strings.Repeat("W", 20)).click("#start")
				for _, position := range []int{0, 1, 2, 10, 19} {
					walked := strings.Repeat("U", position)
					b.expectBoard("crossing", "").keys(strings.ToLower(walked)).expectBoard("crossing", walked)
					b.expectInView(".next,.hero,#move-U,#move-D").read(`window.pad = $(".pad").getBoundingClientRect()`)
					b.keys("d").expectBoard("fell", walked+"d").expectInView(".broken,.fall .hero,.fall .bubble,#command-R,.quit")
					b.expect(`(q => q.bottom + 24 < pad.top || q.right + 24 < pad.left)($(".quit").getBoundingClientRect())`, "true")
					b.keys("r")
				}
			})
		}
	}
}

func TestTurningThePhoneKeepsTheNextColumnInView(t *testing.T) {
	b, _ := open(t, "U")
	b.resize(smallPhone).begin("20").keys("uuuuuuuuuuuu").expectBoard("crossing", "UUUUUUUUUUUU")
	b.resize(size{568, 320}).expectInView(".next,#move-U,#move-D").resize(smallPhone).expectInView(".next,#move-U,#move-D")
}
