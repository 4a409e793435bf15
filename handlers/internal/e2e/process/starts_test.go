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

func TestADataFolderHoldsAllThatIsStored(t *testing.T) {
	data, home := t.TempDir(), t.TempDir()
	first := start(t, "BRIDGE_DATA_DIR="+data, "HOME="+home)
	race := beginRace(t, playtest.NewPlayer(t, first.url), playtest.NewPlayer(t, first.url))
	must(t, first.stop(syscall.SIGTERM))
	stray, err := os.ReadDir(home)
	must(t, err)
	equal(t, "files in the home folder", len(stray), 0)

	restored := t.TempDir()
	must(t, os.CopyFS(restored, os.DirFS(data)))
	start(t, "BRIDGE_DATA_DIR="+restored, "BRIDGE_ADDR="+first.addr)
	race.finish(t)
}

func TestATakenPortNamesItsSettingAndARemedy(t *testing.T) {
	busy := start(t).addr
	for _, flag := range []string{"-addr", "-metrics-addr"} {
		output, _ := command(t, "bridge", []string{"BRIDGE_ADDR=127.0.0.1:0"}, flag, busy).CombinedOutput()
		says(t, string(output), "[ERROR] "+flag, "stop the program that has this port", "such as :8081")
	}
}

func TestTheHealthCheckFollowsTheServer(t *testing.T) {
	s := start(t)
	env := []string{"PORT=" + strings.TrimPrefix(s.addr, "127.0.0.1:")}
	must(t, command(t, "bridge", env, "-healthcheck").Run())
	must(t, s.stop(syscall.SIGTERM))
	equal(t, "it passes with no server", command(t, "bridge", env, "-healthcheck").Run() == nil, false)
}

func TestMetricsHaveAPortOfTheirOwn(t *testing.T) {
	addr := playtest.FreeAddr(t)
	s := start(t, "BRIDGE_METRICS_ADDR="+addr)
	player, prometheus := playtest.NewPlayer(t, s.url), playtest.NewPlayer(t, "http://"+addr)
	player.OpenRoom("play")
	player.Get("/metrics").Expect(404)
	prometheus.Get("/").Expect(404)
	says(t, prometheus.Get("/metrics").Expect(200).HTML, "\nbridge_rooms 1\n")
	must(t, s.stop(syscall.SIGTERM))
}

func TestARemoteBrokerIsTriedAtTheStart(t *testing.T) {
	build("nats-server", ".", "github.com/nats-io/nats-server/v2")
	addr := playtest.FreeAddr(t)
	host, port, _ := strings.Cut(addr, ":")
	watch(t, command(t, "nats-server", nil, "-a", host, "-p", port, "--user", "bridge", "--pass", "hunter2")).await("Server is ready")
	for password, cause := range map[string]string{"hunter3": "check the user and password", "hunter2": "turn JetStream on"} {
		s := watch(t, command(t, "bridge", []string{"BRIDGE_ADDR=127.0.0.1:0", "BRIDGE_ROOMS=nats://bridge:" + password + "@" + addr}))
		s.await("ERROR.*" + cause)
		playtest.NewPlayer(t, s.origin()).Get("/").Submit("length", "3").Press("U")
		equal(t, "the log holds the password", strings.Contains(s.text(), password), false)
	}
}

// Under systemd the data folder is a link, of which a careless tar stores nothing else.
func TestTheDocumentedBackupHoldsTheSecretAndNoRoom(t *testing.T) {
	manual, err := os.ReadFile(moduleRoot + "/docs/hosting.md")
	must(t, err)
	link, restored := filepath.Join(t.TempDir(), "bridge"), t.TempDir()
	must(t, os.Symlink(t.TempDir(), link))
	first := start(t, "BRIDGE_DATA_DIR="+link)
	player := playtest.NewPlayer(t, first.url)
	player.OpenRoom("play")
	board := player.Get("/").Submit("length", "20").Press("U").Map()
	must(t, first.stop(syscall.SIGTERM))

	lines := regexp.MustCompile(`(?m)^.*tar -.*$`).FindAllString(string(manual), -1)
	script := exec.Command("sh", "-ec", strings.ReplaceAll(lines[0], "/var/lib/bridge", link)+"\n"+strings.ReplaceAll(lines[1], "/var/lib/bridge", restored))
	script.Dir = t.TempDir()
	must(t, script.Run())
	_, err = os.Stat(restored + "/rooms")
	equal(t, "the backup holds rooms", err == nil, false)
	start(t, "BRIDGE_DATA_DIR="+restored, "BRIDGE_ADDR="+first.addr)
	equal(t, "the game", player.Get("/").Map(), board)
}

func TestARaceGoesOnAfterItsFolderLeavesTheCache(t *testing.T) {
	cache, home := t.TempDir(), t.TempDir()
	first := start(t, "HOME="+home, "BRIDGE_ROOMS_DIR="+cache+"/bridge/rooms")
	race := beginRace(t, playtest.NewPlayer(t, first.url), playtest.NewPlayer(t, first.url))
	must(t, first.stop(syscall.SIGTERM))
	start(t, "HOME="+home, "XDG_CACHE_HOME="+cache, "BRIDGE_ADDR="+first.addr)
	must(t, os.RemoveAll(cache))
	race.finish(t)
}
