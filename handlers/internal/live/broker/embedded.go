package broker

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// syncInterval is the most that a power cut costs. It is also how often JetStream shrinks files that are mostly deleted.
const syncInterval = time.Second

// embedded is a server in this process, with no port. A nil one stands for a remote server.
type embedded struct {
	server  atomic.Pointer[server.Server]
	folder  *folder
	failure atomic.Pointer[error] // Why it takes no writes until it is restarted.
}

func startEmbedded(config Config) (*embedded, error) {
	claimed, err := claimFolder(config.Dir)
	if err != nil {
		return nil, fmt.Errorf("%w; give this program a -rooms-dir of its own that it can write, or share a NATS server with -rooms", err)
	}
	e := &embedded{folder: claimed}
	if err := e.start(config); err != nil {
		return nil, errors.Join(err, claimed.lock.Unlock())
	}
	return e, nil
}

// serverOptions leave the limit to the stream, whose refusal is the clearer one.
func serverOptions(home *folder) *server.Options {
	return &server.Options{
		DontListen: true, NoSigs: true, JetStream: true, StoreDir: home.path,
		JetStreamMaxStore: 1 << 50, SyncInterval: syncInterval,
	}
}

func (e *embedded) start(config Config) error {
	inProcess, err := server.NewServer(serverOptions(e.folder))
	if err != nil {
		return err
	}
	if err := run(inProcess, config.Log); err != nil {
		return err
	}
	e.server.Store(inProcess)
	return nil
}

func run(s *server.Server, log *slog.Logger) error {
	s.SetLogger(serverLog{log}, false, false)
	s.Start() // With no port to listen on, it returns once it has checked its files.
	if !s.JetStreamEnabled() || !s.ReadyForConnections(attemptTime) {
		shutDown(s)
		return errors.New("the embedded broker did not start")
	}
	return nil
}

func (e *embedded) clientOptions() []nats.Option {
	if e == nil {
		return nil
	}
	return []nats.Option{nats.InProcessServer(e)}
}

// InProcessConn lets the client reconnect to a server that was restarted.
func (e *embedded) InProcessConn() (net.Conn, error) {
	return e.server.Load().InProcessConn()
}

func (e *embedded) stop() error {
	if e == nil {
		return nil
	}
	shutDown(e.server.Load())
	return e.folder.lock.Unlock()
}

func shutDown(s *server.Server) {
	s.Shutdown()
	s.WaitForShutdown()
}
