package rooms

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"bridge/domain/room"
	"bridge/handlers/internal/broker"
	"bridge/handlers/internal/format"
)

// A request tries again for a while, so that a broker's stumble costs no one a press.
const (
	patience   = 2 * time.Second
	retryPause = 100 * time.Millisecond
)

// brokerConn is the connection to the broker, made at first need, and the memory of its last outage.
type brokerConn struct {
	Config
	dials      singleflight.Group
	dialling   sync.Mutex // Keeps close from passing a dial.
	closed     atomic.Bool
	broker     atomic.Pointer[broker.Broker]
	lastOutage atomic.Int64 // A room.Instant.
	complaint  rate.Sometimes
}

// newBrokerConn does not wait for a room to try a remote broker, so that a wrong setting is logged at the start,
// nor to start an embedded one that has files, so that it deletes what is due.
func newBrokerConn(config Config) *brokerConn {
	c := &brokerConn{Config: config, complaint: rate.Sometimes{Interval: 10 * time.Second}}
	if !config.Settings.RoomsOff() && (!c.embedded() || c.brokerConfig().HasFiles()) {
		go func() { _, _ = c.connect() }() // A failure is logged, and the first room tries again.
	}
	return c
}

func (c *brokerConn) brokerConfig() broker.Config {
	return broker.Config{
		URLs: c.Settings.RoomsURLs(), Dir: c.Settings.RoomsDir, Replicas: c.Settings.RoomsReplicas,
		Access:   broker.Access{Credentials: c.Settings.RoomsCredentials, CA: c.Settings.RoomsCA},
		MaxBytes: c.Limits.StoreBytes, Retention: c.Limits.Retention, Log: c.Log,
	}
}

func (c *brokerConn) embedded() bool {
	return c.Settings.RoomsURLs() == nil
}

func (c *brokerConn) now() room.Instant {
	return room.Instant(c.Now().UnixMilli())
}

func (c *brokerConn) connect() (*broker.Broker, error) {
	if c.Settings.RoomsOff() {
		return nil, ErrNotFound
	}
	if connected := c.broker.Load(); connected != nil {
		return connected, nil
	}
	_, err, _ := c.dials.Do("", func() (any, error) { return nil, c.recordOutage(c.dial()) })
	return c.broker.Load(), err
}

func (c *brokerConn) dial() error {
	c.dialling.Lock()
	defer c.dialling.Unlock()
	if c.closed.Load() {
		return ErrUnavailable
	}
	if c.broker.Load() != nil {
		return nil
	}
	return c.open()
}

// open counts the time before an embedded broker's start as an outage, since no other replica served its rooms.
func (c *brokerConn) open() error {
	opened, err := broker.Open(c.brokerConfig())
	if c.embedded() {
		c.lastOutage.Store(int64(c.now()))
	}
	c.broker.Store(opened)
	return err
}

// recordOutage passes on the outcome of a call to the broker, and remembers when players could not act.
func (c *brokerConn) recordOutage(err error) error {
	if (errors.Is(err, ErrUnavailable) || errors.Is(err, ErrDiskFull)) && !c.closed.Load() {
		c.lastOutage.Store(int64(c.now()))
		c.complaint.Do(func() { c.Log.Error("rooms are out of service", "error", err) })
	}
	return err
}

func (c *brokerConn) log(code Code) (broker.Log, error) {
	connected, err := c.connect()
	return connected.Log(string(code)), err
}

func (c *brokerConn) begin(code Code, opening room.Event) error {
	log, err := c.log(code)
	if err != nil {
		return err
	}
	return c.recordOutage(log.Begin(format.RoomEvent.Encode(format.TaggedEvent{Event: opening})))
}

func (c *brokerConn) lacks(code Code) bool {
	log, err := c.log(code)
	if err != nil {
		return false
	}
	head, err := log.Head()
	return head == 0 && err == nil
}

func (c *brokerConn) checkSpace() error {
	connected, err := c.connect()
	if err != nil {
		return err
	}
	used, err := connected.Used()
	if used >= openingShare {
		return ErrDiskFull
	}
	return c.recordOutage(err)
}

func (c *brokerConn) close() error {
	c.dialling.Lock()
	defer c.dialling.Unlock()
	if connected := c.broker.Load(); !c.closed.Swap(true) && connected != nil {
		return connected.Close()
	}
	return nil
}

// withRetry tries again while the broker cannot be reached.
func withRetry[T any](ctx context.Context, try func() (T, error)) (T, error) {
	giveUp := time.Now().Add(patience)
	for {
		value, err := try()
		if !errors.Is(err, ErrUnavailable) || ctx.Err() != nil || time.Now().After(giveUp) {
			return value, err
		}
		time.Sleep(retryPause)
	}
}
