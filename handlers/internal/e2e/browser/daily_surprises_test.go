//go:build e2e

package browser

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
)

func TestABoardPencilledBeforeMidnightIsCrossedAfterIt(t *testing.T) {
	b, wait := openInNewYork(t)
	b.openDaily("en").keys("11")
	wait(12*time.Hour + 59*time.Minute)
	b.expectText("This bridge can be begun for an hour").keys("d").expectBoard("crossing", "D")
	b.keys(dailyPath[1:]).expectText("No guesswork!").expectText("#359").expectText("1-day streak")
}

func TestAFallCorrectsThePencilMarkThatItDisproves(t *testing.T) {
	b, _ := open(t, "U")
	b.openDaily("en").keys("12").expect(pencilMarks, "UU........").keys("u").expectBoard("fell", "u").expect(pencilMarks, "DU........")
	b.click("#command-R").expectBoard("crossing", "").expect(pencilMarks, "DU........")
}

func TestTheHeaderIsNeverShownTooFaintToRead(t *testing.T) {
	const helpShows = `$('header [href="/help"]').checkVisibility({visibilityProperty: true})`
	b, _ := open(t, "U")
	b.visit("/daily").expect(`$("#primer").open`, "true").expect(helpShows, "false").hit(input.Escape).expect(helpShows, "true")
}

// spilling lists the parts that reach outside the box that they stand in.
const spilling = `[...document.querySelectorAll(".counters b, #primer summary, .week li > span")].filter(part => {
	const own = part.getBoundingClientRect(), box = part.closest(".counters, .card").getBoundingClientRect();
	return own.left < box.left || own.right > box.right + 1;
}).map(part => part.outerHTML).join()`

func TestTheDailyHoldsDoubleSizeTextOnANarrowPhone(t *testing.T) {
	b, _ := open(t, "U")
	b.openDaily("en").resize(size{360, 640}).setFontSize(32)
	b.expect(spilling, "").keys(dailyPath).expectText("No guesswork!").expect(spilling, "").expect(scrollsSideways, "false")
	b.visit("/stats").expect(spilling, "").expect(scrollsSideways, "false")
}
