//go:build e2e

package browser

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"bridge/handlers/internal/e2e/playtest"
)

// countLocks stands in for the display, which a headless browser lacks.
const countLocks = `window.locks = [];
	navigator.wakeLock.request = async () => {
		const lock = { released: false, async release() { this.released = true; } };
		locks.push(lock);
		return lock;
	};`

const heldLocks = `locks.filter(lock => !lock.released).length`

func TestTheBigScreenAndAPhoneInARoundStayAwake(t *testing.T) {
	c := newClassroom(t)
	host, guest := c.newTab(desktop), c.newTab(desktop)
	host.MustEvalOnNewDocument(countLocks)
	guest.MustEvalOnNewDocument(countLocks)
	c.openedBy(host, "present").expect(heldLocks, "1")
	c.join(guest, "지민").expect(heldLocks, "0")

	host.click("#setup .primary, .setup .primary")
	guest.expect(heldLocks, "1")
	c.wait(countdown)
	guest.expect(scene, "crossing").pause().keys("u").settle().expect("locks.length", "1")
	guest.read(`(locks[0].released = true, document.dispatchEvent(new Event("visibilitychange")))`) // Back from another app.
	guest.expect(heldLocks, "1")
	c.wait(10 * time.Minute)
	guest.expect(scene, "round-over").expect(heldLocks, "0")
	host.expect(heldLocks, "1")
}

func TestATapAsksAgainForAWakeLockThatWasRefused(t *testing.T) {
	c := newClassroom(t)
	host := c.newTab(desktop)
	host.MustEvalOnNewDocument(countLocks + `const grant = navigator.wakeLock.request;
		navigator.wakeLock.request = () => window.tapped ? grant() : Promise.reject(new DOMException("", "NotAllowedError"));
		addEventListener("pointerdown", () => window.tapped = true);`)
	c.openedBy(host, "present").read(`location.reload()`)
	host.expect(`!window.tapped && !!$("#qr")`, "true").expect(heldLocks, "0").click("#qr").expect(heldLocks, "1")
}

func TestHintsComeByThemselvesAndGoWithTheFirstPlayer(t *testing.T) {
	const shown = `!!$("#hints li")?.offsetHeight`
	c := newClassroom(t)
	c.config.BaseURL = "http://192.168.0.12:8080" // Whatever network this machine is on.
	c.restart()
	host := c.openedBy(c.newTab(desktop), "present").expect(shown, "false")
	c.passed.Add(int64(time.Minute))
	host.expect(shown, "true")
	c.guest("지민")
	host.expect(shown, "false")
}

func TestEnterInThePasswordChoosesNoRole(t *testing.T) {
	config := playtest.Config("U")
	config.HostPassword = "다리"
	n := serve(t, config)
	host := openTab(t, newProfile(t), n.URL).visit("/room").fill("#password", "ekfl").hit(input.Enter)
	host.click("[value=present]").expect(scene, "big-lobby")
	if posts := n.answered.Load(); posts != 1 {
		t.Errorf("%d rooms were opened", posts)
	}
}
