package web

import (
	"bytes"
	"context"
	"net"
	"net/http"
)

// WholeReplies lets each reply leave in one write, if the server's ConnContext is RememberConn.
// net/http alone writes the first 4 KB apart. Were the program killed just then, a proxy would pass
// on half a page, where it would have asked another replica had nothing come.
type WholeReplies struct{ net.Listener }

// halfCloser has the method that net/http looks for, to refuse an oversized request without a reset.
type halfCloser interface {
	net.Conn
	CloseWrite() error
}

type gatheringConn struct {
	halfCloser
	gathered *bytes.Buffer // Nil while writes go straight through.
}

// Accept returns the next connection.
func (l WholeReplies) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if socket, is := conn.(halfCloser); is {
		return &gatheringConn{halfCloser: socket}, err
	}
	return conn, err
}

func (c *gatheringConn) Write(part []byte) (int, error) {
	if c.gathered != nil {
		return c.gathered.Write(part)
	}
	return c.halfCloser.Write(part)
}

// release closes the connection after a failed write, of which net/http knows nothing.
func (c *gatheringConn) release(reply http.ResponseWriter) {
	_ = http.NewResponseController(reply).Flush() // A buffer takes every write.
	if _, err := c.gathered.WriteTo(c.halfCloser); err != nil {
		_ = c.Close()
	}
	buffers.Put(c.gathered)
	c.gathered = nil
}

type connKey struct{}

// RememberConn is an http.Server's ConnContext.
func RememberConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// writeWhole ignores a failed write: the browser has gone, and there is no one to tell.
func (r Reply) writeWhole(body []byte) {
	if conn, gathers := r.request.raw.Context().Value(connKey{}).(*gatheringConn); gathers {
		conn.gathered = borrowBuffer()
		defer conn.release(r.ResponseWriter)
	}
	_, _ = r.Write(body)
}
