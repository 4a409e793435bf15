//go:build e2e

package browser

import "testing"

const (
	pageLanguage = `document.readyState == "complete" && document.documentElement.lang`
	pageAddress  = `location.pathname + location.search`
)

func (b *tab) switchTo(language string) *tab {
	b.t.Helper()
	return b.click(".roomy [hreflang="+language+"]").expect(pageLanguage, language)
}

func TestBackDoesNotUndoTheChoiceOfLanguage(t *testing.T) {
	b, _ := open(t, "U")
	b.visit("/stats?lang=ko").expect(pageAddress, "/stats").visit("/new?length=7")
	b.switchTo("en").expect(pageAddress, "/new?length=7").expect(`$("#length").value`, "7")
	b.visit("/help").switchTo("ko").switchTo("en")
	for b.read(pageAddress) != "/stats" {
		b.read("window.left = true, history.back()")
		b.expect("window.left", "undefined").expect(pageLanguage, "en")
	}
}

func TestALanguageSwitchFollowsTheAddressThatAPostGave(t *testing.T) {
	b, _ := open(t, "U")
	b.begin("7").keys("u").settle().switchTo("en").expect(pageAddress, "/").expectBoard("crossing", "U")
}
