//go:build e2e

package browser

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// The test secret's bridge on playtest.Noon. Its clues are 1!2, 1-3:1, 2-7:3, 4=5, 5-7:1 and 5-10:4.
const dailyPath = "duduudduuu"

const (
	pencilMarks = `[...document.querySelectorAll("#memo .cell")].map(cell => cell.dataset.mark).join("")`
	clueStates  = `[...document.querySelectorAll("[data-clue]")].map(clue => clue.dataset.state || "open").join(" ")`
	announced   = `$("#announcer").textContent`
)

func (b *tab) openDaily(language string) *tab {
	b.t.Helper()
	return b.visit("/daily?lang="+language).expect(`$("#primer").open`, "true").hit(input.Escape).expect(`$("#primer").open`, "false")
}

func TestPencilMarksJudgeTheCluesAndNeverStep(t *testing.T) {
	b, n := open(t, "U")
	b.openDaily("en").expect(pencilMarks, "..........").expect(clueStates, "open open open open open open")
	b.click("#pencil-1").click("#pencil-2").expect(pencilMarks, "UU........").expect(clueStates, "broken broken open open open open")
	b.expect(announced, "Column 2 mark: Up. Columns 1 and 2 hold on different sides. Broken. In columns 1 to 3, 1 upper panel holds. Broken.")
	b.click("#pencil-1").expect(clueStates, "met open open open open open")
	b.keys("334556677").expect(pencilMarks, "DUDUDDD...").expect(clueStates, "met met broken broken broken broken")
	b.keys("55890").expect(pencilMarks, "DUDUUDDUUU").expect(clueStates, "met met met met met met")
	b.keys("00").expect(pencilMarks, "DUDUUDDUU.").expect(clueStates, "met met met met met open")
	b.expect(`$(".deck > div").dataset.noted`, "D")
	b.expect(obscured+`($(".next label"))`, "true").expectBoard("crossing", "")
	if posts := n.answered.Load(); posts != 0 {
		t.Errorf("pencilling made %d posts, want none", posts)
	}
}

func TestPencilMarksSurviveAFallARetryAndAReload(t *testing.T) {
	b, _ := open(t, "U")
	b.openDaily("en").keys("1900").keys("duu").expectBoard("fell", "DUu").expect(pencilMarks, "DU......UD")
	b.expect(announced+`.endsWith("Clue 1–3 had the answer.")`, "true").expect(`$("[data-telling]").dataset.clue`, "1-3:1")
	b.keys("13").expect(pencilMarks, "DUU.....UD")
	b.click("#command-R").expectBoard("crossing", "").expect(pencilMarks, "DUU.....UD")
	b.visit("/daily").expect(pencilMarks, "DUU.....UD").expect(clueStates, "met broken open open open open").expect(`$("#primer").open`, "false")
}

func TestTheKeyboardPencilsInsideTheMemoAndStepsOutsideIt(t *testing.T) {
	b, _ := open(t, "U")
	b.openDaily("ko").hit(input.Tab).expect("document.activeElement.id", "pencil-1")
	b.hit(input.ArrowDown, input.ArrowRight, input.ArrowUp, input.ArrowRight, input.Enter, input.End, input.Space, input.ArrowLeft, input.ArrowUp, input.Backspace)
	b.expect(pencilMarks, "DUU......U").expect(`document.activeElement.ariaLabel`, "칸 9 메모: 빈칸").expectBoard("crossing", "")
	b.keys("d").expectBoard("crossing", "D").expect("document.activeElement.id", "pencil-9")
	b.hit(input.Tab).expect("document.activeElement.id", "move-U").hit(input.ArrowUp).expectBoard("crossing", "DU")
	b.expect(`$("#pencil-2").ariaLabel`, "칸 2: 위, 건넜어요")
}

func TestPencilMarksWorkWithStorageBlocked(t *testing.T) {
	b, _ := open(t, "U")
	b.MustEvalOnNewDocument(`Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }})`)
	b.openDaily("ko").keys("5d").expectBoard("crossing", "D").expect(pencilMarks, "D...U.....")
}

func TestTheExplanationComesOnceAndNothingPlaysUnderIt(t *testing.T) {
	b, n := open(t, "U")
	b.resize(smallPhone).visit("/daily?lang=en").expect(`document.activeElement.ariaModal`, "true").expectWholeInView("#primer-title", "#primer-done")
	b.keys("u1").hit(input.ArrowUp, input.Tab, input.Tab).expect("document.activeElement.id", "primer-done")
	b.read(`performance.now = (now => () => now)(performance.now())`) // So that two taps are one burst on any machine.
	b.click("#primer-done").must(b.Mouse.Click(proto.InputMouseButtonLeft, 2))
	b.expect(`$("#primer").open`, "false").expectBoard("crossing", "").expect(pencilMarks, "..........")
	b.visit("/daily").expect(`$("#memo").ariaHidden`, "null").expect(`$("#primer").open`, "false")
	b.click("#primer summary").expect(`$("#primer").open`, "true").hit(input.Escape).expect("document.activeElement.localName", "summary")
	if posts := n.answered.Load(); posts != 0 {
		t.Errorf("%d posts were made under the explanation, want none", posts)
	}
}

