//go:build e2e

package browser

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

const (
	countdown  = 3 * time.Second
	pickTime   = 10 * time.Second
	revealTime = 3 * time.Second

	scene  = `$("main").dataset.scene`
	behind = `$("#behind").textContent != ""`
)

// classroom is a room whose clock the test moves, so that a busy machine misses no deadline.
type classroom struct {
	*network
	t      *testing.T
	config handlers.Config
	passed atomic.Int64
	path   string
}

func newClassroom(t *testing.T) *classroom {
	c := &classroom{t: t, config: playtest.Config("U")}
	c.config.RoomsDir, c.config.Chance = t.TempDir(), rand.NewPCG(1, 2)
	c.config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(c.passed.Load())) }
	c.network = serve(t, c.config)
	return c
}

func (c *classroom) newTab(window size) *tab {
	b := openTab(c.t, newProfile(c.t), c.URL).resize(window)
	b.prefer("prefers-reduced-motion", "reduce")
	return b
}

// openedBy has a tab open the room, as a host who will play or present.
func (c *classroom) openedBy(host *tab, role string) *tab {
	c.t.Helper()
	host.visit("/room?lang=ko").click("[value="+role+"]").expect(`!!$("#room-code")`, "true").settle()
	c.path = host.read("location.pathname")
	return host
}

func (c *classroom) join(b *tab, name string) *tab {
	c.t.Helper()
	return b.visit(c.path+"?lang=ko").fill("#name", name).click("#join").expect(`!!$("#live")`, "true").settle()
}

// guest is a player with no browser.
func (c *classroom) guest(name string) *playtest.Player {
	player := playtest.NewPlayer(c.t, c.URL)
	player.Join(c.path, name)
	return player
}

// wait moves the clock, and has the server look at it.
func (c *classroom) wait(span time.Duration) {
	c.passed.Add(int64(span))
	playtest.NewPlayer(c.t, c.URL).Get(c.path + "/screen").Expect(200)
}

func (c *classroom) restart() {
	c.shutDown(c.t)
	c.openGame(c.t, c.config)
	c.comeBack(c.t)
}

func allAt(name string, tabs ...*tab) {
	for _, b := range tabs {
		b.t.Helper()
		b.expect(scene, name)
	}
}

// walk plays with a perfect memory until that many columns are held, and returns the way.
func (b *tab) walk(known string, columns int) string {
	b.t.Helper()
	for len(known) < columns {
		if b.pause().keys("u").settle().read(scene) != "fell" {
			known += "U"
			continue
		}
		known += "D"
		b.keys("r" + strings.ToLower(known)).settle()
	}
	return known
}

func (b *tab) goOffline(offline bool) *tab {
	b.must(proto.NetworkEnable{}.Call(b))
	b.must(proto.NetworkEmulateNetworkConditions{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}.Call(b))
	return b
}

func columnsOf(name string) string {
	return fmt.Sprintf(`$("[data-player=%s]").dataset.at`, name)
}

func TestABigScreenAndThreePhonesPlayEveryKindOfRound(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(size{1920, 1080}), "present")
	phones := []*tab{c.join(c.newTab(phone), "가"), c.join(c.newTab(smallPhone), "나"), c.join(c.newTab(size{844, 390}), "다")}
	big.expectText("3명 모였어요").fill("#length", "4").click("#start").expect(scene, "big-countdown")
	allAt("countdown", phones...)
	c.wait(countdown)
	allAt("crossing", phones...)

	ways := []string{phones[0].walk("", 2), phones[1].walk("", 1), ""}
	big.expect(columnsOf("가"), "2").expect(columnsOf("나"), "1")
	phones[0].visit(c.path).expectBoard("crossing", ways[0])
	phones[1].goOffline(true).keys("u").expectText("[ERROR]")
	c.restart()
	phones[1].expect(behind, "true").goOffline(false).expect(behind, "false").expectBoard("crossing", ways[1])
	for i, b := range phones {
		b.walk(ways[i], 4)
	}
	big.expect(scene, "big-result").expect(`[...document.querySelectorAll(".podium [data-player]")].map(name => name.dataset.player)`, "가,나,다")
	allAt("round-over", phones...)
	phones[1].expectText("2등 · +2점").expectWholeInView(".headline", ".share")

	for _, kind := range []string{"survival", "coffee"} {
		big.pause().click("#to-lobby").expect(scene, "big-lobby").pause().click("[for=start-" + kind + "]").click("#start")
		chosen := c.playAllAtOnce(big, phones)
		for _, b := range phones {
			b.expect(`$("#chosen")?.textContent`, chosen).expectWholeInView(".verdict h1", ".share")
		}
	}
}

