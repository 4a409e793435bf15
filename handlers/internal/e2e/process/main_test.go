//go:build e2e && unix

// Package process tests the built binary as a host runs it. It has only tests.
package process

import (
	"bufio"
	"bytes"
	"context"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"
)

const moduleRoot = "../../../.."

var binaries string

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "bridge-test"); err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(binaries) }()
	build("bridge", moduleRoot, ".")
	m.Run()
}

// build makes a program from a package, as seen from a folder, unless it has been made.
func build(name, folder, source string) {
	program := filepath.Join(binaries, name)
	if _, err := os.Stat(program); err == nil {
		return
	}
	if output, err := exec.Command("go", "build", "-C", folder, "-o", program, source).CombinedOutput(); err != nil {
		log.Fatalf("%v: %s", err, output)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[V comparable](t testing.TB, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// command runs a built program from an empty folder that is also its home, with no other variables than env.
func command(t testing.TB, name string, env []string, args ...string) *exec.Cmd {
	_, err := os.Stat(moduleRoot + "/main.go") // So that a change to it drops the cached result.
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, filepath.Join(binaries, name), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append([]string{"HOME=" + cmd.Dir}, env...)
	return cmd
}

type server struct {
	*exec.Cmd
	url, addr string
	log       bytes.Buffer // Read it only after stop.
}

var printedAddress = regexp.MustCompile(`http://localhost:(\d+)\n$`)

// launch returns once the program has printed its address.
func launch(t testing.TB, cmd *exec.Cmd) *server {
	t.Helper()
	s := &server{Cmd: cmd}
	cmd.Stderr = &s.log
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = s.stop(syscall.SIGKILL) })
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	port := printedAddress.FindStringSubmatch(line)
	if port == nil {
		t.Fatalf("printed %q, then %v: %s", line, s.stop(syscall.SIGKILL), &s.log)
	}
	s.addr = "127.0.0.1:" + port[1]
	s.url = "http://" + s.addr
	return s
}

func start(t testing.TB, env ...string) *server {
	t.Helper()
	return startProgram(t, "bridge", env...)
}

func startProgram(t testing.TB, name string, env ...string) *server {
	t.Helper()
	return launch(t, command(t, name, append([]string{"BRIDGE_ADDR=127.0.0.1:0"}, env...)))
}

func (s *server) stop(signal syscall.Signal) error {
	_ = s.Process.Signal(signal) // Wait reports a process that is already gone.
	return s.Wait()
}

func listening(addr string) bool {
	conn, err := net.Dial("tcp", addr)
	return err == nil && conn.Close() == nil
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
