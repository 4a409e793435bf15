//go:build e2e

package browser

import (
	"fmt"
	"testing"
)

func TestTypedNamesSurviveALanguageSwitchAndHelp(t *testing.T) {
	b, _ := open(t, "U")
	const names = "김철수, Zoë\n<b>"
	b.visit("/party?lang=ko").fill("#players", names).fill("#length", "7").click("[name=shuffle]")
	typed := func() {
		t.Helper()
		b.expect(`[$("#players")?.value, $("#length")?.value, $("[name=shuffle]")?.checked]`, names+",7,false")
	}
	b.click(`.roomy [hreflang]`).expect("document.documentElement.lang", "en")
	typed()
	b.click(`.top a[href^="/help"]`).expectText("How to play").click("main .primary")
	typed()
}

func TestAPartyCanBeReadAcrossARoom(t *testing.T) {
	b, _ := open(t, "U")
	b.resize(size{1920, 1080}).visit("/party?lang=ko").fill("#players", "예준이는다리의왕,민준,서연,Alexandria,도윤").click("#start")
	b.expectBoard("crossing", "").expectWholeInView("#turn", "#next", "#order li:last-child", "#move-D")
	for selector, least := range map[string]int{"#turn": 64, "#next bdi": 48, "#order li": 28} {
		b.expect(fmt.Sprintf(`(part => parseFloat(getComputedStyle(part).fontSize) * part.currentCSSZoom >= %d)($(%q))`, least, selector), "true")
	}
}