// The most crowded is that of a host who comes below the top five.
func TestARacesResultFitsTheWindowOnBothOfItsSides(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone), "play"), longName)
	var guests []*playtest.Player
	for number := range 5 {
		guests = append(guests, c.guest(fmt.Sprint("손님 ", number)))
	}
	host.click("#start").expect(scene, "countdown")
	c.wait(countdown)
	for _, guest := range guests {
		c.wait(10 * time.Second)
		guest.Get(c.path).Cross()
	}
	host.expect(scene, "crossing").walk("", 10)
	for _, language := range []string{"ko", "en"} {
		host.expect(scene, "round-over").visit(c.path+"?lang="+language).inWindows([]size{phone, desktop}, overflow, "0")
		host.expectWholeInView("#overall", "#awards", "#class-luck").resize(phone).expectWholeInView(".headline", "#overall")
		before := host.read(`$("#again").getBoundingClientRect().top`)
		host.click("[for=side-findings]").expectWholeInView("#awards", "#class-luck").expect(`$("#again").getBoundingClientRect().top`, before)
	}
}

// playAllAtOnce has the first phone that is still in pick up and the others down, with a restart in the first column.
func (c *classroom) playAllAtOnce(big *tab, phones []*tab) (chosen string) {
	c.t.Helper()
	for column := 1; ; column++ {
		big.expect(scene, "big-picking")
		button := "#move-U"
		for _, b := range phones {
			if b.expectText(fmt.Sprint(column, "번째 칸")).read(scene) == "picking" {
				b.pause().click(button).settle()
				if button == "#move-U" && column == 1 {
					c.restart()
				}
				button = "#move-D"
			}
		}
		big.expect(scene, "big-reveal")
		allAt("revealed", phones...)
		c.wait(revealTime)
		if big.expect(scene+` != "big-reveal"`, "true").read(scene) == "big-chosen" {
			return big.read(`$("#chosen").textContent`)
		}
	}
}

func TestAPushMovesNoButtonTakesNoFocusAndClearsNoField(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone), "play"), "방장")
	const places = `JSON.stringify([...document.querySelectorAll("#start, #lock, .pad button")].map(button => button.getBoundingClientRect()))`
	before := host.fill("#length", "1").read(places)
	var guests []*playtest.Player
	for number := range 20 {
		guests = append(guests, c.guest(fmt.Sprint("손님 ", number)))
	}
	host.expect(`document.querySelectorAll("#roster li").length`, "21").keys("2").expect(`$("#length").value`, "12").expect(places, before)

	host.hit(input.Enter).expect(scene, "countdown")
	c.wait(countdown)
	host.expect(scene, "crossing").pause().tabTo("#move-D").read(`window.button = document.activeElement`)
	before, heard := host.read(places), host.read(announced)
	guests[0].Get(c.path).Cross()
	host.expect(`$(".pack").ariaLabel`, "1/21명 도착").expect(places, before).expect(`window.button == document.activeElement`, "true").expect(announced, heard)
}

func TestAKeyMeantForOneColumnDoesNotPickTheNext(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone).stopClock(), "play"), "방장")
	guest := c.guest("손님")
	host.pause().click("[for=start-survival]").click("#start").expect(scene, "picking").pause()
	guest.Get(c.path).Act("move", "U")
	host.keys("uuu").expect(scene, "revealed").keys("u")
	c.wait(revealTime)
	host.expect(scene, "picking").expectText("0/2명 골랐어요").expect(announced, "2번째 칸. 몰래 골라주세요.")
}

func TestBehindABufferingProxyThePagePolls(t *testing.T) {
	c := newClassroom(t)
	c.buffers.Store(true)
	big := c.openedBy(c.newTab(desktop), "present")
	b := c.join(c.newTab(phone), "가")
	big.expectText("1명 모였어요").click("#start")
	b.expect(scene, "countdown")
	c.wait(countdown)
	b.expect(scene, "crossing").expect(behind, "false").walk("", 1)
	big.expect(columnsOf("가"), "1")
}

func TestALockedPhoneHoldsNoStreamAndCatchesUp(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	b := c.join(c.newTab(phone), "가")
	const hide = `Object.defineProperty(document, "hidden", {value: %t, configurable: true}), document.dispatchEvent(new Event("visibilitychange"))`
	b.read(fmt.Sprintf(hide, true))
	big.click("#start").expect(scene, "big-countdown")
	c.wait(countdown)
	big.expect(scene, "big-race")
	b.expect(scene, "reading").read(fmt.Sprintf(hide, false))
	b.expect(scene, "crossing")
}

