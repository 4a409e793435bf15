package handlers

import "sync"

// mostRemembered is reached only after months, or by many stored games of long ago.
const mostRemembered = 64

// remembered works each value out once, however many requests ask at the same moment. It starts afresh when full.
type remembered[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]func() V
}

func (r *remembered[K, V]) get(key K, workOut func() V) V {
	return r.once(key, workOut)()
}

func (r *remembered[K, V]) once(key K, workOut func() V) func() V {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.values[key] == nil {
		r.makeRoom()
		r.values[key] = sync.OnceValue(workOut)
	}
	return r.values[key]
}

func (r *remembered[K, V]) makeRoom() {
	if r.values == nil || len(r.values) == mostRemembered {
		r.values = map[K]func() V{}
	}
}
