package web

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"
)

func TestNoDataCanEndItsEvent(t *testing.T) {
	got := string(NewEvent("state", []byte("a\n\nevent: forged\r\nb\rc")).framed)
	if want := "event: state\ndata: a\ndata: event: forged\ndata: b\ndata: c\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// slowSource has an event after each of its waits but the last.
type slowSource struct {
	waits  []time.Duration
	closed context.Context
	close  context.CancelFunc
}

func (s *slowSource) Close() { s.close() }

func (s *slowSource) Next() *Event {
	wait := s.waits[0]
	s.waits = s.waits[1:]
	select {
	case <-time.After(wait):
	case <-s.closed.Done():
		return nil
	}
	if len(s.waits) == 0 {
		return nil
	}
	return NewEvent("late", []byte("x"))
}

const timeLimit = 200 * time.Millisecond

// overEachProtocol asks for a stream from a server with short time limits.
func overEachProtocol(t *testing.T, waits []time.Duration, check func(*testing.T, *http.Response, *slowSource)) {
	for _, protocol := range []string{"HTTP/1.1", "HTTP/2.0"} {
		t.Run(protocol, func(t *testing.T) {
			t.Parallel()
			source, router := &slowSource{waits: waits}, echo.New()
			source.closed, source.close = context.WithCancel(context.Background())
			router.GET("/", func(c echo.Context) error {
				in := NewRequest(c)
				NewReply(&in).Stream(source)
				return nil
			})
			server := httptest.NewUnstartedServer(router)
			server.Config.ReadTimeout, server.Config.WriteTimeout, server.EnableHTTP2 = timeLimit, timeLimit, protocol == "HTTP/2.0"
			server.StartTLS()
			defer server.Close()
			reply, err := server.Client().Get(server.URL)
			if err != nil || reply.Proto != protocol || !reply.Uncompressed {
				t.Fatalf("got %v, %v", reply, err)
			}
			defer func() { _ = reply.Body.Close() }()
			check(t, reply, source)
		})
	}
}

func TestAStreamOutlivesTheServersTimeLimits(t *testing.T) {
	overEachProtocol(t, []time.Duration{0, 3 * timeLimit, writePatience + timeLimit}, func(t *testing.T, reply *http.Response, _ *slowSource) {
		if body, err := io.ReadAll(reply.Body); string(body) != strings.Repeat("event: late\ndata: x\n\n", 2) || err != nil {
			t.Errorf("got %q, %v; want both events and a clean end", body, err)
		}
	})
}

func TestAReaderThatLeavesEndsASilentStream(t *testing.T) {
	overEachProtocol(t, []time.Duration{0, 20 * time.Second}, func(t *testing.T, reply *http.Response, source *slowSource) {
		_ = reply.Body.Close()
		select {
		case <-source.closed.Done():
		case <-time.After(10 * time.Second):
			t.Error("the source is still open")
		}
	})
}
