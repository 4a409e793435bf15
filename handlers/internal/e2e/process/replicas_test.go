//go:build e2e && unix

package process

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

const (
	crowd       = 24
	newerSecret = "the secret that takes the first one's place"
)

type cluster struct {
	proxy
	env      []string
	replicas [2]*server
}

// clusterSetup is what a test adds to the replicas' variables, and replaces in nginx's configuration.
type clusterSetup struct{ env, nginx []string }

func startCluster(t *testing.T, setup clusterSetup) *cluster {
	if runtime.GOOS != "linux" {
		playtest.Missing(t, "Linux, with its many loopback addresses,")
	}
	addr := playtest.FreeAddr(t)
	c := &cluster{env: append(setup.env,
		"BRIDGE_SECRET="+newerSecret+","+playtest.Secret, "BRIDGE_BASE_URL=https://"+addr, "BRIDGE_ACCESS_LOG=on",
	)}
	c.replicas = [2]*server{start(t, c.env...), start(t, c.env...)}
	c.proxy = startNginx(t, addr, [2]string{c.replicas[0].addr, c.replicas[1].addr}, setup.nginx...)
	return c
}

// restart starts a replica again on its address.
func (c *cluster) restart(t *testing.T, replica int) *server {
	c.replicas[replica] = start(t, append(c.env, "BRIDGE_ADDR="+c.replicas[replica].addr)...)
	return c.replicas[replica]
}

func mapOf(path string) string {
	cells := strings.Join(strings.Split(path, ""), " | ")
	return "[ " + strings.NewReplacer("U", "O", "D", " ").Replace(cells) + " ]\n[ " +
		strings.NewReplacer("U", " ", "D", "O").Replace(cells) + " ]"
}

// playChecked plays one game, in which any reply but 200 ends the test.
func playChecked(t *testing.T, player *playtest.Player) {
	result, path := player.Get("/new").Submit("length", "6").Expect(200).Cross()
	result.Expect(200, "게임 성공 여부: 성공", fmt.Sprintf("총 시도한 횟수: %d ", 1+strings.Count(path, "D")))
	if result.Map() != mapOf(path) {
		t.Errorf("crossed by %s, but the map is\n%s", path, result.Map())
	}
}

// paced keeps a player under the documented rate limit on a machine of any speed.
type paced struct{ http.RoundTripper }

func (p paced) RoundTrip(request *http.Request) (*http.Response, error) {
	time.Sleep(20 * time.Millisecond)
	return p.RoundTripper.RoundTrip(request)
}

func TestNoGameIsLostToARestartOrAKill(t *testing.T) {
	c := startCluster(t, clusterSetup{})
	var finished atomic.Int64
	var done atomic.Bool
	var playing sync.WaitGroup
	defer playing.Wait()
	defer done.Store(true)
	for number := range crowd {
		player, games := c.player(t, number), 0
		player.Client.Transport = paced{player.Client.Transport}
		player.Header.Set("HX-Request", fmt.Sprint(number%4 > 1))
		playing.Go(func() {
			for ; !done.Load(); games++ {
				playChecked(t, player)
				finished.Add(1)
			}
			if counted := player.Get("/stats").Read("#games"); counted != fmt.Sprint(games) {
				t.Errorf("played %d games, and %s were counted", games, counted)
			}
		})
	}
	playOn := func() {
		target := finished.Load() + crowd
		eventually(t, "more games", func() bool { return t.Failed() || finished.Load() >= target })
	}

	playOn()
	first := c.replicas[0]
	must(t, first.stop(syscall.SIGTERM))
	playOn()
	restarted := c.restart(t, 0)
	playOn()
	_ = restarted.stop(syscall.SIGKILL)
	playOn()
	if !strings.Contains(first.log.String(), "method=POST") || !strings.Contains(restarted.log.String(), "method=POST") {
		t.Error("the replica that was stopped and killed took no part in the games")
	}
}

// Loopback hands a reader all of one write at once, so a first read that falls short shows a second write.
func TestAPageLeavesWhole(t *testing.T) {
	if runtime.GOOS != "linux" {
		playtest.Missing(t, "Linux's loopback")
	}
	s := start(t)
	for range 200 {
		conn, _ := dial(t, s, "GET /new HTTP/1.1\r\nHost: a\r\n\r\n")
		first := make([]byte, 64<<10)
		size, err := conn.Read(first)
		must(t, errors.Join(err, conn.Close()))
		if size <= 4096 || !bytes.HasSuffix(first[:size], []byte("</html>")) {
			t.Fatalf("the first read gave %d bytes, want a whole page of over 4 KB", size)
		}
	}
}

// The rate is lowered, since a busy machine cannot ask faster than the documented one.
func TestTheProxyLimitsOneAddress(t *testing.T) {
	c := startCluster(t, clusterSetup{nginx: []string{"rate=500r/s", "rate=5r/s"}})
	var limited atomic.Bool
	var burst sync.WaitGroup
	for range 8 {
		greedy := c.player(t, 1)
		burst.Go(func() {
			for i := 0; i < 500 && !limited.Load(); i++ {
				limited.CompareAndSwap(false, greedy.Get("/healthz").Response.StatusCode == 429)
			}
		})
	}
	burst.Wait()
	if !limited.Load() {
		t.Error("4,000 requests in a burst were all let through")
	}
	c.player(t, 2).Get("/").Expect(200)
}
