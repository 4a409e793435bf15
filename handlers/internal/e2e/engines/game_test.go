//go:build e2e

// Package engines plays a whole game and a room in Firefox and in WebKit, the engine of every browser
// on an iPhone. Package browser covers the details in Chromium. It has only tests.
package engines

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// overlaps names the parts of the result that lie on one another, or stick out of the window's side.
const overlaps = `[...document.querySelectorAll(".score > *, .odds > *, .actions .button")]
	.map(part => ({part, box: part.getBoundingClientRect(), name: part.getAttribute("class") ?? part.tagName}))
	.filter(({box}) => box.width > 0)
	.flatMap((a, i, all) => [
		...all.slice(i + 1).filter(b => !a.part.contains(b.part) &&
			Math.max(a.box.left - b.box.right, b.box.left - a.box.right, a.box.top - b.box.bottom, b.box.top - a.box.bottom) < -1)
			.map(b => a.name + " on " + b.name),
		...[a.name + " outside"].filter(() => a.box.left < 0 || a.box.right > innerWidth),
	]).join(", ")`

func TestAWholeGame(t *testing.T) {
	inEachEngine(t, func(w window) {
		site := httptest.NewServer(playtest.Open(t, playtest.Config("UDDUD")))
		w.t.Cleanup(site.Close)
		for _, size := range []size{{1280, 800}, {500, 844}} {
			w.resize(size)
			w.navigate(site.URL + "/new?lang=ko")
			play(w)
			checkResult(w)
		}
	})
}

func play(w window) {
	w.expect(`document.documentElement.matches(".scripted") && (window.sameDocument = true)`, "true")
	w.click(`[data-length="5"]`).click("#start").expectScreen("crossing", "")
	w.expect(`$(".deck label").offsetWidth >= 44 && $(".deck label").offsetHeight >= 32`, "true")
	w.click("#move-U").expectScreen("crossing", "[ O ]\n[   ]")
	w.click(`label[for="move-U"]`).expectScreen("fell", "[ O | X ]\n[   |   ]")
	w.click("#command-R").expectScreen("crossing", "")
	w.keys(enter+"ud").expectScreen("crossing", "[ O |   ]\n[   | O ]")
	w.keys(arrowDown+"ud").expectScreen("crossed", "[ O |   |   | O |   ]\n[   | O | O |   | O ]")
	w.expect(`$(".facts").textContent.replace(/\s+/g, " ").includes("성공 총 시도한 횟수: 2") && window.sameDocument`, "true")
}

// checkResult scrolls to the end, where nothing sticks to the window's edge.
func checkResult(w window) {
	w.expect(`$(".histogram").getBoundingClientRect().height > 40`, "true")
	w.expect(fmt.Sprintf(`(scrollTo(0, document.body.scrollHeight), %s)`, overlaps), "")
	w.expect(fmt.Sprintf(`($(".histogram").style.transform = "scaleY(4)", %s).includes("histogram")`, overlaps), "true") // The check can fail.
	w.click(".actions .primary").expectScreen("crossing", "")
}
