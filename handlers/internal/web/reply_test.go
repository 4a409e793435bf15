package web

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

var page = strings.Repeat("<p>a page</p>", 1000)

func fetchPage(ctx context.Context, t *testing.T) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip")
	err := SkipAbandoned(func(c echo.Context) error {
		in := NewRequest(c)
		return NewReply(&in).HTML(http.StatusOK, templ.Raw(page))
	})(echo.New().NewContext(request, reply))
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestACompressedPageStatesItsLength(t *testing.T) {
	reply := fetchPage(t.Context(), t)
	if stated := reply.Header().Get("Content-Length"); stated != strconv.Itoa(reply.Body.Len()) || reply.Header().Get("Content-Encoding") != "gzip" {
		t.Fatalf("%d bytes came with %v", reply.Body.Len(), reply.Header())
	}
	unpacked, err := gzip.NewReader(reply.Body)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(unpacked); string(got) != page || err != nil {
		t.Errorf("got %d bytes and %v; want the page's %d", len(got), err, len(page))
	}
}

func TestAnAbandonedRequestIsNotDrawn(t *testing.T) {
	left, leave := context.WithCancel(t.Context())
	leave()
	if reply := fetchPage(left, t); reply.Code != statusAbandoned || reply.Body.Len() > 0 {
		t.Errorf("status %d, body %q; want %d and nothing", reply.Code, reply.Body, statusAbandoned)
	}
}
