//go:build e2e

package browser

import (
	"cmp"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// network is the game behind a connection that a test can slow, hold, break and count.
type network struct {
	*httptest.Server
	game *handlers.App

	delay    atomic.Int64
	hold     sync.RWMutex // Posts wait while it is locked.
	failing  atomic.Bool
	buffers  atomic.Bool // As a proxy that passes nothing on until a reply has ended.
	requests atomic.Int64
	answered atomic.Int64 // Posts only.
}

func newNetwork(t *testing.T, sides string) *network {
	return serve(t, playtest.Config(sides))
}

func serve(t *testing.T, config handlers.Config) *network {
	n := &network{}
	n.openGame(t, config)
	n.Server = httptest.NewServer(n)
	t.Cleanup(func() { n.shutDown(t) })
	return n
}

func (n *network) openGame(t *testing.T, config handlers.Config) {
	config.RoomsDir = cmp.Or(config.RoomsDir, t.TempDir())
	game, err := handlers.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	n.game = game
}

// shutDown closes the game first, since the server would wait for its streams.
func (n *network) shutDown(t *testing.T) {
	if err := n.game.Close(); err != nil {
		t.Error(err)
	}
	n.Close()
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n.requests.Add(1)
	if r.Method == http.MethodPost {
		time.Sleep(time.Duration(n.delay.Load()))
		n.hold.RLock()
		defer n.hold.RUnlock()
		n.answered.Add(1)
	}
	if n.failing.Load() {
		http.Error(w, "<main>Bad Gateway</main>", http.StatusBadGateway)
		return
	}
	if n.buffers.Load() && strings.HasSuffix(r.URL.Path, "/events") {
		w = httptest.NewRecorder()
	}
	n.game.ServeHTTP(w, r)
}

// holding runs act while no post is answered.
func (n *network) holding(act func()) {
	n.hold.Lock()
	defer n.hold.Unlock()
	act()
}

// comeBack listens again on the address that Close gave up.
func (n *network) comeBack(t *testing.T) {
	listener, err := net.Listen("tcp", n.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	n.Server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: n}}
	n.Start()
}

// open is one tab on a site of its own, whose bridges repeat sides.
func open(t *testing.T, sides string) (*tab, *network) {
	n := newNetwork(t, sides)
	return openTab(t, newProfile(t), n.URL), n
}
