//go:build e2e && linux

package process

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// startCaddy gives the shipped file a certificate, and turns off all that would ask a CA for one.
func startCaddy(t *testing.T, addr, upstream string) proxy {
	folder := t.TempDir()
	config := "{\nadmin off\nauto_https off\n}\n" + shipped(t, "Caddyfile", "127.0.0.1:8080", upstream,
		"\nbridge.example {", fmt.Sprintf("\nhttps://%s {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem", addr))
	must(t, os.WriteFile(folder+"/Caddyfile", []byte(config), 0o600))
	trust := writeCertificate(t, folder)
	caddy := exec.Command(playtest.Program(t, "caddy"), "run")
	caddy.Dir, caddy.Env = folder, []string{"HOME=" + folder}
	watch(t, caddy).await("serving initial configuration")
	return proxy{url: "https://" + addr, trust: trust}
}

func TestCaddyPassesARoomOnAndRidesOutARestart(t *testing.T) {
	addr := playtest.FreeAddr(t)
	env := []string{"BRIDGE_DATA_DIR=" + t.TempDir(), "BRIDGE_BASE_URL=https://" + addr}
	game := start(t, env...)
	caddy := startCaddy(t, addr, game.addr)
	host := caddy.player(t, 1)
	race := beginRace(t, host, caddy.player(t, 2))
	events, err := host.Listen(t.Context(), race.path+"/events?view=screen")
	must(t, err)
	giveUp := time.AfterFunc(10*time.Second, func() { _ = events.Response.Body.Close() })
	for event := (playtest.Event{}); event.Name != "beat"; { // One is a few bytes, which a buffer would hold back.
		event, err = events.Next()
		must(t, err)
	}
	giveUp.Stop()

	must(t, game.stop(syscall.SIGTERM))
	watch(t, command(t, "bridge", append(env, "BRIDGE_ADDR="+game.addr))) // Nothing waits for it but Caddy.
	race.finish(t)
}
