package hub

import "sync"

// followers are the open rooms that this replica has been asked about.
type followers struct {
	mutex     sync.RWMutex
	byCode    map[Code]*follower
	dismissed bool
	keepers   sync.WaitGroup
}

// find passes over a follower that has stopped and is about to be dropped.
func (all *followers) find(code Code) *follower {
	all.mutex.RLock()
	defer all.mutex.RUnlock()
	if f := all.byCode[code]; f != nil && !f.stopped() {
		return f
	}
	return nil
}

func (all *followers) count() int {
	all.mutex.RLock()
	defer all.mutex.RUnlock()
	return len(all.byCode)
}

// keep has a follower keep its room's time, until the room closes or the hub does.
func (all *followers) keep(f *follower) error {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if all.dismissed {
		f.stop()
		return ErrUnavailable
	}
	all.byCode[f.code] = f
	all.keepers.Go(func() { all.runAndDrop(f) })
	return nil
}

func (all *followers) runAndDrop(f *follower) {
	f.keepTime()
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if all.byCode[f.code] == f {
		delete(all.byCode, f.code)
	}
}

// makeWay stops following one room that is empty and unwatched. It stays in the broker, should anyone still come.
func (all *followers) makeWay() bool {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for _, f := range all.byCode {
		if !f.stopped() && f.deserted() {
			f.stop()
			return true
		}
	}
	return false
}

func (f *follower) deserted() bool {
	state := f.state.Load()
	return state.Headcount() == 0 && !state.Phase().InRound() && !f.audience.present()
}

func (all *followers) dismiss() {
	all.mutex.Lock()
	all.dismissed = true
	for _, f := range all.byCode {
		f.stop()
	}
	all.mutex.Unlock()
}
