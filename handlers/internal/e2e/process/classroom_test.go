//go:build e2e && linux

package process

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/internal/live/lan"
)

// laptop is a home folder, and a default browser that prints what it was asked to open.
func laptop(t *testing.T) []string {
	programs := t.TempDir()
	must(t, os.WriteFile(filepath.Join(programs, "xdg-open"), []byte("#!/bin/sh\necho \"opened $1\"\n"), 0o700))
	return []string{"HOME=" + t.TempDir(), "PATH=" + programs}
}

func TestAClassroomTakesTheNextPortAndASecondStartLeadsToIt(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	_, port, _ := net.SplitHostPort(busy.Addr().String())
	env := append(laptop(t), "PORT="+port)
	first := watch(t, command(t, "bridge", env, "-classroom"))
	origin := first.origin()
	equal(t, "it took the busy port", origin == "http://localhost:"+port, false)
	equal(t, "the page that it opened", first.await(`opened (\S+)\n`), origin+"/room")
	says(t, first.text(), "휴대폰은", "Phones on the same Wi-Fi")
	for _, own := range lan.Addresses() {
		forPhones := strings.Replace(origin, "localhost", own.IP.String(), 1)
		says(t, first.text(), forPhones)
		playtest.NewPlayer(t, forPhones).Get("/room").Expect(200)
	}

	must(t, busy.Close()) // Its own port being free must not start a second game.
	second := watch(t, command(t, "bridge", env, "-classroom"))
	must(t, second.Wait())
	says(t, second.text(), "이미 켜져 있어요", "already running at "+origin, "opened "+origin+"/room")

	_ = first.stop(syscall.SIGKILL)
	watch(t, command(t, "bridge", env, "-classroom")).origin()
}

func TestAClassroomCarriesOnWithNoBrowser(t *testing.T) {
	s := watch(t, command(t, "bridge", []string{"PATH=" + t.TempDir()}, "-classroom", "-addr", "127.0.0.1:0"))
	equal(t, "the page to open", s.await(`Open this address yourself:\s+(\S+)\n`), s.origin()+"/room")
	playtest.NewPlayer(t, s.origin()).OpenRoom("present")
	says(t, s.text(), "-addr (BRIDGE_ADDR) lets in only this computer")
	equal(t, "it blames the Wi-Fi", strings.Contains(s.text(), "Wi-Fi"), false)
}

func TestAClassroomThatCannotStartWaitsToBeRead(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "secret")
	must(t, os.WriteFile(damaged, []byte("cut"), 0o600))
	for _, setting := range []string{"BRIDGE_SECRET_FILE=" + damaged, "BRIDGE_TIMEZONE=Mars"} {
		cmd := command(t, "bridge", append(laptop(t), setting), "-classroom", "-addr", "127.0.0.1:0")
		keyboard, err := cmd.StdinPipe()
		must(t, err)
		s := watch(t, cmd)
		s.await("Press Enter")
		says(t, s.text(), "[ERROR]", "켜지 못했어요", "could not start")
		time.Sleep(200 * time.Millisecond)
		_, err = io.WriteString(keyboard, "\n") // This fails if the program has gone.
		must(t, err)
		_ = s.Wait()
		equal(t, "the exit code", s.ProcessState.ExitCode(), 1)
	}
}

// The linker ignores a name that it does not know, so only a run shows that the release's flag still takes.
func TestADesktopBuildStartsAsAClassroom(t *testing.T) {
	config, err := os.ReadFile(moduleRoot + "/.goreleaser.yaml")
	must(t, err)
	linking := regexp.MustCompile(`-X \S+doubleClick=\S+`).Find(config)
	must(t, exec.Command("go", "build", "-C", moduleRoot, "-ldflags", "-w "+string(linking), "-o", filepath.Join(binaries, "desktop")).Run())
	s := watch(t, command(t, "desktop", append(laptop(t), "BRIDGE_TIMEZONE=Mars"))) // So that it takes no port.
	s.await("Press Enter")
}
