package daily

import "sync"

// mostCached is reached only after months, or by many stored games of long ago.
const mostCached = 64

// onceCache works each value out once, however many requests ask at the same moment. It starts afresh when full.
type onceCache[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]func() V
}

func (c *onceCache[K, V]) get(key K, workOut func() V) V {
	return c.once(key, workOut)()
}

func (c *onceCache[K, V]) once(key K, workOut func() V) func() V {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.values[key] == nil {
		c.makeRoom()
		c.values[key] = sync.OnceValue(workOut)
	}
	return c.values[key]
}

func (c *onceCache[K, V]) makeRoom() {
	if c.values == nil || len(c.values) == mostCached {
		c.values = map[K]func() V{}
	}
}
