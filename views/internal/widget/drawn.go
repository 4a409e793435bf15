// Package widget holds the small parts that any screen may draw.
package widget

import (
	"context"
	"sync"

	"github.com/a-h/templ"
)

// DrawnOnce makes a component that keeps its markup for each argument it has been given.
// It is for parts of a move's reply that have a few hundred forms at most, and are the same
// for every player: nothing is ever dropped.
func DrawnOnce[K comparable](component func(K) templ.Component) func(K) templ.Component {
	var drawn sync.Map
	return func(key K) templ.Component {
		known, ok := drawn.Load(key)
		if !ok {
			known, _ = drawn.LoadOrStore(key, Draw(component(key)))
		}
		return known.(templ.Component)
	}
}

// Draw renders a component now, for use later.
func Draw(component templ.Component) templ.Component {
	html, err := templ.ToGoHTML(context.Background(), component)
	return templ.Raw(html, err)
}
