package hub

import (
	"cmp"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"bridge/domain/room"
	"bridge/handlers/internal/live/broker"
	"bridge/handlers/internal/store/format"
)

// follower folds one room's log.
type follower struct {
	code       Code
	conn       *brokerConn
	log        broker.Log
	state      atomic.Pointer[State]
	audience   *audience
	pace       pace
	attendance *attendance
	clock      *clock

	folding   sync.Mutex
	folded    atomic.Uint64                // The number of the last entry folded, whether or not it counted.
	last      atomic.Pointer[broker.Entry] // That entry, once one has been read.
	verified  atomic.Uint64                // The connection on which the broker was last known to have it.
	uncovered atomic.Int64                 // How many entries it has folded since it restored or saved a checkpoint.
	halted    atomic.Pointer[error]        // Why it folds no further: the next entry is erased, or one that this version cannot read.
	delivered atomic.Bool                  // The subscription has brought the room up to date since the last check.
	receipts  sync.Map                     // By tag, of the events that this replica is waiting to see.

	background singleflight.Group // Reading the log and appending deadlines: one does it for all who wait.
	unfollow   func()
}

// load reads a room from its last checkpoint, and follows it from there.
func load(code Code, conn *brokerConn) (*follower, error) {
	log, err := conn.log(code)
	if err != nil {
		return nil, err
	}
	f := newFollower(code, conn, log)
	return f, f.eraseIfLeftClosed(f.start())
}

func newFollower(code Code, conn *brokerConn, log broker.Log) *follower {
	f := &follower{code: code, conn: conn, log: log, clock: &clock{source: conn.now}}
	f.beginAt(room.Room{})
	f.last.Store(&broker.Entry{})
	f.verified.Store(log.Connection())
	f.audience, f.attendance = newAudience(&f.state, conn.Limits), newAttendance(f.clock.now())
	return f
}

func (f *follower) beginAt(start room.Room) {
	f.state.Store(&State{Room: start, Code: f.code, clock: f.clock})
}

func (f *follower) start() error {
	if err := f.restore(); err != nil {
		return err
	}
	if err := f.sync(); err != nil {
		return err
	}
	f.noteNeglect()
	return f.recordOutage(f.subscribe())
}

func (f *follower) subscribe() error {
	stopEntries, entriesErr := f.log.Follow(f.deliver)
	stopSignals, signalsErr := f.log.Listen(f.attendance.hear)
	f.unfollow = func() { stopEntries(); stopSignals() }
	return cmp.Or(entriesErr, signalsErr)
}

// stop ends the follower, and the streams of those who watch.
func (f *follower) stop() {
	f.audience.dismiss()
}

func (f *follower) stopped() bool {
	return f.audience.over.Err() != nil
}

// refresh brings the room up to the broker's last entry and the present time. Reading needs no write:
// a deadline that cannot be stored waits.
func (f *follower) refresh() error {
	if err := f.sync(); err != nil {
		return err
	}
	if err := f.applyDeadlines(); err != nil && !isOutage(err) {
		return err
	}
	return f.checkOpen()
}

func (f *follower) checkOpen() error {
	if phase := f.state.Load().Phase(); phase == room.Unopened || phase == room.Closed {
		return ErrNotFound
	}
	return nil
}

func (f *follower) sync() error {
	folded := f.last.Load()
	head, err := f.log.Last()
	if err != nil {
		return f.recordOutage(err)
	}
	if err := f.verifyHead(folded, head); err != nil || head.Number == 0 {
		return cmp.Or(err, ErrNotFound)
	}
	return cmp.Or(f.reach(head.Number), f.checkOpen())
}

// reach reads the log up to an entry that is known to be there.
func (f *follower) reach(number uint64) (err error) {
	for err == nil && f.folded.Load() < number {
		_, err, _ = f.background.Do("read", func() (any, error) { return nil, f.readTo(number) })
	}
	return err
}

func (f *follower) readTo(number uint64) error {
	for folded := f.folded.Load(); folded < number && f.checkReadable() == nil; folded = f.folded.Load() {
		entries, err := f.log.After(folded)
		if err != nil {
			return f.recordOutage(err)
		}
		for _, entry := range entries {
			f.fold(entry)
		}
	}
	return f.checkReadable()
}

func (f *follower) checkReadable() error {
	if cause := f.halted.Load(); cause != nil {
		return *cause
	}
	return nil
}

func (f *follower) halt(cause error) {
	f.halted.Store(&cause)
	f.stop()
}

// deliver reads whatever the subscription has skipped.
func (f *follower) deliver(entry broker.Entry) {
	if f.verify() == nil {
		f.fold(entry)
		f.delivered.Store(f.reach(entry.Number) == nil) // After a failure, the next entry or keepTime tries again.
	}
}

// fold takes an entry only if it is the next one, so that none counts twice or out of turn.
func (f *follower) fold(entry broker.Entry) {
	f.folding.Lock()
	defer f.folding.Unlock()
	if entry.Previous == f.folded.Load() && entry.Number > entry.Previous && f.apply(entry) {
		f.last.Store(&entry)
		f.folded.Store(entry.Number)
		f.uncovered.Add(1)
	}
}

func (f *follower) apply(entry broker.Entry) (readable bool) {
	e, err := format.RoomEvent.Decode(entry.Data)
	if err != nil {
		f.giveUpAt(entry)
		return false
	}
	before := f.state.Load()
	refusal := f.advance(e.Event, entry.Number)
	f.acknowledge(e.Tag, verdict{refusal: refusal, before: before, previous: entry.Previous})
	return true
}

// witness learns from any event what time it is, and that its sender was there.
func (f *follower) witness(e room.Event, after room.Room) {
	f.clock.witness(e.At)
	sender, _ := after.Who(e.By)
	f.attendance.note(sender.Seat, e.At)
}

// giveUpAt takes an erased entry for the room's end. Folded without any other, it would be another room,
// and whatever this replica then stored would spoil it.
func (f *follower) giveUpAt(entry broker.Entry) {
	if len(entry.Data) == 0 {
		f.halt(ErrNotFound)
		return
	}
	f.halt(ErrUnreadable)
	f.conn.complaint.Do(func() { f.conn.Log.Error("a room has an event that this version cannot read", "entry", entry.Number) })
}

func (f *follower) advance(e room.Event, version uint64) error {
	next, err := f.state.Load().Apply(e)
	if f.witness(e, next); err != nil {
		return err
	}
	f.state.Store(f.state.Load().after(e, next, version))
	f.audience.notify()
	if next.Phase() == room.Closed {
		f.stop()
	}
	return nil
}
