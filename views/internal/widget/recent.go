package widget

import (
	"hash/maphash"
	"sync/atomic"

	"github.com/a-h/templ"
)

// Recent is DrawnOnce for a part with too many forms to keep them all. It has a fixed number of
// places, and a form drives out whichever had its place before.
type Recent[K comparable] []atomic.Pointer[kept[K]]

type kept[K comparable] struct {
	key    K
	markup templ.Component
}

var placeSeed = maphash.MakeSeed()

// Draw calls component only if the markup for key is not at hand. The key must hold all that the markup depends on.
func (r Recent[K]) Draw(key K, component func() templ.Component) templ.Component {
	place := &r[maphash.Comparable(placeSeed, key)%uint64(len(r))]
	found := place.Load()
	if found == nil || found.key != key {
		found = &kept[K]{key: key, markup: Draw(component())}
		place.Store(found)
	}
	return found.markup
}
