//go:build e2e

package engines

import (
	"bufio"
	"bytes"
	"encoding/json"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// webKit speaks classic WebDriver to WebKitGTK's driver.
type webKit struct {
	t       *testing.T
	address string // The driver's, and then the session's.
}

func launchWebKit(t *testing.T) driver {
	path, address := playtest.Program(t, "WebKitWebDriver"), playtest.FreeAddr(t)
	program := exec.Command(path, "--port="+strings.TrimPrefix(address, "127.0.0.1:"))
	program.Env = append(program.Environ(), "DISPLAY="+startDisplay(t), "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	start(t, program)
	w := &webKit{t: t, address: "http://" + awaitListener(t, address)}
	var session struct{ SessionID string }
	w.call("POST /session", object{"capabilities": object{}}, &session)
	w.address += "/session/" + session.SessionID
	t.Cleanup(func() { w.call("DELETE ", object{}, new(any)) })
	return w
}

// startDisplay gives WebKitGTK, which has no headless mode, a screen that no one sees.
func startDisplay(t *testing.T) string {
	program := exec.Command(playtest.Program(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
	output, err := program.StdoutPipe()
	must(t, err)
	start(t, program)
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

func awaitListener(t *testing.T, address string) string {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address); err == nil {
			must(t, connection.Close())
			return address
		}
	}
	t.Fatalf("nothing listens on %s", address)
	return ""
}

// call takes a route as "METHOD /path".
func (w *webKit) call(route string, params object, result any) {
	w.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	body, err := json.Marshal(params)
	must(w.t, err)
	request, err := http.NewRequest(method, w.address+path, bytes.NewReader(body))
	must(w.t, err)
	response, err := (&http.Client{Timeout: patience}).Do(request)
	must(w.t, err)
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	must(w.t, json.NewDecoder(response.Body).Decode(&reply))
	if response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s: %s", route, reply.Value)
	}
	must(w.t, json.Unmarshal(reply.Value, result))
}

func (w *webKit) navigate(address string) {
	w.call("POST /url", object{"url": address}, new(any))
}

func (w *webKit) resize(to size) {
	w.call("POST /window/rect", object{"width": to.width, "height": to.height}, new(any))
}

func (w *webKit) evaluate(expression string) (value string) {
	w.call("POST /execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
	return value
}

func (w *webKit) perform(source object) {
	w.call("POST /actions", object{"actions": []object{source}}, new(any))
}
