package store

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"bridge/domain"
)

// BenchmarkCookie loads a game and saves it again, as each move does.
func BenchmarkCookie(b *testing.B) {
	cookie := New(Settings{Secrets: []string{strings.Repeat("s", 32)}}).Free
	match := domain.NewMatch(1, domain.NewBridgeMaker(domain.BridgeRandomNumberGenerator{}).MakeBridge(20))
	request, reply := httptest.NewRequest(http.MethodPost, "/", nil), httptest.NewRecorder()
	if err := cookie.Save(reply, request, match); err != nil {
		b.Fatal(err)
	}
	request.AddCookie(reply.Result().Cookies()[0])
	b.ReportAllocs()
	for b.Loop() {
		clear(reply.Header())
		loaded := cookie.Load(request)
		if err := cookie.Save(reply, request, loaded); err != nil || loaded.Game != match.Game {
			b.Fatalf("%+v, %v", loaded, err)
		}
	}
}
