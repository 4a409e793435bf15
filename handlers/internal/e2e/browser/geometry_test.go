//go:build e2e

package browser

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"bridge/handlers/internal/e2e/playtest"
	"bridge/static"
)

// windows has the common sizes, and both sides of each size at which the layout changes.
var windows = []size{
	{260, 563}, {280, 653}, smallPhone, {360, 640}, {375, 667}, phone, {430, 932}, {519, 400}, {520, 400},
	{568, 320}, {667, 375}, {844, 390}, {700, 581}, {701, 580}, {701, 581}, {768, 1024}, {1024, 600}, desktop, {1920, 1080}, {2560, 1440},
}

const (
	// boxes is a script's function from a selector to the places of its elements on the page.
	boxes = `(selector => [...document.querySelectorAll(selector)].map(element => {
		const {left, top, right, bottom} = element.getBoundingClientRect();
		return {name: element.id || element.textContent, left, right, top: top + scrollY, bottom: bottom + scrollY};
	}))`
	// gap is a script's function from two boxes to the distance between them, which is negative if they overlap.
	gap = `((a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom))`

	moves    = ".pad button, .deck label"
	commands = "#command-R, .quit"

	// leastGap is what a thumb that misses a button by a little must not reach across.
	leastGap = 8
)

// measure keeps where the elements lie at each size, under a name in the page.
func (b *tab) measure(name, selector string) *tab {
	b.read(`document.documentElement.style.opacity = 0`) // Painting each size would take most of the time.
	for _, window := range windows {
		b.resize(window).expect(fmt.Sprintf(`((window.%s ??= {})["%v"] = %s(%q)).length > 0`, name, window, boxes, selector), "true")
	}
	return b
}

// expectApart compares two measurements.
func (b *tab) expectApart(one, other string) *tab {
	b.t.Helper()
	if near := b.read(fmt.Sprintf(`Object.keys(%[1]s).flatMap(size => %[1]s[size].flatMap(a =>
		%[2]s[size].filter(b => %[3]s(a, b) < %[4]d).map(b => [size, a.name, b.name, %[3]s(a, b)].join(" ")))).join("\n")`, one, other, gap, leastGap)); near != "" {
		b.t.Errorf("%s and %s are less than %d px apart:\n%s", one, other, leastGap, near)
	}
	return b
}

// fontSize sets the browser's default, which is usually 16.
func (b *tab) fontSize(pixels int) *tab {
	b.must(proto.PageSetFontSizes{FontSizes: &proto.PageFontSizes{Standard: &pixels}}.Call(b))
	return b
}

func TestTheCommandsNeverLieWhereAMoveDoes(t *testing.T) {
	for _, game := range []struct {
		path string
		font int
	}{{"/?lang=ko", 16}, {"/?lang=en", 24}, {"/party?lang=en", 16}, {"/daily?lang=ko", 16}, {"/daily?lang=en", 20}} {
		t.Run(fmt.Sprint(game), func(t *testing.T) {
			b, _ := open(t, "DDD") // The test site's daily begins with DDU.
			b.touchScreen(phone).fontSize(game.font).prefer("prefers-reduced-motion", "reduce")
			b.enter(game.path).measure("first", moves)
			b.keys("d").expectBoard("crossing", "D").measure("last", moves).keys("u").expectBoard("fell", "Du")
			b.measure("commands", commands).expectApart("commands", "first").expectApart("commands", "last")
			b.keys("r").expectBoard("crossing", "").measure("retried", moves).expectApart("commands", "retried")
		})
	}
}

// enter goes to a game's first board, by way of its form or its explanation if it has one.
func (b *tab) enter(path string) *tab {
	b.t.Helper()
	b.visit(path)
	if b.read(`$("#begin")`) != "null" {
		b.click("#begin").settle()
	}
	if b.read(`$("#primer[open]")`) != "null" {
		b.hit(input.Escape)
	}
	if strings.HasPrefix(path, "/party") {
		b.fill("#players", strings.Repeat("W", 20)+",나")
	}
	if b.read(`$("#start")`) != "null" {
		b.click("#start")
	}
	return b.expectBoard("crossing", "").pause()
}

func TestTheCommandsAreLargeAndInAThumbsReach(t *testing.T) {
	b, _ := open(t, "U")
	b.touchScreen(phone).begin("5").keys("d").expectBoard("fell", "d")
	const reach = 300 // From the bottom of the screen, in pixels.
	for _, window := range windows {
		b.resize(window).expect(fmt.Sprintf(`%s(%q).filter(box => box.right - box.left < 44 || box.bottom - box.top < 44 ||
			box.bottom > innerHeight || box.bottom < innerHeight - %d).map(box => "%v " + box.name).join()`, boxes, commands, reach, window), "")
	}
}

