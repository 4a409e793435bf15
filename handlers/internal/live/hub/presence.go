package hub

import (
	"context"
	"encoding/binary"
	"maps"
	"slices"
	"sync"

	"bridge/domain/room"
)

// attendance is when each seat's browser was last seen, by any replica. Replicas signal their sightings
// to each other outside the log, which gets a roll call only when someone goes away or comes back.
type attendance struct {
	mutex    sync.Mutex
	since    room.Instant // Before this, the replica was not listening.
	lastSeen map[room.Seat]room.Instant
	here     map[room.Seat]bool // Seen by this replica since its last signal.
	met      map[room.Seat]bool // Seen by this replica since its last roll call.
}

func newAttendance(since room.Instant) *attendance {
	return &attendance{since: since, lastSeen: map[room.Seat]room.Instant{}, here: map[room.Seat]bool{}, met: map[room.Seat]bool{}}
}

// note takes a sighting that every replica has: one that was signalled, or an event's sender.
func (a *attendance) note(seat room.Seat, at room.Instant) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.lastSeen[seat] = max(a.lastSeen[seat], at)
}

// meet takes a sighting that the other replicas have yet to be told of.
func (a *attendance) meet(seat room.Seat, at room.Instant) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.lastSeen[seat], a.here[seat], a.met[seat] = max(a.lastSeen[seat], at), true, true
}

func (a *attendance) takeSignal() (signal []byte) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for seat := range a.here {
		signal = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint16(signal, uint16(seat)), uint64(a.lastSeen[seat]))
	}
	clear(a.here)
	return signal
}

// takeMet leaves out those who have not been seen after that instant.
func (a *attendance) takeMet(after room.Instant) []room.Seat {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	seats := slices.Collect(maps.Keys(a.met))
	clear(a.met)
	return slices.DeleteFunc(seats, func(seat room.Seat) bool { return a.lastSeen[seat] <= after })
}

// sightingSize is that of a seat and an instant, of which a signal is a list.
const sightingSize = 2 + 8

func (a *attendance) hear(signal []byte) {
	for ; len(signal) >= sightingSize; signal = signal[sightingSize:] {
		a.note(room.Seat(binary.BigEndian.Uint16(signal)), room.Instant(binary.BigEndian.Uint64(signal[2:])))
	}
}

func (a *attendance) unseenSince(at room.Instant, seat room.Seat) bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return max(a.since, a.lastSeen[seat]) <= at
}

// Visit is Look for a browser, which counts as being there. The host learns at once who is not, and so does anyone where no stream has the roll called.
func (h *Hub) Visit(ctx context.Context, code Code, id room.Identity) (*State, error) {
	f, err := h.current(ctx, code)
	if err != nil {
		return nil, err
	}
	state := f.state.Load()
	if seat := f.meet(id); state.IsHost(id) || state.Unseen(seat) || !f.audience.present() {
		f.callRoll()
	}
	return f.state.Load(), nil
}

func (f *follower) meet(id room.Identity) room.Seat {
	player, presence := f.state.Load().Who(id)
	if presence == room.Seated {
		f.attendance.meet(player.Seat, f.clock.now())
	}
	return player.Seat
}

// signalSightings tells every replica whom this one has seen lately, or is streaming to.
func (f *follower) signalSightings() {
	for _, id := range f.audience.browsers() {
		f.meet(id)
	}
	if signal := f.attendance.takeSignal(); len(signal) > 0 {
		f.log.Signal(signal)
	}
}

// takeAttendance calls the roll only while someone is watching for the answer.
func (f *follower) takeAttendance() {
	if f.audience.present() {
		f.callRoll()
		return
	}
	f.signalSightings()
}

// callRoll stores what has changed. Only a replica that has itself just seen someone says
// that they are back, so two replicas never undo each other's word.
func (f *follower) callRoll() {
	f.signalSightings()
	state, met := f.state.Load(), f.attendance.takeMet(f.clock.now()-room.AwayAfter)
	f.storeRoll(slices.DeleteFunc(met, func(seat room.Seat) bool { return !state.Unseen(seat) }), false)
	f.storeRoll(f.newlyAway(state), true)
	if state = f.state.Load(); state.AwaitsHost() && f.unseenFor(room.HostPatience)(state.Host().Seat) {
		f.storeFinding(room.Event{Verb: room.HostGone, Seat: state.Host().Seat})
	}
}

func (f *follower) newlyAway(state *State) (seats []room.Seat) {
	unseen := f.unseenFor(room.AwayAfter)
	for _, player := range state.Players() {
		if !state.Unseen(player.Seat) && unseen(player.Seat) {
			seats = append(seats, player.Seat)
		}
	}
	return seats
}

// unseenFor gives everyone their whole time again after an outage, in which no one could be seen.
func (f *follower) unseenFor(span room.Millis) func(room.Seat) bool {
	now, interrupted := f.clock.read()
	return func(seat room.Seat) bool { return interrupted <= now-span && f.attendance.unseenSince(now-span, seat) }
}

func (f *follower) storeRoll(seats []room.Seat, away bool) {
	if len(seats) > 0 {
		f.storeFinding(room.Event{Verb: room.RollCall, Seats: seats, On: away})
	}
}

// storeFinding may fail: the next roll call finds the same.
func (f *follower) storeFinding(e room.Event) {
	e.At = f.clock.now()
	r := f.newReceipt(e)
	_ = f.redeem(r, f.append(r))
}