func TestAPhoneFollowsItsRemovalItsReturnAndTheRoomsEnd(t *testing.T) {
	c := newClassroom(t)
	big := c.openedBy(c.newTab(desktop), "present")
	b := c.join(c.newTab(phone), "가")
	big.expectText("1명 모였어요").click("[data-player] summary").pause().click("[name=remove]").expectText("0명 모였어요")
	b.expectText("[ERROR] 방장이 이 방에서 내보냈습니다")
	big.visit(c.path + "?view=players").click("[name=readmit]")
	b.expectText("이름을 정해주세요").expect(`$("#name").value == "가"`, "false").settle().click("#join").expectText("들어왔어요")
	big.visit(c.path).click("#exit-toggle").click("#leave-ask").pause().click("#leave").expectText("방 만들기")
	b.expectText("[ERROR] 이 코드의 방이 없거나 이미 닫혔습니다")
}

func TestARoomPlaysWithoutJavaScript(t *testing.T) {
	c := newClassroom(t)
	host := c.join(c.openedBy(c.newTab(phone).withoutScript(), "play"), "방장")
	guest := c.join(c.newTab(phone).withoutScript(), "손님")
	host.click("[for=start-coffee]").click("#start").expect(scene, "picking").settle().click("#move-U").expect(scene, "picked")
	guest.expect(scene, "picking").settle().click("#move-D").expect(scene, "revealed")
	c.wait(revealTime)
	allAt("round-over", host, guest)
	guest.expect(`$("#chosen").textContent`, host.expect(`!!$("#chosen")`, "true").read(`$("#chosen").textContent`))
}

func TestTheBigScreenIsSilentUntilSoundIsTurnedOn(t *testing.T) {
	c := newClassroom(t)
	big := c.newTab(desktop)
	big.MustEvalOnNewDocument(`window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++`)
	c.openedBy(big, "present")
	c.guest("가")
	big.expectText("1명 모였어요").expect("notes", "0").click("#switch-sound").read("notes = 0")
	c.guest("나")
	big.expectText("2명 모였어요").expect("notes > 0", "true")
}

func TestAxeFindsNothingOnAnyRoomScreen(t *testing.T) {
	c := newClassroom(t)
	big, b := c.newTab(desktop).loadingAxe(), c.newTab(phone).loadingAxe()
	both := func(onPhone, onBig string) {
		t.Helper()
		b.audit(onPhone)
		big.audit(onBig)
	}
	b.visit("/room?lang=en").audit("#open").fill("#code", "1").click("#join").audit("#error")
	c.openedBy(big, "present").audit("#qr")
	guests := []*playtest.Player{c.guest("가"), c.guest(strings.Repeat("W", 12))}
	b.visit(c.path).audit("#name").fill("#name", "가").click("#join").audit("#error").pause().fill("#name", "Zoë").click("#join")
	both("#roster", "[data-player]")
	big.visit(c.path+"?view=players").audit("#roll").click("#member-1-ask").audit(".member[open]").visit(c.path+"?view=results").audit("#totals").visit(c.path).fill("#length", "3").click("#start")
	both("[data-scene=countdown]", "[data-scene=big-countdown]")
	c.wait(countdown)
	guests[0].Get(c.path).Cross()
	both("[data-scene=crossing]", "[data-state=done]")
	b.walk("", 3)
	b.audit("[data-scene=crossed]").click("#exit-toggle").audit("#exit[open]").hit(input.Escape)
	c.wait(time.Minute)
	both("#overall", "#overall")
	b.resize(phone).pause().click("[for=side-findings]").audit("#side-findings:checked")
	big.click("#to-lobby").expect(scene, "big-lobby").pause().click("[for=start-survival]").click("#options-toggle").audit("#options[open]").click("#start")
	both("[data-scene=picking]", "#contenders")
	b.keys("u").audit("[data-scene=picked]")
	c.wait(pickTime)
	both("#fate", "[data-scene=big-reveal]")
	for !playtest.NewPlayer(t, c.URL).Get(c.path + "/screen").Has("#chosen") {
		c.wait(pickTime)
	}
	both("#chosen", "#chosen")

	host := c.join(c.openedBy(b, "play"), "방장").audit("#qr").click("#lock").expect(`$("#lock").value`, "off")
	big.visit(host.read("location.pathname")).audit(".trouble")
}
