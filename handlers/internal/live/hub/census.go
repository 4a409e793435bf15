package hub

import (
	"maps"
	"slices"
)

// Census counts what this replica serves. It names no one.
type Census struct {
	Rooms, Players, Streams int
}

// Census counts the open rooms that this replica has been asked about.
func (h *Hub) Census() (census Census) {
	for _, f := range h.followers.list() {
		if f.checkOpen() == nil {
			census.Rooms++
			census.Players += f.state.Load().Headcount()
			census.Streams += f.audience.size()
		}
	}
	return census
}

func (all *followers) list() []*follower {
	all.mutex.RLock()
	defer all.mutex.RUnlock()
	return slices.Collect(maps.Values(all.byCode))
}

func (a *audience) size() int {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.streams
}

// Storage is what the rooms take of the broker's disk, in bytes.
type Storage struct {
	Used, Limit float64
}

// Storage asks the broker, and starts an embedded one if no room has yet.
func (h *Hub) Storage() (Storage, error) {
	connected, err := h.conn.connect()
	if err != nil {
		return Storage{}, err
	}
	used, limit, err := connected.Used()
	return Storage{Used: float64(max(used, connected.FileBytes())), Limit: float64(limit)}, err
}
