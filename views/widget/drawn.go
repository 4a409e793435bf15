// Package widget holds the small parts that any screen may draw.
package widget

import (
	"context"
	"io"
	"maps"
	"sync/atomic"

	"github.com/a-h/templ"
)

// DrawnOnce makes a component that keeps its markup for each argument it has been given.
// It is for parts of a move's reply that have a few thousand forms at most, and are the same
// for every player: nothing is ever dropped.
func DrawnOnce[K comparable](component func(K) templ.Component) func(K) templ.Component {
	var kept atomic.Pointer[map[K]templ.Component]
	kept.Store(&map[K]templ.Component{})
	return func(key K) templ.Component {
		if known, found := (*kept.Load())[key]; found {
			return known
		}
		return add(&kept, key, Draw(component(key)))
	}
}

// add copies the map for each new key, since a move reads a dozen of these and sync.Map hashes a struct slowly.
// Of two keys that are added together, one may be drawn again.
func add[K comparable, V any](to *atomic.Pointer[map[K]V], key K, value V) V {
	more := maps.Clone(*to.Load())
	more[key] = value
	to.Store(&more)
	return value
}

// markup is a component that has been drawn.
type markup string

func (m markup) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(m))
	return err
}

// Draw renders a component now, for use later.
func Draw(component templ.Component) templ.Component {
	html, err := templ.ToGoHTML(context.Background(), component)
	if err != nil {
		return templ.Raw("", err)
	}
	return markup(html)
}
