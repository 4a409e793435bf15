//go:build e2e

package engines

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"bridge/handlers/internal/e2e/playtest"
)

// firefox speaks WebDriver BiDi, which Firefox has built in.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
}

func launchFirefox(t *testing.T) driver {
	program := exec.Command(playtest.Program(t, "firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", ".", "--remote-debugging-port=0")
	log, err := program.StderrPipe()
	must(t, err)
	start(t, program)
	defer time.AfterFunc(patience, func() { _ = log.Close() }).Stop()
	socket, _, err := websocket.Dial(t.Context(), announcedAddress(t, log)+"/session", nil) //nolint:bodyclose // Dial does.
	must(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	f := &firefox{t: t, socket: socket}
	var created struct{ Context string }
	f.call("session.new", object{"capabilities": object{}}, new(any))
	f.call("browsingContext.create", object{"type": "tab"}, &created)
	f.tab = created.Context
	return f
}

func announcedAddress(t *testing.T, log io.Reader) string {
	var said strings.Builder
	for lines := bufio.NewScanner(io.TeeReader(log, &said)); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address
		}
	}
	t.Fatalf("Firefox did not start: %s", &said)
	return ""
}

// call takes the next message for its reply, since it subscribes to no events.
func (f *firefox) call(method string, params object, result any) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	var reply struct {
		Type, Message string
		Result        json.RawMessage
	}
	must(f.t, wsjson.Write(ctx, f.socket, object{"id": 1, "method": method, "params": params}))
	must(f.t, wsjson.Read(ctx, f.socket, &reply))
	if reply.Type != "success" {
		f.t.Fatalf("%s: %s", method, reply.Message)
	}
	must(f.t, json.Unmarshal(reply.Result, result))
}

func (f *firefox) navigate(address string) {
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"}, new(any))
}

func (f *firefox) resize(to size) {
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": to.width, "height": to.height}}, new(any))
}

func (f *firefox) evaluate(expression string) string {
	var evaluated struct{ Result, ExceptionDetails struct{ Value, Text string } }
	f.call("script.evaluate", object{"target": object{"context": f.tab}, "expression": expression, "awaitPromise": false}, &evaluated)
	return evaluated.Result.Value + evaluated.ExceptionDetails.Text
}

func (f *firefox) perform(source object) {
	f.call("input.performActions", object{"context": f.tab, "actions": []object{source}}, new(any))
}
