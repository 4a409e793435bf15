package parts

import (
	"github.com/a-h/templ"

	"bridge/views/internal/widget"
)

// Drawn keeps the costly parts of a big screen from one push to the next, in which few of them
// change. The zero value is ready for one goroutine.
type Drawn struct {
	parts map[any]drawnPart
}

type drawnPart struct {
	shows  any
	markup templ.Component
}

// Keep draws the part in a slot again only when what it shows has changed.
func (r *Room) Keep(slot, shows any, part templ.Component) templ.Component {
	if r.Drawn.parts == nil {
		r.Drawn.parts = map[any]drawnPart{}
	}
	if r.Drawn.parts[slot].shows != shows {
		r.Drawn.parts[slot] = drawnPart{shows: shows, markup: widget.Draw(part)}
	}
	return r.Drawn.parts[slot].markup
}
