//go:build e2e

package browser

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const boardAnimations = `$(".board").getAnimations({subtree: true}).map(a => a.animationName).filter(Boolean).sort().join(" ")`

func TestTheBoardIsAnimatedUnlessMotionIsReduced(t *testing.T) {
	for motion, want := range map[string][3]string{
		"no-preference": {"hop invite invite", "burst burst drop tumble", "burst cheer"},
		"reduce":        {},
	} {
		b, _ := open(t, "U")
		b.prefer("prefers-reduced-motion", motion)
		b.begin("3").must(proto.AnimationSetPlaybackRate{}.Call(b)) // No animation ends, and none holds back a key.
		b.keys("u").expectBoard("crossing", "U").expect(boardAnimations, want[0])
		b.keys("d").expectBoard("fell", "Ud").expect(boardAnimations, want[1])
		b.keys("ruuu").expectBoard("crossed", "UUU").expect(boardAnimations, want[2])
	}
}

func TestSoundIsOffUntilTurnedOn(t *testing.T) {
	b, _ := open(t, "U")
	b.MustEvalOnNewDocument(`window.notes = 0; { const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); }; }`)
	b.begin("5").keys("u").expectBoard("crossing", "U").expect("notes", "0")
	b.click("#switch-sound").visit("/").expect(`$("#switch-sound").ariaPressed`, "true")
	b.keys("u").expectBoard("crossing", "UU").expect("notes", "1")
	b.keys("d").expectBoard("fell", "UUd").expect("notes", "7")
}

func TestOAndXKeepTheirShapesInForcedColours(t *testing.T) {
	b, _ := open(t, "U")
	b.prefer("forced-colors", "active")
	b.begin("3").keys("ud").expectBoard("fell", "Ud")
	const ink = `getComputedStyle($(".prompt")).color`
	b.expect(`(ring => ring.borderTopStyle + ring.borderRadius + (ring.borderTopColor == `+ink+`))(getComputedStyle($(".held"), "::after"))`, "solid50%true")
	b.expect(`$(".cross").checkVisibility() && getComputedStyle($(".cross")).stroke == `+ink, "true")
}
