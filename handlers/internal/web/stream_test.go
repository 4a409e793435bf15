package web

import (
	"io"
	"net/http"
	"net/http/httptest"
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

func TestAStreamOutlivesTheServersTimeLimits(t *testing.T) {
	const limit = 200 * time.Millisecond
	router := echo.New()
	router.GET("/", func(c echo.Context) error {
		in := NewRequest(c)
		stream := NewReply(&in).Stream()
		defer stream.End()
		defer time.Sleep(writePatience + limit) // It ends long after its last event.
		select {
		case <-time.After(3 * limit):
			return stream.Send(NewEvent("late", []byte("x")))
		case <-c.Request().Context().Done():
			return nil
		}
	})
	server := httptest.NewUnstartedServer(router)
	server.Config.ReadTimeout, server.Config.WriteTimeout = limit, limit
	server.Start()
	defer server.Close()
	reply, err := http.Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = reply.Body.Close() }()
	if body, err := io.ReadAll(reply.Body); string(body) != "event: late\ndata: x\n\n" || err != nil {
		t.Errorf("got %q, %v; want the late event and a clean end", body, err)
	}
}
