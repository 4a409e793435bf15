//go:build e2e

// Package browser plays the game in a real Chromium. It has only tests.
package browser

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"bridge/handlers/internal/e2e/playtest"
)

// lanName reaches the test's server as a phone would: by a name that is no secure context.
const lanName = "some-lan-name"

// patience is how long a test waits for something that should happen at once.
const patience = 20 * time.Second

var (
	chromium *rod.Browser
	launched sync.Once
	shutDown = func() {}
)

func TestMain(m *testing.M) {
	defer func() { shutDown() }()
	m.Run()
}

// newProfile is a browser with cookies and storage of its own.
func newProfile(t testing.TB) *rod.Browser {
	path := playtest.Program(t, "chromium", "chromium-browser", "google-chrome")
	launched.Do(func() {
		process := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
			Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("no-proxy-server").
			Set("host-resolver-rules", "MAP "+lanName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
		chromium = rod.New().ControlURL(process.MustLaunch()).NoDefaultDevice().MustConnect()
		shutDown = func() { chromium.MustClose(); process.Cleanup() }
	})
	profile := chromium.MustIncognito()
	t.Cleanup(func() { dispose(t, profile) })
	return profile
}

// dispose does not wait for ever: Chromium may leave a page open and never answer. That page then goes with the browser.
func dispose(t testing.TB, profile *rod.Browser) {
	if err := profile.Timeout(patience).Close(); err != nil {
		t.Logf("the profile is left open: %v", err)
	}
}

type size struct{ width, height int }

var (
	desktop    = size{1280, 800}
	phone      = size{390, 844}
	smallPhone = size{320, 568}
)

// tab fails its test on any error in the console.
type tab struct {
	*rod.Page
	t       *testing.T
	profile *rod.Browser
	site    string
}

// provoked matches what Chromium logs of the refusals and outages that tests bring about.
var provoked = regexp.MustCompile(`status of (403|404|409|413|422|429|502|503)|net::ERR_(CONNECTION_REFUSED|INTERNET_DISCONNECTED)`)

func openTab(t *testing.T, profile *rod.Browser, site string) *tab {
	page, cancel := profile.MustPage().Timeout(5 * time.Minute).WithPanic(func(err any) { t.Helper(); t.Fatal(err) }).WithCancel()
	var watching sync.WaitGroup
	watching.Go(page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			t.Errorf("exception: %s", e.ExceptionDetails.Exception.Description)
		},
		func(e *proto.RuntimeConsoleAPICalled) { t.Errorf("console.%s: %v", e.Type, e.Args[0].Value) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == "error" && (!provoked.MatchString(e.Entry.Text) || strings.Contains(e.Entry.URL, "/static/")) {
				t.Errorf("console: %s %s", e.Entry.Text, e.Entry.URL)
			}
		},
	))
	t.Cleanup(func() { cancel(); watching.Wait() })
	return (&tab{Page: page, t: t, profile: profile, site: site}).resize(desktop)
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) resize(to size) *tab {
	b.MustSetViewport(to.width, to.height, 1, false)
	return b
}

// prefer emulates media features, given as name, value pairs.
func (b *tab) prefer(pairs ...string) {
	var media proto.EmulationSetEmulatedMedia
	for i := 0; i < len(pairs); i += 2 {
		media.Features = append(media.Features, &proto.EmulationMediaFeature{Name: pairs[i], Value: pairs[i+1]})
	}
	b.must(media.Call(b))
}

func (b *tab) visit(path string) *tab {
	b.t.Helper()
	return b.visitUntil(path, proto.PageLifecycleEventNameLoad)
}

// visitUntil ignores the events of the page that it leaves, which Chromium repeats to a new listener.
func (b *tab) visitUntil(path string, stage proto.PageLifecycleEventName) *tab {
	b.t.Helper()
	left, err := proto.PageGetFrameTree{}.Call(b)
	b.must(err)
	reached := b.EachEvent(func(e *proto.PageLifecycleEvent) bool {
		return e.Name == stage && e.LoaderID != left.FrameTree.Frame.LoaderID
	})
	b.must(proto.PageSetLifecycleEventsEnabled{Enabled: true}.Call(b))
	b.MustNavigate(b.site + strings.TrimPrefix(path, b.site))
	reached()
	return b
}

// read evaluates an expression, in which $ finds an element.
func (b *tab) read(expression string) string {
	b.t.Helper()
	result, err := proto.RuntimeEvaluate{
		Expression:   "(async $ => String(await (" + expression + ")))(s => document.querySelector(s))",
		AwaitPromise: true,
	}.Call(b)
	if err != nil {
		return err.Error() // The page is between two documents.
	}
	if result.ExceptionDetails != nil {
		return result.ExceptionDetails.Exception.Description
	}
	return result.Result.Value.Str()
}

