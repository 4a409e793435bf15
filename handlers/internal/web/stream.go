package web

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"time"
)

// writePatience is how long one event may take to leave. A write waits only once the system's buffers
// are full, so that reader is far behind: it is dropped, and holds up no shutdown.
const writePatience = time.Second

// Source is where a stream's events come from. It must keep nothing of the request, which it may outlive.
type Source interface {
	// Next waits for an event. It returns nil at the end.
	Next() *Event
	// Close ends the wait. It may be called at any time, and more than once.
	Close()
}

// line is the way to a reader. What is written leaves at once.
type line interface {
	io.Writer
	SetWriteDeadline(time.Time) error
}

// stream is a reply of server-sent events.
type stream struct {
	source Source
	gzip   *gzipStream // Nil for plain events.
}

// Stream answers with events, in gzip unless the reply says SkipGzip, and closes the source after them.
func (r Reply) Stream(source Source) {
	s := &stream{source: source, gzip: r.beginEvents()}
	if r.request.raw.Method == http.MethodHead {
		source.Close()
		return
	}
	s.serve(r, http.NewResponseController(r.request.context.Response().Writer))
}

// serve takes the connection and returns at once, where the reply has one to itself, as over HTTP/1.
// An open request would hold 30 KB of buffers and stacks, which every garbage collection goes through.
func (s *stream) serve(r Reply, control *http.ResponseController) {
	if conn, _, err := control.Hijack(); err == nil {
		s.takeOver(conn)
		return
	}
	s.serveInPlace(r.request.raw.Context(), flushedReply{r, control})
}

func (r Reply) beginEvents() (gzip *gzipStream) {
	r.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
	r.Header().Set("X-Accel-Buffering", "no")
	r.Header().Set("Transfer-Encoding", "identity") // No chunks: it ends with its connection.
	if !r.SkipGzip && r.mayCompress() {
		r.Header().Set("Content-Encoding", "gzip")
		gzip = &gzipStream{previous: &Event{}, unsent: []byte(gzipHeader)}
	}
	r.WriteHeader(http.StatusOK)
	return gzip
}

func (s *stream) takeOver(conn net.Conn) {
	go func() {
		_, _ = conn.Read(make([]byte, 1)) // A reader has nothing more to say, so this waits for either side to close.
		s.source.Close()
	}()
	go func() {
		s.run(conn)
		_ = conn.Close() // There is no one to tell.
	}()
}

// serveInPlace lifts the server's own time limits, which are for short requests.
func (s *stream) serveInPlace(request context.Context, reply flushedReply) {
	defer context.AfterFunc(request, s.source.Close)()
	_ = reply.SetReadDeadline(time.Time{}) // A writer with no deadlines has none to lift.
	s.run(reply)
}

// run leaves a deadline set, for the last bytes that the server writes.
func (s *stream) run(to line) {
	defer s.source.Close()
	for event := s.source.Next(); event != nil && s.send(to, event) == nil; {
		event = s.source.Next()
	}
	limitWriting(to, time.Now().Add(writePatience))
	if s.gzip != nil {
		_, _ = to.Write(s.gzip.trailer()) // The reader may have gone.
	}
}

func (s *stream) send(to line, event *Event) error {
	limitWriting(to, time.Now().Add(writePatience))
	defer limitWriting(to, time.Time{}) // HTTP/2 would cut even a quiet stream at its deadline.
	_, err := to.Write(s.encode(event))
	return err
}

func (s *stream) encode(event *Event) []byte {
	if s.gzip == nil {
		return event.framed
	}
	return s.gzip.next(event)
}

func limitWriting(to line, deadline time.Time) {
	_ = to.SetWriteDeadline(deadline) // A writer with no deadlines has no use for one.
}

// flushedReply is a line through net/http.
type flushedReply struct {
	io.Writer
	*http.ResponseController
}

func (r flushedReply) Write(part []byte) (int, error) {
	written, err := r.Writer.Write(part)
	return written, cmp.Or(err, r.Flush())
}
