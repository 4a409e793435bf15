package widget

import (
	"context"
	"io"
	"strings"

	"github.com/a-h/templ"
)

// Hole is where a Stencil is filled in: among its elements, or with Text in an attribute that is no address or style.
const Hole = "\x00"

// Stencil is the markup before, between and after some Holes.
type Stencil []templ.Component

// CutOnce is DrawnOnce for a component that has Holes for the parts that vary.
func CutOnce[K comparable](component func(K) templ.Component) func(K) Stencil {
	return once(func(key K) Stencil { return Cut(component(key)) })
}

// Cut renders a component now, for filling later. It must hold no text of a player's.
func Cut(component templ.Component) (pieces Stencil) {
	html, err := templ.ToGoHTML(context.Background(), component)
	for piece := range strings.SplitSeq(string(html), Hole) {
		pieces = append(pieces, drawn(piece, err))
	}
	return pieces
}

// Fill takes a part for each Hole.
func (s Stencil) Fill(parts ...templ.Component) templ.Component {
	f := &filled{pieces: s}
	f.parts = append(f.few[:0], parts...)
	return f
}

type filled struct {
	pieces, parts []templ.Component
	few           [4]templ.Component // Spares most an allocation.
}

func (f *filled) Render(ctx context.Context, w io.Writer) error {
	err := f.pieces[0].Render(ctx, w)
	for i := 0; i < len(f.parts) && err == nil; i++ {
		if err = f.parts[i].Render(ctx, w); err == nil {
			err = f.pieces[i+1].Render(ctx, w)
		}
	}
	return err
}

// Text fills a Hole with text.
func Text(text string) templ.Component {
	return markup(templ.EscapeString(text))
}

// Each draws a part for each item, without the cost of a template of its own. The parts may share one thing, such as a language.
func Each[S, T any](shared S, items []T, part func(S, T) templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) (err error) {
		for i := 0; i < len(items) && err == nil; i++ {
			err = part(shared, items[i]).Render(ctx, w)
		}
		return err
	})
}
