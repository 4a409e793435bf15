//go:build e2e && unix

package process

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

func TestWithNoSettingsAGameSurvivesARestart(t *testing.T) {
	home := "HOME=" + t.TempDir()
	first := start(t, home)
	player := playtest.NewPlayer(t, first.url)
	before := player.Get("/").Submit("length", "5").Press("U").Map()
	must(t, first.stop(syscall.SIGTERM))
	start(t, home, "BRIDGE_ADDR="+first.addr)
	if after := player.Get("/").Map(); after != before || after == "" {
		t.Errorf("the map was %q and is %q", before, after)
	}
}

func TestABadStartGivesOneLine(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "secret")
	must(t, os.WriteFile(damaged, []byte("cut"), 0o600))
	busy := start(t).addr
	for setting, named := range map[string]string{
		"BRIDGE_SECRET=short": "BRIDGE_SECRET", "BRIDGE_BASE_URL=nope": "nope", "BRIDGE_TIMEZONE=Mars": "Mars",
		"BRIDGE_ADDR=" + busy: busy, "BRIDGE_SECRET_FILE=" + damaged: damaged,
	} {
		cmd := command(t, "bridge", []string{"BRIDGE_ADDR=127.0.0.1:0", setting})
		output, _ := cmd.CombinedOutput()
		if text := string(output); cmd.ProcessState.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, named) {
			t.Errorf("%s: exit %d, %q", setting, cmd.ProcessState.ExitCode(), text)
		}
	}
}

func TestHelpAndVersionExitZero(t *testing.T) {
	for flag, want := range map[string]string{"-help": "BRIDGE_SECRET", "-version": "bridge "} {
		if output, err := command(t, "bridge", nil, flag).Output(); err != nil || !strings.Contains(string(output), want) {
			t.Errorf("%s: %q, %v", flag, output, err)
		}
	}
}

func dial(t testing.TB, s *server, request string) (net.Conn, *bufio.Reader) {
	conn, err := net.Dial("tcp", s.addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(conn, request)
	must(t, err)
	return conn, bufio.NewReader(conn)
}

const formHead = "POST / HTTP/1.1\r\nHost: a\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 8\r\n"

func TestASignalLetsARequestFinishAndExitsZero(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		s := start(t)
		conn, reply := dial(t, s, formHead+"Expect: 100-continue\r\n\r\n")
		_, err := reply.ReadString('\n') // The handler is now waiting for the body.
		must(t, err)
		must(t, s.Process.Signal(signal))
		eventually(t, "the listener to close", func() bool { return !listening(s.addr) })
		_, err = fmt.Fprint(conn, "length=3")
		must(t, err)
		rest, _ := io.ReadAll(reply)
		if err := s.Wait(); err != nil || !strings.Contains(string(rest), "303 See Other") {
			t.Errorf("%v: exit %v, reply %q", signal, err, rest)
		}
	}
}

func TestASecondSignalStopsAtOnce(t *testing.T) {
	s := start(t)
	_, reply := dial(t, s, formHead+"Expect: 100-continue\r\n\r\n")
	_, err := reply.ReadString('\n')
	must(t, err)
	must(t, s.Process.Signal(syscall.SIGINT))
	eventually(t, "the listener to close", func() bool { return !listening(s.addr) })
	equal(t, "the exit", fmt.Sprint(s.stop(syscall.SIGTERM)), "signal: terminated")
}

func TestSlowAndOversizedRequestsAreCutOff(t *testing.T) {
	s := start(t)
	for name, c := range map[string]struct{ request, reply string }{
		"slow headers": {"GET / HTTP/1.1\r\n", ""},
		"slow body":    {formHead + "\r\nlen", "HTTP/1.1 400"},
		"big headers":  {"GET / HTTP/1.1\r\nHost: a\r\nCookie: " + strings.Repeat("x", 40<<10) + "\r\n\r\n", "HTTP/1.1 431"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, reader := dial(t, s, c.request)
			if reply, err := io.ReadAll(reader); os.IsTimeout(err) || !strings.HasPrefix(string(reply), c.reply) {
				t.Errorf("%.40q, %v", reply, err)
			}
		})
	}
}
