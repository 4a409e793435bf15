//go:build e2e

package browser

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const (
	menuIsOpen = `$("#modes").open`
	underway   = `[...document.querySelectorAll("#modes .way:has(.playing)")].map(way => way.pathname).join()`
)

func TestTheMenuWorksByKeyboardAndNoKeyPlaysUnderIt(t *testing.T) {
	b, _ := open(t, "U")
	b.begin("5").tabTo("#modes summary").hit(input.Enter).expect(menuIsOpen, "true")
	b.keys("d").hit(input.Tab).expect(`document.activeElement.getAttribute("aria-current")`, "true")
	b.hit(input.Escape).expect(menuIsOpen, "false").expect(`document.activeElement.matches("#modes summary")`, "true")
	b.keys("u").expectBoard("crossing", "U")
	b.tabTo("#modes summary").hit(input.Space).expect(menuIsOpen, "true").tabTo("main *").expect(menuIsOpen, "false")
	b.tabTo("#modes summary").hit(input.Enter).tabTo(`#modes [href="/party"]`).hit(input.Enter).expect("location.pathname", "/party")
}

func TestAPressOutsideTheMenuClosesItAndDoesNotStep(t *testing.T) {
	b, _ := open(t, "U")
	down := b.resize(phone).begin("5").centre("#move-D")
	b.click("#modes summary").expect(menuIsOpen, "true")
	b.Mouse.MustMoveTo(down.X, down.Y).MustClick("left")
	b.expect(menuIsOpen, "false").keys("u").expectBoard("crossing", "U")
}

func TestTheMenuWorksWithoutTheScriptOnAnyPhone(t *testing.T) {
	b, _ := open(t, "U")
	b.begin("5").keys("u").settle().withoutScript()
	for _, window := range []size{smallPhone, {568, 320}} {
		b.resize(window).visit("/help").click("#modes summary").expect(underway, "/").expect(scrollsSideways, "false")
		b.click(`#modes .links [href="/new"]`).expect("location.pathname", "/new")
	}
}

func TestTheMenuKnowsWhatChangedSinceThePageLoaded(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/help").expect(underway, "")
	other := openTab(t, b.profile, b.site).begin("3")
	b.MustActivate()
	b.click("#modes summary").expect(underway, "/").hit(input.Escape)
	other.MustActivate()
	other.keys("uuu").expectBoard("crossed", "UUU")
	b.MustActivate()
	b.click("#modes summary").expect(underway, "")
}

func TestHelpLeadsBackToAGameThatASwapStarted(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/party/new").fill("#players", "가,나").click("#start").expectBoard("crossing", "")
	b.click(`.top [href="/help"]`).expect("location.pathname", "/help").click("main .primary").expect("location.pathname", "/party")
}

func TestTheMenuAndTheResultKeepTheirEdgesInForcedColours(t *testing.T) {
	b, _ := open(t, "U")
	b.prefer("forced-colors", "active", "prefers-reduced-motion", "reduce")
	crossed(b).click("#modes summary").expect(`["#modes summary span", "#modes .card", ".here", ".reminder", "#headline", ".primary"]
		.filter(selector => getComputedStyle($(selector)).borderTopWidth == "0px").join()`, "")
	b.expect(`document.getAnimations().length`, "0")
}
