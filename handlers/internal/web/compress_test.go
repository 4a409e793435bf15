package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

const page = "<p>a page</p>"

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

func TestAPageGoesUncompressedWhenNoCompressorComesFree(t *testing.T) {
	taken := []*gzip.Writer{<-compressors, <-compressors}
	busy := fetchPage(t.Context(), t)
	for _, compressor := range taken {
		compressors <- compressor
	}
	if encoding := busy.Header().Get("Content-Encoding"); encoding != "" || busy.Body.String() != page {
		t.Errorf("with none free: encoding %q, body %q; want the plain page", encoding, busy.Body)
	}
	if encoding := fetchPage(t.Context(), t).Header().Get("Content-Encoding"); encoding != "gzip" {
		t.Errorf("with one free: encoding %q, want gzip", encoding)
	}
}

func TestAnAbandonedRequestIsNotDrawn(t *testing.T) {
	left, leave := context.WithCancel(t.Context())
	leave()
	if reply := fetchPage(left, t); reply.Code != statusAbandoned || reply.Body.Len() > 0 {
		t.Errorf("status %d, body %q; want %d and nothing", reply.Code, reply.Body, statusAbandoned)
	}
}
