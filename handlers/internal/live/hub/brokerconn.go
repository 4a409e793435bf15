package hub

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"bridge/domain/room"
	"bridge/handlers/internal/live/broker"
	"bridge/handlers/internal/store/format"
)

// A request tries again for a while, so that a broker's stumble costs no one a press.
const (
	patience   = 2 * time.Second
	retryPause = 100 * time.Millisecond
)

const chorePause = time.Minute

// brokerConn is the connection to the broker, made at first need.
type brokerConn struct {
	Config
	dials      singleflight.Group
	dialling   sync.Mutex // Keeps close from passing a dial.
	closed     context.Context
	markClosed context.CancelFunc
	broker     atomic.Pointer[broker.Broker]
	lastRewind atomic.Int64 // The room.Instant at which it was last found to have lost entries.
	complaint  rate.Sometimes
}

// newBrokerConn does not wait for a room to try a remote broker, so that a wrong setting is logged at the start,
// nor to start an embedded one that has files, so that it deletes what is due.
func newBrokerConn(config Config) *brokerConn {
	c := &brokerConn{Config: config, complaint: rate.Sometimes{Interval: 10 * time.Second}}
	c.closed, c.markClosed = context.WithCancel(context.Background())
	c.startChores(broker.Config{Dir: config.Settings.RoomsDir}.HasFiles())
	return c
}

func (c *brokerConn) startChores(hasFiles bool) {
	if !c.Settings.RoomsOff() && (hasFiles || !c.embedded()) {
		go c.repeat(c.reachBroker)
	}
	if hasFiles && (c.Settings.RoomsOff() || !c.embedded()) {
		go c.repeat(c.sweepUnusedFolder)
	}
}

func (c *brokerConn) repeat(chore func() (done bool)) {
	for !chore() {
		select {
		case <-c.closed.Done():
			return
		case <-time.After(chorePause):
		}
	}
}

// reachBroker needs no one to ask for a room, though whoever does tries at once.
func (c *brokerConn) reachBroker() (done bool) {
	_, err := c.connect()
	return err == nil
}

// sweepUnusedFolder lets what an embedded broker left expire, after rooms have been turned off or moved to NATS.
func (c *brokerConn) sweepUnusedFolder() (done bool) {
	c.dialling.Lock()
	defer c.dialling.Unlock()
	left := broker.Config{Dir: c.Settings.RoomsDir, Retention: c.Limits.Retention, Log: c.Log}
	return c.closed.Err() != nil || left.Sweep()
}

func (c *brokerConn) brokerConfig() broker.Config {
	return broker.Config{
		URLs: c.Settings.RoomsURLs(), Dir: c.Settings.RoomsDir, Replicas: c.askedReplicas(),
		Access:   broker.Access{Credentials: c.Settings.RoomsCredentials, CA: c.Settings.RoomsCA},
		MaxBytes: c.Settings.RoomsDisk, Retention: c.Limits.Retention, Log: c.Log,
	}
}

// askedReplicas is 0 for the default.
func (c *brokerConn) askedReplicas() int {
	if c.Settings.RoomsReplicas == 1 && !c.Settings.RoomsReplicasGiven {
		return 0
	}
	return c.Settings.RoomsReplicas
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
	_, err, _ := c.dials.Do("", func() (any, error) { return nil, c.logOutage(c.dial()) })
	return c.broker.Load(), err
}

func (c *brokerConn) dial() error {
	c.dialling.Lock()
	defer c.dialling.Unlock()
	if c.closed.Err() != nil {
		return ErrUnavailable
	}
	if c.broker.Load() != nil {
		return nil
	}
	return c.keep(broker.Open(c.brokerConfig()))
}

func (c *brokerConn) keep(opened *broker.Broker, err error) error {
	c.broker.Store(opened)
	return err
}

// isOutage leaves out a broken read, to which the broker did answer.
func isOutage(err error) bool {
	return errors.Is(err, ErrUnavailable) && !errors.Is(err, broker.ErrBrokenRead) || errors.Is(err, ErrDiskFull)
}

// logOutage passes on the outcome of a call to the broker.
func (c *brokerConn) logOutage(err error) error {
	if isOutage(err) && c.closed.Err() == nil {
		c.complaint.Do(func() { c.Log.Error("rooms are out of service", "error", err) })
	}
	return err
}

func (c *brokerConn) log(code Code) (broker.Log, error) {
	connected, err := c.connect()
	if err != nil {
		return broker.Log{}, err
	}
	log, err := connected.Log(string(code)).Unsealed()
	return log, c.logOutage(err)
}

func (c *brokerConn) begin(code Code, opening room.Event) error {
	log, err := c.log(code)
	if err != nil {
		return err
	}
	return c.logOutage(log.Begin(format.RoomEvent.Encode(format.TaggedEvent{Event: opening})))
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
	used, limit, err := connected.Used()
	if float64(used) > openingShare*float64(limit) {
		return ErrDiskFull
	}
	return c.logOutage(err)
}

func (c *brokerConn) close() error {
	c.dialling.Lock()
	defer c.dialling.Unlock()
	open := c.closed.Err() == nil
	c.markClosed()
	if connected := c.broker.Load(); open && connected != nil {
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