func TestWithoutTheScriptTheCluesStandAlone(t *testing.T) {
	b, _ := open(t, "U")
	b.withoutScript().resize(phone).visit("/daily?lang=en").expectText("= means same side").expect(`$("#memo p").checkVisibility()`, "false")
	b.expect(`[...document.querySelectorAll("[data-clue] .plate")].filter(plate => plate.checkVisibility()).length`, "6")
	b.click("#primer summary").expectText("A bridge with clues").must(b.Mouse.Click(proto.InputMouseButtonLeft, 1))
	b.expect(`$("#primer").open`, "false").click("#move-U").expectBoard("fell", "u").expectText("3 clues together had the answer.")
}

// signsAreClear holds when no sign is cut off, overflows its plate or runs into the card.
const signsAreClear = `[...document.querySelectorAll("[data-clue] .plate")].every(plate => {
	const box = plate.getBoundingClientRect(), card = $(".dock").getBoundingClientRect();
	const fits = plate.closest(".pair") || plate.scrollWidth <= plate.clientWidth;
	return fits && box.left >= 0 && box.bottom <= innerHeight && (box.bottom <= card.top || box.right <= card.left);
})`

func TestTheDailyFitsEveryWindow(t *testing.T) {
	b, _ := open(t, "U")
	b.openDaily("ko").keys("123567")
	inEveryWindow := func(selectors ...string) {
		for _, window := range []size{smallPhone, {568, 320}, {844, 390}, phone, desktop} {
			b.resize(window).expectWholeInView(selectors...).expect(signsAreClear, "true")
		}
	}
	inEveryWindow("#pencil-1", "#pencil-10", "#move-U", "#move-D")
	b.keys("u").expectBoard("fell", "u")
	inEveryWindow("#pencil-1", "#command-R", ".quit", "#hindsight .bubble")
	b.click("#command-R").expectBoard("crossing", "").keys(dailyPath).expectText("2번 만에 건넜어요")
	for _, language := range []string{"ko", "en"} {
		for _, window := range []size{phone, desktop} {
			b.resize(window).visit("/daily?lang="+language).expectWholeInView("#week", ".share", "#change").expect("document.documentElement.scrollHeight <= innerHeight", "true")
		}
	}
}

// openInNewYork gives a tab whose site is in Seoul, and a way to let time pass for both.
func openInNewYork(t *testing.T) (b *tab, wait func(time.Duration)) {
	var passed atomic.Int64
	config := playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(passed.Load())) }
	server := httptest.NewServer(handlers.New(config))
	t.Cleanup(server.Close)
	b = openTab(t, newProfile(t), server.URL)
	b.must(proto.EmulationSetTimezoneOverride{TimezoneID: "America/New_York"}.Call(b))
	b.MustEvalOnNewDocument(`{ let now = 1e9; Date.now = () => now; window.pass = ms => now += ms }`) // A clock that is decades wrong.
	return b, func(duration time.Duration) {
		passed.Add(int64(duration))
		b.read(fmt.Sprintf(`pass(%d), document.dispatchEvent(new Event("visibilitychange"))`, duration.Milliseconds()))
	}
}

func TestTheCountdownRunsToMidnightAndLeadsToTheNextBridge(t *testing.T) {
	b, wait := openInNewYork(t)
	b.openDaily("en").keys("00" + dailyPath).expectText("No guesswork!").expectText("Next bridge in 12 h 0 min").expectText("changes at 10:00 AM your time")
	b.read("pass(61_000)")
	b.expectText("Next bridge in 11 h 59 min").read("pass(-61_000)")
	wait(12*time.Hour - time.Second)
	b.expectText("Next bridge in 0 h 1 min")
	wait(time.Second)
	b.expect(`$("#countdown")`, "null").expect(announced, "It’s a new day.")
	b.click("#new-day a").expectText("#360").expect(pencilMarks, "..........")
}

func TestABoardLeftOpenTellsOfMidnight(t *testing.T) {
	b, wait := openInNewYork(t)
	b.openDaily("en").keys("1")
	wait(13 * time.Hour)
	b.expectText("It’s a new day.").expectText("Play today’s bridge").keys("d").expectText("The day changed").expectText("#360")
	b.expectBoard("crossing", "").expect(pencilMarks, "..........").expect(`$("#new-day")`, "null")
}

func TestAxeFindsNothingOnTheDaily(t *testing.T) {
	b, _ := withAxe(t)
	b.visit("/daily?lang=ko").audit("#primer[open]").hit(input.Escape)
	b.keys("d2567").audit("[data-state=broken]").keys("uu").audit("#hindsight")
	b.read(`$(".dock").insertAdjacentHTML("beforeend", "<input type=hidden name=command value=Q>"), $(".dock").submit()`)
	b.audit("[data-day=gave-up]")
}

func TestAxeFindsNothingOnTheDailysResultOrTheRecords(t *testing.T) {
	b, n := withAxe(t)
	b.openDaily("en").keys("u").expectBoard("fell", "u").click("#command-R").expectBoard("crossing", "").keys(dailyPath).audit("#week")
	b.visit("/stats").audit("#daily-spread").click("#clear button").expectText("Clear your records?").click(".danger").audit("#notice")
	elsewhere := playtest.NewPlayer(t, n.URL)
	elsewhere.Get("/daily").Press(strings.ToUpper(dailyPath))
	b.fill("#code", "[3:14] "+elsewhere.Get("/stats").Read("#my-code")).click("#import button").expectText("Records imported")
	b.visit("/daily").audit("#played")
}
