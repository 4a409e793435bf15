package broker

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync/atomic"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// embedded is a server in this process, with no port. A nil one stands for a remote server.
type embedded struct {
	server  atomic.Pointer[server.Server]
	folder  *folder
	failure atomic.Pointer[error] // Why it takes no writes until it is restarted.
}

func startEmbedded(config Config) (*embedded, error) {
	if config.Dir == "" {
		return startInMemory(config)
	}
	e, filesErr := startOnFiles(config)
	if filesErr == nil {
		return e, nil
	}
	return fallBackToMemory(config, filesErr)
}

// fallBackToMemory says that rooms run in memory only once they do.
func fallBackToMemory(config Config, filesErr error) (*embedded, error) {
	e, err := startInMemory(config)
	if err != nil {
		return nil, fmt.Errorf("%w, and %w", filesErr, err)
	}
	config.Log.Warn("rooms run in memory, so a restart ends them: give this replica a -rooms-dir of its own", "error", filesErr)
	return e, nil
}

func startInMemory(config Config) (*embedded, error) {
	scratch, err := scratchFolder()
	if err != nil {
		return nil, err
	}
	return startIn(scratch, config)
}

func startOnFiles(config Config) (*embedded, error) {
	claimed, err := claimFolder(config.Dir)
	if err != nil {
		return nil, err
	}
	return startIn(claimed, config)
}

func startIn(home *folder, config Config) (*embedded, error) {
	e := &embedded{folder: home}
	if err := e.start(config); err != nil {
		return nil, errors.Join(err, home.release())
	}
	return e, nil
}

// serverOptions leave the limit to the stream, whose refusal is the clearer one.
func serverOptions(home *folder) *server.Options {
	return &server.Options{
		DontListen: true, NoSigs: true, JetStream: true, StoreDir: home.path,
		JetStreamMaxStore: 1 << 50, JetStreamMaxMemory: 1 << 50,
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

func (e *embedded) onFiles() bool {
	return e != nil && e.folder.lock != nil
}

func (e *embedded) storage() jetstream.StorageType {
	if e != nil && e.folder.lock == nil {
		return jetstream.MemoryStorage
	}
	return jetstream.FileStorage
}

func (e *embedded) stop() error {
	if e == nil {
		return nil
	}
	shutDown(e.server.Load())
	return e.folder.release()
}

func shutDown(s *server.Server) {
	s.Shutdown()
	s.WaitForShutdown()
}
