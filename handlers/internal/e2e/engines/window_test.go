//go:build e2e

package engines

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"
)

// patience is how long a test waits for a browser, which may be starting on a busy machine.
const patience = 2 * time.Minute

// WebDriver's codes for keys.
const (
	enter     = "\uE007"
	arrowDown = "\uE015"
)

type (
	size   struct{ width, height int }
	object = map[string]any
)

// driver is a browser's remote control. It fails the test on any error.
type driver interface {
	navigate(address string)
	resize(size)
	// evaluate takes an expression whose value is a string.
	evaluate(expression string) string
	// perform takes one source of WebDriver's input actions.
	perform(source object)
}

type window struct {
	driver
	t *testing.T
}

func inEachEngine(t *testing.T, test func(window)) {
	for name, launch := range map[string]func(*testing.T) driver{"Firefox": launchFirefox, "WebKit": launchWebKit} {
		t.Run(name, func(t *testing.T) { test(window{t: t, driver: launch(t)}) })
	}
}

// expect waits until the expression, in which $ finds an element, has the value.
func (w window) expect(expression, want string) window {
	w.t.Helper()
	script := `($ => { try { return String(` + expression + `) } catch (error) { return String(error) } })(s => document.querySelector(s))`
	deadline := time.Now().Add(patience / 4)
	for got := w.evaluate(script); got != want; got = w.evaluate(script) {
		if time.Now().After(deadline) {
			w.t.Fatalf("%s is %q, want %q", expression, got, want)
		}
		time.Sleep(20 * time.Millisecond)
	}
	return w
}

func (w window) expectScreen(scene, textMap string) window {
	w.t.Helper()
	return w.expect(`!$(".posting") && $("main").dataset.scene + $("#map").textContent`, scene+textMap)
}

// click waits until a pointer would reach the element.
func (w window) click(selector string) window {
	w.t.Helper()
	w.expect(fmt.Sprintf(`(element => {
		const box = element.getBoundingClientRect();
		window.spot = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
		return !$(".board")?.getAnimations().length && element.contains(document.elementFromPoint(...spot));
	})($(%q))`, selector), "true")
	var x, y int
	_, err := fmt.Sscanf(w.evaluate("String(spot)"), "%d,%d", &x, &y)
	must(w.t, err)
	w.perform(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}})
	return w
}

func (w window) keys(keys string) window {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	w.perform(object{"type": "key", "id": "keyboard", "actions": actions})
	return w
}

// start runs a program, with a home folder of its own, until the test ends.
func start(t *testing.T, program *exec.Cmd) {
	t.Helper()
	home, err := os.MkdirTemp("", "bridge-browser") //nolint:usetesting // A helper process may still write while it is removed.
	must(t, err)
	program.Dir, program.Env = home, append(program.Environ(), "HOME="+home)
	must(t, program.Start())
	t.Cleanup(func() {
		if program.Process.Signal(os.Interrupt) != nil {
			_ = program.Process.Kill()
		}
		defer time.AfterFunc(10*time.Second, func() { _ = program.Process.Kill() }).Stop()
		_ = program.Wait()
		_ = os.RemoveAll(home)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
