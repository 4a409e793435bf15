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
	return once(func(key K) templ.Component { return Draw(component(key)) })
}

// once copies its map for each new key, since a move reads a dozen of these and sync.Map hashes a struct slowly.
// Of two keys that are added together, one may be made again.
func once[K comparable, V any](build func(K) V) func(K) V {
	var built atomic.Pointer[map[K]V]
	built.Store(&map[K]V{})
	return func(key K) V {
		if value, known := (*built.Load())[key]; known {
			return value
		}
		return add(&built, key, build(key))
	}
}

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
	return drawn(string(html), err)
}

func drawn(html string, err error) templ.Component {
	if err != nil {
		return templ.Raw("", err)
	}
	return markup(html)
}
