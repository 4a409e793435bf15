package web

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"
)

// writePatience is how long one event may take to leave. A write waits only once the system's buffers
// are full, so that reader is far behind: it is dropped, and holds up no shutdown.
const writePatience = time.Second

// Stream is a reply of server-sent events.
type Stream struct {
	reply   Reply
	control *http.ResponseController
	gzip    *gzipStream // Nil for plain events.
}

// Stream begins the reply, in gzip unless it says SkipGzip. The server's own time limits are for
// short requests, so each event gets its own.
func (r Reply) Stream() *Stream {
	r.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
	r.Header().Set("X-Accel-Buffering", "no")
	s := &Stream{reply: r, control: http.NewResponseController(r.request.context.Response().Writer)}
	if !r.SkipGzip && r.mayCompress() {
		s.gzip = beginGzip(r)
	}
	_ = s.control.SetReadDeadline(time.Time{}) // A writer with no deadlines has none to lift.
	return s
}

// Event is ready to Send. It can be kept, and sent to many.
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

// Send writes an event at once. After an error the reader is gone.
func (s *Stream) Send(event *Event) error {
	s.limitWriting(time.Now().Add(writePatience))
	defer s.limitWriting(time.Time{}) // HTTP/2 would cut even a quiet stream at its deadline.
	_, err := s.reply.Write(s.encode(event))
	return errors.Join(err, s.control.Flush())
}

func (s *Stream) encode(event *Event) []byte {
	if s.gzip == nil {
		return event.framed
	}
	return s.gzip.next(event)
}

// End limits the wait for the reply's last bytes, which the server writes once the handler returns.
func (s *Stream) End() {
	s.limitWriting(time.Now().Add(writePatience))
	if s.gzip != nil {
		_, _ = s.reply.Write(s.gzip.trailer()) // The reader may have gone.
	}
}

func (s *Stream) limitWriting(deadline time.Time) {
	_ = s.control.SetWriteDeadline(deadline) // A writer with no deadlines has no use for one.
}
