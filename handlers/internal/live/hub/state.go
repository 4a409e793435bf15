package hub

import (
	"sync"

	"bridge/domain/room"
)

// State is a room at one point of its log. It never changes, and all who look at that point share it.
type State struct {
	room.Room
	Code    Code
	Version uint64 // Grows with every change, and is the same on every replica.

	lastUpset uint64 // The Version after the latest event that was not a plain step.
	clock     *clock
	memos     sync.Map
}

func (s *State) after(e room.Event, next room.Room, version uint64) *State {
	state := &State{Room: next, Code: s.Code, Version: version, lastUpset: version, clock: s.clock}
	if e.Verb.IsStep() && next.Scene() == s.Scene() {
		state.lastUpset = s.lastUpset
	}
	return state
}

// OnlyStepsSince reports whether players' moves and retries, within one scene, are all that came after an earlier state.
func (s *State) OnlyStepsSince(before *State) bool {
	return before != nil && s.lastUpset <= before.Version
}

// Now returns the present by the clock that stamps this room's events.
func (s *State) Now() room.Instant {
	return s.clock.now()
}

// Memo returns what draw gives, which is called once for a state and a comparable key however many ask.
func Memo[T any](state *State, key any, draw func() T) T {
	memo, known := state.memos.Load(key)
	if !known {
		memo, _ = state.memos.LoadOrStore(key, sync.OnceValue(draw))
	}
	return memo.(func() T)()
}
