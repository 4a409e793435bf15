//go:build e2e

package browser

import (
	"fmt"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"bridge/handlers/internal/e2e/playtest"
)

const (
	act    = `JSON.parse($("#beat").dataset.json).act`
	canvas = `$("canvas").toDataURL()`
)

func (c *classroom) guests(count int) {
	for i := range count {
		c.guest(fmt.Sprint("손님 ", i))
	}
}

// pressThrough breaks each column with the key, and lets every other beat pass.
func (c *classroom) pressThrough(host *tab, key input.Key) {
	for host.settle().read(scene) == "draw-show" {
		beat := host.read(`$("#beat").dataset.json`)
		if host.read(`!!$("#reveal")`) == "true" {
			host.hit(key)
		} else {
			c.wait(2 * time.Second)
		}
		host.expect(fmt.Sprintf(`$("#beat")?.dataset.json.slice(0, 14) == %q`, beat[:14]), "false")
	}
}

func TestADrawIsStillsThatAreAnnouncedOnOnePage(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	b := c.join(c.newTab(phone), "하람")
	c.guests(11)
	big.expectText("12명 모였어요").click("[for=start-draw]").click("#start")
	allAt("draw-show", big, b)
	b.expect(`$("canvas").width`, fmt.Sprint(phone.width)).read(`window.first = $("canvas")`)
	c.wait(time.Second)
	landed := b.expect(act, "land").expect(announced+`.startsWith("1번째 칸, 위 ")`, "true").read(canvas)
	b.read("new Promise((done) => setTimeout(done, 300))")
	b.expect(canvas, landed)
	c.wait(2 * time.Second)
	b.expect(act, "break").expect(announced+`.includes("깨졌어요")`, "true").expect(`first == $("canvas")`, "true")
	if b.read(canvas) == landed {
		t.Error("the broken column looks like the whole one")
	}
	big.pause().click("#end")
	b.expect(`$("#chosen")?.textContent`, big.expect(scene, "draw-result").read(`$("#chosen").textContent`))
}

// A draw's pages have other styles and script than the rest of a room's.
func TestAProjectorOfItsOwnFollowsIntoADrawAndOutOfIt(t *testing.T) {
	c := newClassroom(t)
	host := c.openedBy(c.newTab(desktop), "present")
	c.guests(4)
	projector := c.newTab(desktop).visit(c.path + "/screen?lang=ko").expectText("4명 모였어요")
	c.guest("하람")
	projector.expectText("5명 모였어요")
	host.expectText("5명 모였어요").click("[for=start-draw]").click("#start")
	allAt("draw-show", host, projector)
	host.pause().click("#end")
	allAt("draw-result", host, projector)
	host.pause().click("#to-lobby")
	allAt("big-lobby", host, projector)
}

func TestADrawMovesAndSoundsOnlyWhenWanted(t *testing.T) {
	c := newClassroom(t)
	big := c.newTab(desktop)
	big.prefer("prefers-reduced-motion", "no-preference")
	big.MustEvalOnNewDocument(`window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++`)
	c.openedBy(big, "present")
	c.guests(4)
	big.expectText("4명 모였어요").click("[for=start-draw]").click("#start").expect(`$("#draw-stage canvas")?.width`, fmt.Sprint(desktop.width))
	c.wait(time.Second)
	big.expect(act, "land").read("window.before = " + canvas)
	big.expect("before == "+canvas, "false").expect("notes", "0").pause().click("#switch-sound").read("notes = 0")
	c.wait(2 * time.Second)
	big.expect(act, "break").expect("notes > 0", "true")
}

func TestAClickerAloneRunsAnEveningAcrossARestart(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	c.guests(6)
	big.visit(c.path+"?view=prizes").fill("#add", "쿠폰 2\nTV").click("#add-prizes").expect(`!!$("#to-prize")`, "true").visit(c.path)
	big.hit(input.PageDown).expect(scene, "draw-ready").click("#pace").hit(input.Space).expect(scene, "draw-show")
	c.wait(time.Second)
	big.expect(act, "land")
	c.restart()
	c.pressThrough(big, input.PageDown)
	big.expectText("당첨").hit(input.Space).expectText("4명 중 1명").expect(`$("#pace").checked`, "true").hit(input.Space).expect(scene, "draw-show")
	c.pressThrough(big, input.Space)
	big.hit(input.Space).expect(scene, "draw-board").expect(`document.querySelectorAll("[data-winner]").length`, "3")
}

