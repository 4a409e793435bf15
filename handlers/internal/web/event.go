package web

import (
	"bytes"
	"context"
	"slices"
	"strconv"

	"github.com/a-h/templ"
)

// Event is a server-sent event, ready for a stream. It can be kept, and sent to many.
type Event struct {
	framed   []byte
	deflated deflated
}

// NewEvent has no id.
func NewEvent(name string, data []byte) *Event {
	return frame("event: "+name, data)
}

// DrawEvent is an Event of markup, with an id that a page reads as its lastEventId.
func DrawEvent(name string, id uint64, component templ.Component) (*Event, error) {
	markup := borrowBuffer()
	defer buffers.Put(markup)
	err := component.Render(context.Background(), markup)
	return frame("id: "+strconv.FormatUint(id, 10)+"\nevent: "+name, markup.Bytes()), err
}

var dataField = []byte("\ndata: ")

func frame(fields string, data []byte) *Event {
	return &Event{framed: slices.Concat([]byte(fields), dataField, continueLines(data), []byte("\n\n"))}
}

// SameData reports whether two events differ at most in their name and id.
func SameData(a, b *Event) bool {
	return a != nil && b != nil && bytes.Equal(a.data(), b.data())
}

func (e *Event) data() []byte {
	_, data, _ := bytes.Cut(e.framed, dataField)
	return data
}

// continueLines keeps a line break in the data from ending its field.
func continueLines(data []byte) []byte {
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	lines := bytes.FieldsFunc(data, func(r rune) bool { return r == '\n' || r == '\r' })
	return bytes.Join(lines, dataField)
}
