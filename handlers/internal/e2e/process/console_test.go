//go:build e2e && unix

package process

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// console is a running program, all of whose output can be read while it runs.
type console struct {
	*server
	t    *testing.T
	file string
}

func watch(t *testing.T, cmd *exec.Cmd) *console {
	t.Helper()
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	must(t, err)
	cmd.Stdout, cmd.Stderr = output, output
	must(t, cmd.Start())
	must(t, output.Close())
	c := &console{server: &server{Cmd: cmd}, t: t, file: output.Name()}
	t.Cleanup(func() {
		if _ = c.stop(syscall.SIGKILL); t.Failed() {
			t.Logf("%s printed:\n%s", filepath.Base(cmd.Path), c.text())
		}
	})
	return c
}

func (c *console) text() string {
	text, _ := os.ReadFile(c.file)
	return string(text)
}

// await waits for a pattern, and returns its last group.
func (c *console) await(pattern string) string {
	c.t.Helper()
	var found []string
	eventually(c.t, pattern, func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(c.text())
		return found != nil
	})
	return found[len(found)-1]
}

func (c *console) origin() string {
	c.t.Helper()
	return c.await(`is at (\S+)\n`)
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// raceUnderway is a room with one player, who has made a move.
type raceUnderway struct {
	*playtest.Player
	path, board string
}

func beginRace(t *testing.T, host, guest *playtest.Player) raceUnderway {
	t.Helper()
	path := host.OpenRoom("present")
	guest.Join(path, "지민")
	host.Get(path).Act("start", "race", "length", "3").Expect(200)
	eventually(t, "the countdown", func() bool { return guest.Get(path).Scene() == "crossing" })
	return raceUnderway{Player: guest, path: path, board: guest.Get(path).Press("U").Map()}
}

// finish finds the race as it was left, and crosses the bridge.
func (r raceUnderway) finish(t *testing.T) {
	t.Helper()
	page := r.Get(r.path).Expect(200)
	if page.Map() != r.board || r.board == "" {
		t.Fatalf("the map was %q and is %q", r.board, page.Map())
	}
	for known := "U"; page.Scene() != "round-over"; {
		if page.Scene() == "fell" {
			known = known[:len(known)-1] + "D"
			page = page.Press("R" + known)
			continue
		}
		page, known = page.Press("U"), known+"U"
	}
}