func TestTheWarningBeforeARoomClosesCanBeAnsweredOnAPrizesScreen(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	c.guests(2)
	big.visit(c.path+"?view=prizes").fill("#add", "TV").click("#add-prizes").expect(`!!$("#to-prize")`, "true").pause().click("#to-prize").expect(scene, "draw-ready")
	c.wait(11*time.Hour + 40*time.Minute)
	big.visit(c.path).click("#prolong-now").expect(`$("#closing").hidden`, "true")
}

func TestAxeFindsNothingOnADrawsScreens(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop).loadingAxe(), "present")
	c.guest(strings.Repeat("W", 12))
	c.guests(3)
	big.visit(c.path + "?start=draw&goal=teams").audit("#goal-teams:checked").click("#start").audit("#draw-stage").pause().click("#end").audit("#teams")
	big.visit(c.path+"/draws/1").audit("#tickets").visit(c.path).click("#to-lobby").expect(scene, "big-lobby")
	big.visit(c.path+"?start=draw&goal=order").click("#start").expect(scene, "draw-show").pause().click("#end").audit("#order")
	big.visit(c.path+"?view=prizes").fill("#add", "TV").click("#add-prizes").audit("#to-prize").pause().click("#to-prize").audit(".launching")
	big.click("#start").expect(scene, "draw-show").pause().click("#end").audit("#winners").pause().click(".people summary").audit(".guard[open]")
	big.visit(c.path + "?view=winners").audit(".actions [download]")
}

// timeFrames notes when each frame of the stage began, and how long its script took. A new beat's layout counts as one.
const timeFrames = `window.timed = [];
const time = (work) => (...given) => { const began = performance.now(), result = work(...given); timed.push([began, performance.now() - began]); return result };
const request = requestAnimationFrame, dispatch = document.dispatchEvent.bind(document);
requestAnimationFrame = (draw) => request(time(draw));
document.dispatchEvent = time(dispatch)`

// BenchmarkStage runs whole draws of 1,000 people at 1920 by 1080, in real time.
func BenchmarkStage(b *testing.B) {
	config := playtest.Config("U")
	config.RoomsDir, config.Now = b.TempDir(), time.Now
	server := httptest.NewServer(playtest.Open(b, config))
	defer server.Close()
	var names strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&names, "김%c%c\n", '가'+rune(i/40*28), '나'+rune(i%40*28))
	}
	var costs []float64
	var span float64
	for b.Loop() {
		host := playtest.NewPlayer(b, server.URL)
		host.Get("/draw")
		lobby := host.Post("/draw", url.Values{"players": {names.String()}, "goal": {"list"}, "confirm": {"1"}}).Expect(200)
		screen := newProfile(b).MustPage().MustSetViewport(1920, 1080, 1, false)
		screen.MustEvalOnNewDocument(timeFrames)
		screen.MustNavigate(lobby.Response.Request.URL.String() + "/screen").MustWaitLoad()
		lobby.Act("start", "draw").Expect(200)
		screen.Timeout(2 * time.Minute).MustElement("#chosen")
		frames := screen.MustEval("() => timed").Arr()
		for _, frame := range frames {
			costs = append(costs, frame.Get("1").Num())
		}
		span += frames[len(frames)-1].Get("0").Num() - frames[0].Get("0").Num()
		screen.MustClose()
	}
	slices.Sort(costs)
	b.ReportMetric(costs[len(costs)/2], "p50-ms")
	b.ReportMetric(costs[len(costs)*95/100], "p95-ms")
	b.ReportMetric(float64(len(costs))/span*1000, "frames/s")
}
