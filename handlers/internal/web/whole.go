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

// sendBuffer bounds what the kernel holds for a reader that has stopped. Linux doubles it, and alone would grow it to 4 MB.
const sendBuffer = 32 << 10

// socket is a TCP connection. net/http looks for CloseWrite, to refuse an oversized request without a reset.
type socket interface {
	net.Conn
	CloseWrite() error
	SetWriteBuffer(bytes int) error
	SetLinger(seconds int) error
}

type gatheringConn struct {
	socket
	gathered *bytes.Buffer // Nil while writes go straight through.
}

// Accept returns the next connection.
func (l WholeReplies) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, is := conn.(socket); is {
		_ = tcp.SetWriteBuffer(sendBuffer) // It fails only for a connection that is gone.
		return &gatheringConn{socket: tcp}, err
	}
	return conn, err
}

func (c *gatheringConn) Write(part []byte) (int, error) {
	if c.gathered != nil {
		return c.gathered.Write(part)
	}
	return c.send(part)
}

// send gives up on a reader that has stopped: after an ordinary close, the kernel would keep what is unsent for minutes.
func (c *gatheringConn) send(part []byte) (int, error) {
	sent, err := c.socket.Write(part)
	if err != nil {
		_ = c.SetLinger(0)
	}
	return sent, err
}

// release closes the connection after a failed write, of which net/http knows nothing.
func (c *gatheringConn) release(reply http.ResponseWriter) {
	_ = http.NewResponseController(reply).Flush() // A buffer takes every write.
	if _, err := c.send(c.gathered.Bytes()); err != nil {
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
