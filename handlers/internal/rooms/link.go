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

// link is the connection to the broker, made at first need, and the memory of its last outage.
type link struct {
	Config
	dials     singleflight.Group
	dialling  sync.Mutex // Keeps close from passing a dial.
	closed    atomic.Bool
	broker    atomic.Pointer[broker.Broker]
	lastAway  atomic.Int64 // A room.Instant.
	complaint rate.Sometimes
}

// newLink starts an embedded broker that has files without waiting for a room, so that it deletes what is due.
func newLink(config Config) *link {
	l := &link{Config: config, complaint: rate.Sometimes{Interval: 10 * time.Second}}
	if !config.Settings.RoomsOff() && l.brokerConfig().HasFiles() {
		go func() { _, _ = l.connect() }() // A failure is logged, and the first room tries again.
	}
	return l
}

func (l *link) brokerConfig() broker.Config {
	return broker.Config{
		URLs: l.Settings.RoomsURLs(), Dir: l.Settings.RoomsDir, Replicas: l.Settings.RoomsReplicas,
		MaxBytes: l.Limits.StoreBytes, Retention: l.Limits.Retention, Log: l.Log,
	}
}

func (l *link) embedded() bool {
	return l.Settings.RoomsURLs() == nil
}

func (l *link) now() room.Instant {
	return room.Instant(l.Now().UnixMilli())
}

func (l *link) connect() (*broker.Broker, error) {
	if l.Settings.RoomsOff() {
		return nil, ErrNotFound
	}
	if connected := l.broker.Load(); connected != nil {
		return connected, nil
	}
	_, err, _ := l.dials.Do("", func() (any, error) { return nil, l.noting(l.dial()) })
	return l.broker.Load(), err
}

func (l *link) dial() error {
	l.dialling.Lock()
	defer l.dialling.Unlock()
	if l.closed.Load() {
		return ErrUnavailable
	}
	if l.broker.Load() != nil {
		return nil
	}
	return l.use(broker.Open(l.brokerConfig()))
}

func (l *link) use(opened *broker.Broker, err error) error {
	if l.embedded() {
		l.lastAway.Store(int64(l.now())) // It was away for as long as the program was.
	}
	l.broker.Store(opened)
	return err
}

// noting passes on the outcome of a call to the broker, and remembers when players could not act.
func (l *link) noting(err error) error {
	if (errors.Is(err, ErrUnavailable) || errors.Is(err, ErrDiskFull)) && !l.closed.Load() {
		l.lastAway.Store(int64(l.now()))
		l.complaint.Do(func() { l.Log.Error("rooms are out of service", "error", err) })
	}
	return err
}

func (l *link) log(code Code) (broker.Log, error) {
	connected, err := l.connect()
	return connected.Log(string(code)), err
}

func (l *link) begin(code Code, opening room.Event) error {
	log, err := l.log(code)
	if err != nil {
		return err
	}
	return l.noting(log.Begin(format.RoomEvent.Encode(format.TaggedEvent{Event: opening})))
}

func (l *link) lacks(code Code) bool {
	log, err := l.log(code)
	if err != nil {
		return false
	}
	head, err := log.Head()
	return head == 0 && err == nil
}

func (l *link) checkSpace() error {
	connected, err := l.connect()
	if err != nil {
		return err
	}
	used, err := connected.Used()
	if used >= openingShare {
		return ErrDiskFull
	}
	return l.noting(err)
}

func (l *link) close() error {
	l.dialling.Lock()
	defer l.dialling.Unlock()
	if connected := l.broker.Load(); !l.closed.Swap(true) && connected != nil {
		return connected.Close()
	}
	return nil
}

// patiently tries again while the broker cannot be reached.
func patiently[T any](ctx context.Context, try func() (T, error)) (T, error) {
	giveUp := time.Now().Add(patience)
	for {
		value, err := try()
		if !errors.Is(err, ErrUnavailable) || ctx.Err() != nil || time.Now().After(giveUp) {
			return value, err
		}
		time.Sleep(retryPause)
	}
}
