// Package hub runs live rooms. A room is a log of events in the broker, and every replica of the
// program that is asked about it follows that log: it folds the events with package room's rules,
// appends the deadlines that it sees pass, and hands each new state to those who watch.
package hub

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"bridge/domain/room"
	"bridge/handlers/internal/live/broker"
	"bridge/handlers/settings"
)

// Config is everything that rooms take from outside.
type Config struct {
	Settings settings.Settings
	Log      *slog.Logger
	Now      func() time.Time
	Chance   *rand.Rand // Draws codes and seeds, for many requests at once.
	Limits   Limits     // Zero stands for DefaultLimits.
}

// Hub is one replica's way to all rooms.
type Hub struct {
	config     Config
	conn       *brokerConn
	followers  followers
	openings   openings
	loads      singleflight.Group
	missed     rate.Sometimes
	streams    context.Context // Done once streams are to end.
	endStreams context.CancelFunc
}

// New returns at once. The broker is started or dialled when a room is first needed.
func New(config Config) *Hub {
	config.Limits = cmp.Or(config.Limits, DefaultLimits)
	h := &Hub{config: config, conn: newBrokerConn(config), missed: rate.Sometimes{Interval: time.Hour}}
	h.followers.byCode = map[Code]*follower{}
	h.openings.limiters = map[any]*rate.Limiter{}
	h.streams, h.endStreams = context.WithCancel(context.Background())
	return h
}

// Now returns the time. A room's own is State.Now.
func (h *Hub) Now() room.Instant {
	return h.conn.now()
}

// Open opens a room under a new code.
func (h *Hub) Open(ctx context.Context, by Opener, presents bool) (*State, error) {
	opening := room.Event{Verb: room.Open, At: h.Now(), By: by.ID, On: presents, Rules: room.CurrentRules}.Dealt(h.config.Chance.Uint64)
	if _, err := (room.Room{}).Apply(opening); err != nil {
		return nil, err
	}
	code, err := withRetry(ctx, func() (Code, error) { return h.beginFor(by, opening) })
	if err != nil {
		return nil, err
	}
	return h.Look(ctx, code)
}

// beginFor counts against the opener only a room that was made.
func (h *Hub) beginFor(by Opener, opening room.Event) (Code, error) {
	refund, err := h.openings.take(by, h.config.Limits, h.config.Now())
	if err != nil {
		return "", err
	}
	code, err := h.begin(opening)
	if err != nil {
		refund()
	}
	return code, err
}

func (h *Hub) begin(opening room.Event) (Code, error) {
	err := h.checkSpace()
	for err == nil || errors.Is(err, broker.ErrExists) {
		code := drawCode(h.config.Chance)
		if err = h.conn.begin(code, opening); err == nil {
			return code, nil
		}
	}
	return "", err
}

func (h *Hub) checkSpace() error {
	if h.followers.count() >= h.config.Limits.Rooms && !h.followers.makeWay() {
		return ErrTooManyRooms
	}
	return h.conn.checkSpace()
}

// Look returns a room with all that any replica has acknowledged, and with its deadlines applied.
// It asks the broker, which an Act that succeeds spares: do not Look first.
func (h *Hub) Look(ctx context.Context, code Code) (*State, error) {
	f, err := h.current(ctx, code)
	if err != nil {
		return nil, err
	}
	return f.state.Load(), nil
}

func (h *Hub) current(ctx context.Context, code Code) (*follower, error) {
	return withRetry(ctx, func() (*follower, error) {
		f, err := h.follow(code)
		if err != nil {
			return nil, err
		}
		return f, f.refresh()
	})
}

// Act fills in an event's time and chance, stores it, and returns the room after it. With a refusal
// it returns the room as it stands, unless it is one that leaves none to show.
func (h *Hub) Act(ctx context.Context, code Code, e room.Event) (*State, error) {
	f, err := withRetry(ctx, func() (*follower, error) { return h.follow(code) })
	if err != nil {
		return nil, err
	}
	e.At = f.clock.now()
	if err = f.act(ctx, e.Dealt(h.config.Chance.Uint64)); leavesNoRoom(err) {
		return nil, err
	}
	return f.state.Load(), err
}

func leavesNoRoom(err error) bool {
	return errors.Is(err, ErrNotFound) || errors.Is(err, ErrUnavailable) || errors.Is(err, ErrUnreadable)
}

// Watch follows a room for one stream, until ctx is done. The caller must Close the watcher.
func (h *Hub) Watch(ctx context.Context, code Code, viewer Viewer) (*Watcher, error) {
	f, err := h.current(ctx, code)
	if err != nil {
		return nil, err
	}
	return f.audience.admit(ctx, h.streams, viewer)
}

// glanceTime is the longest that a page which only mentions a room waits for the broker.
const glanceTime = 250 * time.Millisecond

// Glance returns a room as this replica has it, or else as the broker tells it at once.
// With no state and no error, that is not known.
func (h *Hub) Glance(code Code) (*State, error) {
	if f := h.followers.find(code); f != nil && !f.stopped() && f.untilDeadline() > 0 {
		return f.state.Load(), nil
	}
	select {
	case found := <-h.loads.DoChan("glance"+string(code), func() (any, error) { return h.lookIfKnown(code) }):
		return found.Val.(*State), found.Err
	case <-time.After(glanceTime):
		return nil, nil
	}
}

// lookIfKnown does not take a room that the broker has no trace of for a closed one: another replica's may have it.
func (h *Hub) lookIfKnown(code Code) (*State, error) {
	if h.conn.lacks(code) {
		return nil, nil
	}
	return h.Look(context.Background(), code)
}

// Missed is for a browser that sat lately in a room that was not found. An embedded broker that
// has no trace of that room is most likely one of several, and the host is told what to set.
func (h *Hub) Missed(code Code) {
	if h.conn.embedded() && h.conn.lacks(code) {
		h.missed.Do(func() { h.config.Log.Warn(missedAdvice) })
	}
}

const missedAdvice = "a player came from a room that this replica never had: with -rooms embedded each replica has rooms " +
	"of its own, so if you run several, set -rooms (BRIDGE_ROOMS) to the same NATS URLs on all of them"

// EndStreams ends every watcher, now and from now on.
func (h *Hub) EndStreams() {
	h.endStreams()
}

// Close ends the streams and lets go of the broker. The rooms stay in it.
func (h *Hub) Close() error {
	h.EndStreams()
	h.followers.dismiss()
	defer h.followers.keepers.Wait() // After the connection, whose closing ends their calls.
	return h.conn.close()
}

// follow returns a room's follower. The first to ask reads the log, and the others wait for that.
func (h *Hub) follow(code Code) (*follower, error) {
	if f := h.followers.find(code); f != nil {
		return f, f.verify()
	}
	f, err, _ := h.loads.Do(string(code), func() (any, error) { return h.adopt(code) })
	return f.(*follower), err
}

func (h *Hub) adopt(code Code) (*follower, error) {
	if f := h.followers.find(code); f != nil {
		return f, nil
	}
	f, err := load(code, h.conn)
	if err != nil {
		return nil, err
	}
	return f, h.followers.keep(f)
}
