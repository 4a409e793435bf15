package web

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/labstack/echo/v4"
)

// watchedListener counts the writes to its connections, and fails them when told to.
type watchedListener struct {
	net.Listener
	writes atomic.Int64
	broken atomic.Bool
}

type watchedConn struct {
	*net.TCPConn
	listener *watchedListener
}

func (l *watchedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return watchedConn{conn.(*net.TCPConn), l}, nil
}

func (c watchedConn) Write(part []byte) (int, error) {
	if c.listener.writes.Add(1); c.listener.broken.Load() {
		return 0, errors.New("timed out")
	}
	return c.TCPConn.Write(part)
}

// serveSizes answers /N with N bytes.
func serveSizes(t *testing.T) (*httptest.Server, *watchedListener) {
	router := echo.New()
	router.GET("/:size", func(c echo.Context) error {
		in := NewRequest(c)
		size, err := strconv.Atoi(in.PathPart("size"))
		NewReply(&in).Send(http.StatusOK, "text/plain", []byte(strings.Repeat("x", size)))
		return err
	})
	server := httptest.NewUnstartedServer(router)
	watched := &watchedListener{Listener: server.Listener}
	server.Listener, server.Config.ConnContext = WholeReplies{watched}, RememberConn
	server.Start()
	server.Client().Timeout = 20 * time.Second
	t.Cleanup(server.Close)
	return server, watched
}

func fetchSize(server *httptest.Server, size int) (int64, error) {
	reply, err := server.Client().Get(server.URL + "/" + strconv.Itoa(size))
	if err != nil {
		return 0, err
	}
	defer func() { _ = reply.Body.Close() }()
	return io.Copy(io.Discard, reply.Body)
}

func TestAReplyOfAnySizeLeavesInOneWrite(t *testing.T) {
	server, watched := serveSizes(t)
	for _, size := range []int{0, 1, 4000, 4096, 5000, 100_000, 2} {
		received, err := fetchSize(server, size)
		if writes := watched.writes.Swap(0); received != int64(size) || err != nil || writes != 1 {
			t.Errorf("got %d bytes in %d writes, and %v; want %d in one", received, writes, err, size)
		}
	}
}

func TestAFailedWriteEndsTheConnection(t *testing.T) {
	server, watched := serveSizes(t)
	watched.broken.Store(true)
	if _, err := fetchSize(server, 5000); !errors.Is(err, io.EOF) && !errors.As(err, new(*net.OpError)) {
		t.Errorf("got %v, want the connection's end or its reset", err)
	}
}
