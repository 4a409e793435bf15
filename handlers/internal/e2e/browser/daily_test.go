//go:build e2e

package browser

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"bridge/handlers/internal/e2e/playtest"
)

const announced = `$("#announcer").textContent`

// openInNewYork gives a tab whose site is in Seoul, and a way to let time pass for both.
func openInNewYork(t *testing.T) (b *tab, wait func(time.Duration)) {
	var passed atomic.Int64
	config := playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(passed.Load())) }
	server := httptest.NewServer(playtest.Open(t, config))
	t.Cleanup(server.Close)
	b = openTab(t, newProfile(t), server.URL)
	b.must(proto.EmulationSetTimezoneOverride{TimezoneID: "America/New_York"}.Call(b))
	b.MustEvalOnNewDocument(`{ let now = 1e9; Date.now = () => now; window.pass = ms => now += ms }`) // A clock that is decades wrong.
	return b, func(duration time.Duration) {
		passed.Add(int64(duration))
		b.read(fmt.Sprintf(`pass(%d), document.dispatchEvent(new Event("visibilitychange"))`, duration.Milliseconds()))
	}
}

func TestTheCountdownRunsToMidnightAndLeadsToTheNextPuzzle(t *testing.T) {
	b, wait := openInNewYork(t)
	b.enter("/daily?lang=en").keys(fogPath).expectText("Next puzzle in 12 h 0 min").expectText("changes at 10:00 AM your time")
	wait(12*time.Hour - time.Second)
	b.expectText("Next puzzle in 0 h 1 min")
	wait(time.Second)
	b.expect(`$("#countdown")`, "null").expect(announced, "It’s a new day.")
	b.click("#new-day a").expectText("#360").expectText("1-day streak")
}

func TestBeginningGoesToThePuzzlesOwnAddress(t *testing.T) {
	b, _ := open(t, "U")
	b.enter("/fog").expect("location.pathname", todaysFog).keys("d").expectBoard("crossing", "D")
	b.visit("/help").read("history.back()")
	b.expectBoard("crossing", "D").expect(`$("#number").textContent`, "#359")
}

// hide makes the page believe that it is hidden, or no longer.
func (b *tab) hide(hidden bool) *tab {
	b.read(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true}), document.dispatchEvent(new Event("visibilitychange"))`, hidden))
	return b
}

func TestTheClockStopsAndTheSignsAreCoveredWhileThePageIsHidden(t *testing.T) {
	const signShows, timer = `$("[data-clue]").checkVisibility({visibilityProperty: true})`, `$("#timer").textContent`
	b, wait := openInNewYork(t)
	b.stopClock().enter("/daily?lang=en").expect(timer, "0:01").hide(true).expect(signShows, "false")
	wait(3 * time.Hour)
	b.skip(3*time.Hour).hide(false).expect(signShows, "true").keys("d").expectBoard("crossing", "D").expect(timer, "0:01")
	wait(3 * time.Hour)
	b.visit(todaysFog).expect(timer, "0:01").keys(fogPath[1:]).expect(`$("#time")?.textContent`, "0:01")
}

func TestASilenceStopsTheClockAndPencillingDoesNot(t *testing.T) {
	const timer = `$("#timer").textContent`
	b, _ := open(t, "U")
	b.stopClock().enter("/daily").expect(timer, "0:01").keys("1")
	b.read(`$("#timer").dataset.silence = 3, document.dispatchEvent(new CustomEvent("swapped", {detail: {}}))`)
	b.skip(2*time.Second).expect(timer, "0:03").skip(2*time.Second).expect(timer, "0:04")
	b.keys("2").skip(2*time.Second).expect(timer, "0:06")
}

func TestTheClockIsPausedAndHiddenFromItsOwnButton(t *testing.T) {
	b, _ := withAxe(t)
	b.enter("/daily?lang=en").click("#pause").audit("#resume").expect(`$("[data-clue]")`, "null")
	b.pause().click("#switch-clock").expect(`$("#switch-clock").innerText.endsWith("Off")`, "true").click("#resume").expectBoard("crossing", "")
	b.visit(todaysFog).expect(`$("#timer").checkVisibility() + " " + $("#pause").checkVisibility()`, "false true")
}

func TestAxeFindsNothingWithFriendsOrOnTheRecords(t *testing.T) {
	b, n := withAxe(t)
	friend := named(playtest.NewPlayer(t, n.URL), longName)
	shared := strings.Fields(across(begun(friend)).Read("#share"))
	link := strings.TrimPrefix(shared[len(shared)-1], n.URL)
	b.visit(link).audit("#friends").enter(link).visit(link).audit("#to-beat").keys(fogPath).audit("#friends [aria-current=true]")
	b.resize(size{360, 640}).setFontSize(32)
	b.expect(scrollsSideways, "false").visit("/stats?lang=en").expect(scrollsSideways, "false").audit("#puzzles")
	b.click("#clear button").expectText("Clear your records?").click(".danger").audit("#notice")
}
