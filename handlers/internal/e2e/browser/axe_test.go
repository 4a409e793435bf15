//go:build e2e

package browser

import (
	"os"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

const violations = `(await axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]})).violations
	.map(rule => rule.id + ": " + rule.nodes.map(node => node.html + node.failureSummary)).join("\n")`

func withAxe(t *testing.T) (*tab, *network) {
	b, n := open(t, "U")
	return b.loadingAxe(), n
}

func (b *tab) loadingAxe() *tab {
	source, err := os.ReadFile("../../../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		playtest.Missing(b.t, "axe-core (npm ci --prefix .ci)")
	}
	b.MustEvalOnNewDocument(string(source))
	return b
}

// audit checks the screen that has landmark, in light on the smallest phone, and in dark on a desktop.
func (b *tab) audit(landmark string) *tab {
	b.t.Helper()
	b.settle().expect(`!!$("`+landmark+`")`, "true")
	windowOf := map[string]size{"light": smallPhone, "dark": desktop}
	for _, scheme := range []string{"light", "dark"} { // In order, so that the test goes on in a known window.
		b.resize(windowOf[scheme]).prefer("prefers-color-scheme", scheme, "prefers-reduced-motion", "reduce")
		b.expect(scrollsSideways, "false").read("scrollTo(0, 0)")
		if found := b.read(violations); found != "" {
			b.t.Errorf("%s, %s: %s", landmark, scheme, found)
		}
	}
	return b
}

func TestAxeFindsNothingOnAnyScreen(t *testing.T) {
	for _, language := range []string{"ko", "en"} {
		t.Run(language, func(t *testing.T) {
			b, n := withAxe(t)
			b.visit("/stats?lang=" + language).audit("#import")
			b.visit("/").audit(".menu").fill("#length", "2").click("#start").audit("#error")
			b.fill("#length", "20").click("#start").audit(".next").keys("uuuuud").audit(".fall")
			b.keys("r" + strings.Repeat("u", 20)).audit("#challenge")
			b.click(".actions button").settle().visit("/new").audit(".notice")
			b.visit("/help").click("#modes summary").audit("#modes[open] .playing")
			b.visit("/").read(`$("[name=turn]").value = 1`)
			b.keys("u").audit("#notice")
			n.failing.Store(true)
			b.pause().keys("u").audit("#failure")
			n.failing.Store(false)
			b.pause().keys("d").settle().keys("q").audit("[data-scene=gave-up]")
			b.visit("/party").audit("#players").fill("#players", "a").click("#start").audit("#error")
			b.fill("#players", strings.Repeat("W", 20)+",나").click("#start").audit("#turn").keys("uuuuuuuuuu").audit("#ranking")
			b.visit("/party/new?rule=file&clock=300").fill("#players", "a,A,b").click("#start").audit("#namesakes")
			b.keys("d").audit("[data-out]").keys("ruu").audit("#fates")
			b.visit("/stats").audit(".histogram").fill("#code", "bad").click("#import button").audit("#error")
			b.fill("#code", b.read(`$("#my-code").textContent`)).click("#import button").audit("#notice")
			b.click("#clear button").audit("[name=confirm]")
			b.visit("/help").audit(".topics").visit("/c/cut").audit(".trouble")
		})
	}
}

func TestAxeWouldNoticeAFault(t *testing.T) {
	b, _ := withAxe(t)
	b.visit("/").read(`document.body.insertAdjacentHTML("beforeend", "<p>Outside any landmark</p>")`)
	if found := b.read(violations); !strings.HasPrefix(found, "region") {
		t.Errorf("got %q", found)
	}
}
