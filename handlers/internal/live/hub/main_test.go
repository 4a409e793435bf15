package hub

import (
	"bytes"
	"cmp"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/race"
	"bridge/handlers/settings"
)

// world is what a test's hubs share: a clock that moves only when told, their settings and their log.
type world struct {
	t        *testing.T
	settings settings.Settings
	limits   Limits
	elapsed  atomic.Int64

	mutex  sync.Mutex
	logged bytes.Buffer
}

func newWorld(t *testing.T) *world {
	return &world{t: t, limits: DefaultLimits, settings: settings.Settings{RoomsDir: t.TempDir()}}
}

func (w *world) now() time.Time {
	return time.UnixMilli(1_800_000_000_000 + w.elapsed.Load())
}

func (w *world) pass(span room.Millis) {
	w.elapsed.Add(int64(span))
}

func (w *world) Write(line []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.logged.Write(line)
}

func (w *world) log() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.logged.String()
}

// hub starts a replica. All replicas draw the same codes, so that each second one meets a taken code.
func (w *world) hub() *Hub {
	h := New(Config{
		Settings: w.settings, Limits: w.limits, Now: w.now, Chance: rand.New(rand.NewPCG(1, 2)),
		Log: slog.New(slog.NewTextHandler(w, nil)),
	})
	w.t.Cleanup(func() { must(w.t, h.Close()) })
	return h
}

// natsServer is a real one on a loopback port, which keeps its port and files over a restart.
type natsServer struct {
	*server.Server
	t       *testing.T
	options server.Options
}

func (w *world) useNATS() *natsServer {
	s := &natsServer{t: w.t, options: server.Options{Host: "127.0.0.1", Port: -1, NoSigs: true, JetStream: true, JetStreamMaxStore: 4 << 30, StoreDir: w.t.TempDir()}}
	s.start()
	s.options.Port = s.Addr().(*net.TCPAddr).Port
	w.settings.Rooms = s.ClientURL()
	return s
}

func (s *natsServer) start() {
	started, err := server.NewServer(s.options.Clone())
	must(s.t, err)
	started.Start()
	s.t.Cleanup(started.Shutdown)
	equal(s.t, "NATS is ready", started.ReadyForConnections(time.Minute), true)
	s.Server = started
}

// snapshot stops the server to copy its files. The function that it returns brings it back with only those.
func (s *natsServer) snapshot() (comeBack func()) {
	kept := s.t.TempDir()
	s.stop()
	must(s.t, os.CopyFS(kept, os.DirFS(s.options.StoreDir)))
	s.start()
	return func() {
		s.stop()
		s.options.StoreDir = kept
		s.start()
	}
}

func (s *natsServer) stop() {
	s.Shutdown()
	s.WaitForShutdown()
}

func id(name string) (identity room.Identity) {
	copy(identity[:], name)
	return identity
}

// visit is one room as one replica serves it. "teacher" presents.
type visit struct {
	t    *testing.T
	hub  *Hub
	code Code
}

func (w *world) open(h *Hub, players string) visit {
	w.t.Helper()
	state, err := h.Open(w.t.Context(), Opener{ID: id("teacher")}, true)
	must(w.t, err)
	v := visit{t: w.t, hub: h, code: state.Code}
	for name := range strings.FieldsSeq(players) {
		v.do(joining(name))
	}
	return v
}

func joining(name string) room.Event {
	return room.Event{Verb: room.Join, By: id(name), Name: name}
}

func (v visit) through(h *Hub) visit {
	v.hub = h
	return v
}

func (v visit) look() *State {
	v.t.Helper()
	state, err := v.hub.Look(v.t.Context(), v.code)
	must(v.t, err)
	return state
}

func (v visit) lookError() error {
	_, err := v.hub.Look(v.t.Context(), v.code)
	return err
}

func (v visit) try(e room.Event) error {
	_, err := v.hub.Act(v.t.Context(), v.code, e)
	return err
}

func (v visit) do(e room.Event) *State {
	v.t.Helper()
	state, err := v.hub.Act(v.t.Context(), v.code, e)
	must(v.t, err)
	return state
}

func (v visit) host(verb room.Verb, kind *room.Kind) *State {
	v.t.Helper()
	e := room.Event{Verb: verb, By: id("teacher"), Ticket: v.look().HostTicket()}
	if verb == room.Start {
		e.Round = room.Round{Kind: kind, Length: domain.MaxLength}
	}
	return v.do(e)
}

func (s *State) seenBy(name string) room.Seen {
	return s.SeenBy(room.Viewer{ID: id(name)})
}

func (s *State) contest() contest.Seen {
	seen, _ := s.seenBy("teacher").Play.(contest.Seen)
	return seen
}

// game is zero outside a race.
func (s *State) game(name string) domain.BridgeGame {
	seen, _ := s.seenBy(name).Play.(race.Seen)
	return *cmp.Or(seen.Game, &domain.BridgeGame{})
}

// press is a player's next U, or R after a fall.
func press(state *State, name string) room.Event {
	e := room.Event{Verb: room.Move, By: id(name), Ticket: state.PlayTicket(id(name)), Sides: []domain.Side{domain.Up}}
	if game := state.game(name); game.Phase() == domain.Fell {
		e.Verb = room.Retry
	}
	return e
}

func (v visit) watch(viewer Viewer) *Watcher {
	v.t.Helper()
	watcher, err := v.hub.Watch(v.t.Context(), v.code, viewer)
	must(v.t, err)
	v.t.Cleanup(watcher.Close)
	return watcher
}

// await skips heartbeats, and states of which wanted does not hold.
func await(t *testing.T, watcher *Watcher, wanted func(*State) bool) *State {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); {
		state, err := watcher.Next()
		must(t, err)
		if state != nil && wanted(state) {
			return state
		}
	}
	t.Fatal("gave up waiting for a push")
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func failsWith(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