// Where a page scrolls, Start can lie anywhere, so it is the shield that keeps its place free.
func TestNoMoveCanBeTappedWhereStartOrPlayAgainLay(t *testing.T) {
	const reachableMoves = `[0.02, 0.5, 0.98].flatMap(x => [0.02, 0.5, 0.98].map(y =>
		document.elementFromPoint(box.x + x * box.width, box.y + y * box.height))).filter(hit => hit?.closest("[data-key]")).length`
	b, _ := openPhone(t, "U")
	b.prefer("prefers-reduced-motion", "reduce")
	for _, window := range windows {
		b.resize(window).visit("/new?length=3")
		for _, button := range []string{"#start", ".actions .primary"} {
			spot := b.pause().centre(button)
			b.read(fmt.Sprintf(`window.box = $(%q).getBoundingClientRect()`, button))
			b.tap(spot).expectBoard("crossing", "").expect(reachableMoves, "0")
			b.tapOn(spot).keys("uuu").expectBoard("crossed", "UUU")
		}
	}
}

func TestTheNetworkErrorLeavesTheCountersAndButtonsClear(t *testing.T) {
	b, n := open(t, "U")
	b.touchScreen(phone).enter("/?lang=en")
	n.failing.Store(true)
	b.keys("u").expectText("[ERROR]")
	for _, window := range windows {
		b.resize(window).expect(fmt.Sprintf(`%[1]s(".counters p, .pips, .pad button, .deck label").filter(box =>
			%[2]s(box, %[1]s("#failure")[0]) < 0).map(box => "%[3]v " + box.name).join()`, boxes, gap, window), "")
	}
}

func TestThePlayScreensTextFollowsTheBrowsersFontSize(t *testing.T) {
	const sizes = `[...document.querySelectorAll(".counters :is(p, p b), .dock :is(h1, h1 *, button, button small, .rules)")]
		.map(part => [part.outerHTML, parseFloat(getComputedStyle(part).fontSize)])`
	for _, window := range []size{phone, desktop} {
		b, _ := open(t, "U")
		b.touchScreen(window).begin("5")
		for _, key := range []string{"", "d"} {
			b.keys(key).settle().fontSize(16).expect(`getComputedStyle(document.body).fontSize`, "16px").read(`window.usual = ` + sizes)
			b.fontSize(24).expect(sizes+`.filter(([, size], i) => size < 1.25 * usual[i][1]).join("\n")`, "")
			b.expect(scrollsSideways, "false")
		}
	}
}

func TestUnderDoubledTextNothingCoversTheBridgeOrAResult(t *testing.T) {
	covered := func(cover, parts string) string {
		return fmt.Sprintf(`%[1]s(%[3]q).filter(box => %[2]s(box, %[1]s(%[4]q)[0]) < 0).length`, boxes, gap, parts, cover)
	}
	b, _ := open(t, "U") // The test site's daily begins with D.
	b.touchScreen(size{360, 640}).fontSize(32).prefer("prefers-reduced-motion", "reduce")
	b.enter("/party?lang=en").expect(covered(".aside", ".deck label"), "0")
	b.enter("/daily").keys("u").expectBoard("fell", "u").keys("q").pause().keys("q").expectText("Failure")
	b.expect(covered(".sheet > .actions", ".score, .week"), "0")
}

func TestThePlayScreenFitsTheSmallestWindows(t *testing.T) {
	const clipped = `[...document.querySelectorAll(".counters, .dock, .dock button, .prompt")]
		.filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.className).join()`
	for _, language := range []string{"ko", "en"} {
		for _, window := range []size{{260, 563}, {568, 320}} {
			b, _ := open(t, "U")
			b.touchScreen(window).prefer("prefers-reduced-motion", "reduce")
			b.enter("/?length=20&lang="+language).expectInView(".next,#move-U,#move-D,.counters").expect(clipped, "")
			b.keys(strings.Repeat("u", 19)+"d").settle().expectInView(".broken,#command-R,.quit,.counters").expect(clipped, "")
		}
	}
}

// withoutNewUnits serves the stylesheet as an old browser reads it: with svh, dvh and cqw unknown.
func withoutNewUnits(game http.Handler) http.Handler {
	stylesheet := regexp.MustCompile(`(\d)(svh|dvh|cqw)`).ReplaceAll(static.Stylesheet.Content, []byte("${1}unknown"))
	routes := http.NewServeMux()
	routes.Handle("/", game)
	routes.HandleFunc(static.Stylesheet.Path, func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, static.Stylesheet.Name, time.Time{}, bytes.NewReader(stylesheet))
	})
	return routes
}

func TestWithoutSmallViewportUnitsTheBridgeKeepsItsSize(t *testing.T) {
	const panel = `(box => [box.width, box.height].map(Math.round))($(".deck label").getBoundingClientRect())`
	current, _ := open(t, "U")
	site := httptest.NewServer(withoutNewUnits(playtest.Open(t, playtest.Config("U"))))
	t.Cleanup(site.Close)
	old := openTab(t, newProfile(t), site.URL)
	current.begin("5")
	old.begin("5").expect(`getComputedStyle(document.body).getPropertyValue("--vh").trim()`, "1vh")
	for _, window := range []size{phone, {568, 320}, desktop} {
		old.resize(window).expect(panel, current.resize(window).read(panel)).expectInView(".next,#move-U,#move-D")
	}
}