// expect waits until the expression has the value.
func (b *tab) expect(expression, want string) *tab {
	b.t.Helper()
	deadline := time.Now().Add(patience)
	for got := b.read(expression); got != want; got = b.read(expression) {
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q, want %q", expression, got, want)
		}
		time.Sleep(10 * time.Millisecond)
	}
	return b
}

func (b *tab) expectText(sentence string) *tab {
	b.t.Helper()
	return b.expect(fmt.Sprintf(`(text => text.includes(%q) || text)($("main").innerText.replace(/\s+/g, " "))`, sentence), "true")
}

// expectBoard waits for every reply, and then for the scene and the steps, with a broken one in lower case.
func (b *tab) expectBoard(scene, steps string) *tab {
	b.t.Helper()
	return b.settle().expect(`$("main").dataset.scene + " " + (([upper, lower]) => [...upper].map((mark, i) =>
		({O: "U", X: "u"})[mark] ?? ({O: "D", X: "d"})[lower[i]] ?? "").join(""))($("#map").textContent.split("\n"))`, scene+" "+steps)
}

func (b *tab) settle() *tab {
	b.t.Helper()
	return b.expect(`document.readyState == "complete" && !document.body.classList.contains("posting")`, "true")
}

func (b *tab) keys(letters string) *tab {
	for _, letter := range letters {
		b.hit(input.Key(letter))
	}
	return b
}

func (b *tab) hit(keys ...input.Key) *tab {
	b.must(b.Keyboard.Type(keys...))
	return b
}

// tabTo presses Tab until the element has the focus.
func (b *tab) tabTo(selector string) *tab {
	b.t.Helper()
	focused := fmt.Sprintf(`document.activeElement.matches(%q)`, selector)
	for presses := 0; presses < 30 && b.read(focused) != "true"; presses++ {
		b.hit(input.Tab)
	}
	return b.expect(focused, "true")
}

// stopClock makes the script's time, on pages yet to load, pass only by skip and pause.
// Presses are then as close together as the test says, however busy the machine is.
func (b *tab) stopClock() *tab {
	b.MustEvalOnNewDocument(`performance.now = () => 0`)
	return b
}

// skip moves the script's clock on.
func (b *tab) skip(gap time.Duration) *tab {
	b.read(fmt.Sprintf(`(now => performance.now = () => now() + %d)(performance.now.bind(performance))`, gap.Milliseconds()))
	return b
}

// pause ends a burst of presses, as a player does by stopping to look.
func (b *tab) pause() *tab {
	return b.skip(time.Second).expect(`$("#shield")`, "null")
}

// touchScreen makes the tab a phone's, whose scroll bars take no room.
func (b *tab) touchScreen(window size) *tab {
	b.must(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(b))
	b.must(proto.EmulationSetScrollbarsHidden{Hidden: true}.Call(b))
	return b.resize(window)
}

// tap touches a place, whatever is there by now.
func (b *tab) tap(spot proto.Point) *tab {
	return b.touch("touchStart", spot).touch("touchEnd", spot)
}

// touch puts a finger down or lifts it. Each place has its own finger.
// Rod's own waits for an animation frame, which never comes with scripts off.
func (b *tab) touch(phase proto.InputDispatchTouchEventType, spot proto.Point) *tab {
	finger := &proto.InputTouchPoint{X: spot.X, Y: spot.Y, ID: new(math.Round(spot.Y))}
	b.must(proto.InputDispatchTouchEvent{Type: phase, TouchPoints: []*proto.InputTouchPoint{finger}}.Call(b))
	return b
}

// centre waits until a pointer would reach the element, as after the guard against double taps.
func (b *tab) centre(selector string) (point proto.Point) {
	b.t.Helper()
	b.expect(fmt.Sprintf(`(element => {
		element.closest(".board") || element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		window.spot = [box.x + box.width / 2, box.y + box.height / 2];
		return document.readyState == "complete" && !$(".board")?.getAnimations().length && element.contains(document.elementFromPoint(...spot));
	})($(%q))`, selector), "true")
	_, err := fmt.Sscanf(b.read("spot"), "%f,%f", &point.X, &point.Y)
	b.must(err)
	return point
}

func (b *tab) click(selector string) *tab {
	b.t.Helper()
	b.must(b.Mouse.MoveTo(b.centre(selector)))
	b.must(b.Mouse.Click(proto.InputMouseButtonLeft, 1))
	return b
}

func (b *tab) fill(selector, text string) *tab {
	b.t.Helper()
	b.click(selector).read(`document.activeElement.select()`)
	b.must(b.InsertText(text))
	return b
}

func (b *tab) begin(length string) *tab {
	b.t.Helper()
	return b.visit("/new?lang=ko&length="+length).click("#start").expectBoard("crossing", "")
}
