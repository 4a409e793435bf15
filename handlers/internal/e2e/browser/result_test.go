//go:build e2e

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"bridge/handlers/internal/e2e/playtest"
)

const (
	overflow    = `Math.max(0, document.documentElement.scrollHeight - innerHeight)`
	rawAddress  = `$("main").innerText.includes("://")`
	copyButtons = `[...document.querySelectorAll(".offer")].some(offer =>
		[...offer.querySelectorAll(".button")].filter(button => button.checkVisibility()).length != 1)`

	// unluckyBridge makes a player who guesses U fall on every other column.
	unluckyBridge = "UD"
)

var longName = strings.Repeat("W", 12)

// ending plays a game to its result.
type ending func(t *testing.T, player *playtest.Player) *playtest.Page

func across(page *playtest.Page) *playtest.Page {
	result, _ := page.Cross()
	return result
}

// quitting falls as soon as it can, and quits.
func quitting(page *playtest.Page) *playtest.Page {
	for !page.Has("[name=command]") {
		page = page.Press("U")
	}
	return page.Press("Q")
}

func begun(player *playtest.Player) *playtest.Page {
	return player.Get("/daily").Submit("begin", "1")
}

func longestSolo(player *playtest.Player) *playtest.Page {
	return player.Get("/new").Submit("length", "20")
}

func named(player *playtest.Player, name string) *playtest.Player {
	player.Get("/name").Submit("name", name).Expect(200)
	return player
}

func challenged(t *testing.T, player *playtest.Player) *playtest.Page {
	rival := named(playtest.NewPlayer(t, player.Site.String()), longName)
	return named(player, strings.Repeat("가", 12)).Get(across(longestSolo(rival)).Read("#challenge"))
}

func partyOf(player *playtest.Player, names string) *playtest.Page {
	return player.Get("/party").Submit("players", names, "length", "20")
}

// endings are the most crowded results of each mode.
var endings = map[string]ending{
	"free, no slips": func(_ *testing.T, p *playtest.Player) *playtest.Page { return across(longestSolo(named(p, longName))) },
	"free, slips":    func(_ *testing.T, p *playtest.Player) *playtest.Page { return across(longestSolo(p).Press("DRDR")) },
	"free, quit":     func(_ *testing.T, p *playtest.Player) *playtest.Page { return quitting(longestSolo(p)) },
	"daily":          func(_ *testing.T, p *playtest.Player) *playtest.Page { return across(begun(p)) },
	"daily, quit":    func(_ *testing.T, p *playtest.Player) *playtest.Page { return quitting(begun(p)) },
	"challenge":      func(t *testing.T, p *playtest.Player) *playtest.Page { return across(challenged(t, p)) },
	"challenge, lost": func(t *testing.T, p *playtest.Player) *playtest.Page {
		return quitting(challenged(t, p))
	},
	"party": func(_ *testing.T, p *playtest.Player) *playtest.Page {
		return across(partyOf(p, "민지,철수,Alexandra,서연"))
	},
	"single file": func(_ *testing.T, p *playtest.Player) *playtest.Page {
		page := p.Get("/party").Submit("players", longName+",철수,Alexandra,서연", "length", "3", "rule", "file")
		for !page.Has("#fates") {
			page = page.Press(map[bool]string{false: "U", true: "R"}[page.Has("#command-R")])
		}
		return page
	},
	"party, quit": func(_ *testing.T, p *playtest.Player) *playtest.Page {
		return quitting(partyOf(p, longName+",철수"))
	},
}

// reach has the ending played over HTTP, which is quicker, and opens its page with the same cookies.
func (b *tab) reach(end ending, language string) *tab {
	player := playtest.NewPlayer(b.t, b.site)
	player.Get("/help?lang=" + language)
	address := end(b.t, player).Response.Request.URL.RequestURI()
	b.must(proto.NetworkClearBrowserCookies{}.Call(b))
	for name, value := range player.Cookies() {
		b.MustSetCookies(&proto.NetworkCookieParam{Name: name, Value: value, URL: b.site, Path: "/"})
	}
	return b.visit(address).expect(pageLanguage, language)
}

// inWindows runs the check at each size, and reports every size that fails.
func (b *tab) inWindows(windows []size, expression, want string) {
	b.t.Helper()
	for _, window := range windows {
		b.resize(window).expect(`innerWidth + "x" + innerHeight`, fmt.Sprintf("%dx%d", window.width, window.height))
		if got := b.read(expression); got != want {
			b.t.Errorf("%s at %v: %.60s is %s, want %s", b.read(pageLanguage), window, expression, got, want)
		}
	}
}

func (b *tab) expectOutcomeAndActionInView() {
	b.t.Helper()
	hidden := `[".outcome", "#headline", ".actions .primary"].filter(selector =>
		[...document.querySelectorAll(selector)].filter(part => part.checkVisibility()).some(` + obscured + `)).join() || ` + scrollsSideways
	b.inWindows([]size{smallPhone, {360, 640}, {568, 320}, {844, 390}, phone, desktop}, hidden, "false")
}

func TestEveryResultFitsTheWindow(t *testing.T) {
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			b, _ := open(t, unluckyBridge)
			b.prefer("prefers-reduced-motion", "reduce")
			for _, language := range []string{"ko", "en"} {
				b.reach(end, language).expect(`!!$(".outcome") && !!$(".actions .primary")`, "true")
				b.expect(rawAddress, "false").expect(copyButtons, "false").expectOutcomeAndActionInView()
				b.inWindows([]size{desktop}, overflow, "0")
				b.read(`$("#only-here").remove()`) // A phone is never the server.
				b.inWindows([]size{phone}, overflow, "0")
			}
		})
	}
}

func TestALongRankingScrollsUnderTheMainAction(t *testing.T) {
	b, _ := open(t, unluckyBridge)
	b.reach(func(_ *testing.T, p *playtest.Player) *playtest.Page {
		return across(partyOf(p, playtest.LargestParty()))
	}, "en")
	b.expectOutcomeAndActionInView()
	// It scrolls at each look, since the layout may still be following the resize.
	b.resize(smallPhone).expect(`scrollTo(0, 1e5), `+obscured+`($("#ranking tbody tr:last-child"))`, "false")
	b.expectWholeInView("#ranking tbody tr:last-child", ".actions .primary")
}

func TestTheLuckChartStaysBetweenItsCaptions(t *testing.T) {
	b, _ := open(t, unluckyBridge)
	b.reach(endings["free, no slips"], "ko").inWindows([]size{smallPhone, phone, desktop}, `(([caption, chart, axis]) =>
		caption.bottom <= chart.top && chart.bottom <= axis.top)([...$(".odds").children].map(part => part.getBoundingClientRect()))`, "true")
}

func TestTheStartScreenLoadsWhatAResultNeedsEvenAfterAFailure(t *testing.T) {
	b, _ := open(t, "U")
	const sheets = `[...document.styleSheets].filter(sheet => { try { return sheet.cssRules.length } catch {} }).length`
	b.must(proto.NetworkEnable{}.Call(b))
	b.must(proto.NetworkSetBlockedURLs{Urls: []string{"*/inner.css"}}.Call(b))
	b.visit("/?length=3").read(`addEventListener("error", () => window.failed = true, true)`)
	b.expect(sheets, "1").click("#start").expect("window.failed", "true").expectBoard("crossing", "")
	b.must(proto.NetworkSetBlockedURLs{Urls: []string{}}.Call(b))
	b.keys("uuu").expect(sheets, "2").expect(`getComputedStyle($(".sheet > .actions")).position`, "sticky")
}
