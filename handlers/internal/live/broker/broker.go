// Package broker keeps ordered logs, one for each key, in a NATS JetStream stream. The server is
// embedded or remote; once connected, nothing here tells them apart.
//
// It uses no consumers, which stall when a cluster loses its leader. The stream republishes each
// entry to a plain subscription, and a follower that has missed one reads it by its number.
// Every call is one short attempt: whether to try again is the caller's decision.
package broker

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/singleflight"
)

// attemptTime is short, because a request to a leader that has just died is never answered.
const attemptTime = time.Second

// Config says where the logs are kept, and within what limits.
type Config struct {
	URLs      []string // With none, a server is embedded.
	Dir       string   // The embedded server's folder.
	Access    Access
	Replicas  int           // Zero leaves a stream as it is,
	MaxBytes  int64         // and so does this.
	Retention time.Duration // Of each entry.
	Log       *slog.Logger
	Now       func() time.Time // The wall clock, by which the server stamps entries. Nil stands for time.Now.
}

// Broker is a connection to the logs.
type Broker struct {
	config   Config
	embedded *embedded // Nil for a remote server.
	conn     *nats.Conn
	js       jetstream.JetStream
	leader   nats.JetStreamManager // Asks the stream's leader, where js would ask a replica that may lag.

	closed     context.Context
	close      context.CancelFunc
	background sync.WaitGroup

	padding   singleflight.Group
	fileBegan atomic.Int64 // Since when entries may have gone into the current file, in Unix milliseconds.
	erased    atomic.Bool  // A log has been erased since the last upkeep.
}

// Open connects, and makes the stream if need be. From then on it reconnects by itself.
func Open(config Config) (*Broker, error) {
	b := &Broker{config: config}
	b.closed, b.close = context.WithCancel(context.Background())
	for _, step := range []func() error{b.embed, b.connect, b.adoptStream, b.makeStream, b.tend} {
		if err := step(); err != nil {
			return nil, errors.Join(advise(classify(err)), b.Close())
		}
	}
	return b, nil
}

func (b *Broker) embed() (err error) {
	if len(b.config.URLs) == 0 {
		b.embedded, err = startEmbedded(b.config)
	}
	return err
}

func (b *Broker) connect() (err error) {
	if b.conn, err = nats.Connect(strings.Join(b.config.URLs, ","), b.options()...); err != nil {
		return err
	}
	js, jsErr := jetstream.New(b.conn)
	leader, leaderErr := b.conn.JetStream(nats.MaxWait(attemptTime))
	b.js, b.leader = js, leader
	return cmp.Or(jsErr, leaderErr)
}

func (b *Broker) options() []nats.Option {
	return append(slices.Concat(b.embedded.clientOptions(), b.config.Access.options()),
		nats.Name("bridge"), nats.Timeout(attemptTime), nats.FlusherTimeout(attemptTime),
		nats.MaxReconnects(-1), nats.ReconnectWait(attemptTime/4), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectBufSize(-1), // A buffered deadline would be sent after the outage, ahead of the players.
		nats.PingInterval(2*attemptTime), nats.MaxPingsOutstanding(2),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			b.config.Log.Warn("the rooms' broker reports an error", "error", err)
		}),
	)
}

// Close disconnects, and stops an embedded server.
func (b *Broker) Close() error {
	b.close()
	b.conn.Close()
	b.background.Wait()
	return b.embedded.stop()
}

func attempt() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), attemptTime)
}
