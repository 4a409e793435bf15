package handlers_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

const longBridge = "UDDUDUUUDDUDUDDDUUDU"

// sink is the least that a handler can write to.
type sink struct {
	header http.Header
	status int
}

func (s *sink) Header() http.Header         { return s.header }
func (s *sink) WriteHeader(status int)      { s.status = status }
func (s *sink) Write(p []byte) (int, error) { return len(p), nil }

// midGame returns the page after 10 of 20 columns, and its cookie.
func midGame(b *testing.B) (*playtest.Page, string) {
	player := newPlayer(b, longBridge)
	player.Header.Set("HX-Request", "true")
	return begin(player, "20").Press(longBridge[:10]), "bridge_free=" + player.Cookies()["bridge_free"]
}

func serveOften(b *testing.B, request *http.Request, form string) {
	site, reply, body := playtest.Open(b, playtest.Config("U")), &sink{}, strings.NewReader("")
	request.Body = io.NopCloser(body)
	request.Header.Set("Accept-Language", "ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7")
	request.Header.Set("Accept-Encoding", "gzip")
	b.ReportAllocs()
	for b.Loop() {
		body.Reset(form)
		reply.header = http.Header{}
		if site.ServeHTTP(reply, request); reply.status != http.StatusOK {
			b.Fatalf("status %d", reply.status)
		}
	}
}

// BenchmarkMove is a whole move, from the router to the last byte, without net/http.
func BenchmarkMove(b *testing.B) {
	page, cookie := midGame(b)
	form := page.Fields("form", "move", longBridge[10:11]).Encode()
	request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(form))
	request.Header = http.Header{"Cookie": {cookie}, "Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	serveOften(b, request, form)
}

// BenchmarkPage is the same game as a whole, compressed page.
func BenchmarkPage(b *testing.B) {
	_, cookie := midGame(b)
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header.Set("Cookie", cookie)
	serveOften(b, request, "")
}

// BenchmarkGzipFragment is what compressing a move's reply would add, at the fastest level.
func BenchmarkGzipFragment(b *testing.B) {
	page, _ := midGame(b)
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	for b.Loop() {
		packed.Reset()
		writer.Reset(&packed)
		if _, err := io.WriteString(writer, page.HTML); err != nil || writer.Close() != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(page.HTML)), "plain-bytes")
	b.ReportMetric(float64(packed.Len()), "gzip-bytes")
}
