package rooms

import "sync"

// followers are the open rooms that this replica has been asked about.
type followers struct {
	mutex     sync.RWMutex
	byCode    map[Code]*follower
	dismissed bool
	keepers   sync.WaitGroup
}

func (all *followers) find(code Code) *follower {
	all.mutex.RLock()
	defer all.mutex.RUnlock()
	return all.byCode[code]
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
	delete(all.byCode, f.code)
}

func (all *followers) dismiss() {
	all.mutex.Lock()
	all.dismissed = true
	for _, f := range all.byCode {
		f.stop()
	}
	all.mutex.Unlock()
}
