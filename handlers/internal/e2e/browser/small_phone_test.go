//go:build e2e

package browser

import "testing"

func TestNoNoticeCoversTheBridgeOrWhoseTurnItIs(t *testing.T) {
	const covered = `["#turn", ".deck .next > *", ".counters"].filter(selector => $(selector) &&
		[...document.querySelectorAll(".report, .notes > *, .aside")].some(note => !note.contains($(selector)) &&
			` + gap + `(note.getBoundingClientRect(), $(selector).getBoundingClientRect()) < 0)).join()`
	for _, path := range []string{"/?lang=en", "/party?lang=en", "/daily?lang=en"} {
		b, n := openPhone(t, "U")
		b.resize(smallPhone).enter(path).expect(covered, "").read(`$(".dock [name=turn]").value = 9`)
		b.keys("u").expect(`!!$("#notice")`, "true").expect(covered, "")
		n.failing.Store(true)
		b.pause().typeOn("ud").expect(`!!$("#failure b")`, "true").expect(covered, "")
	}
}

func TestAResultShowsThatItGoesOnUnderItsButtons(t *testing.T) {
	const hint = `getComputedStyle($(".sheet > .actions"), "::after").content`
	b, _ := open(t, unluckyBridge)
	b.touchScreen(smallPhone).reach(endings["free, no slips"], "en").expect(hint, `""`).read(`scrollTo(0, 1e5)`)
	b.expect(hint, "none").expectWholeInView(".axis")
	b.reach(endings["challenge"], "en").expectWholeInView("#versus tbody tr")
}
