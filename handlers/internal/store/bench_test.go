package store

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/handlers/internal/store/format"
)

var gameCookie = Register("game", format.Match)

// BenchmarkCookie loads a game and saves it again, as each move does.
func BenchmarkCookie(b *testing.B) {
	store := NewStore(Settings{Secrets: []string{strings.Repeat("s", 32)}})
	match := domain.NewMatch(1, domain.NewBridgeMaker(domain.BridgeRandomNumberGenerator{}).MakeBridge(20))
	request, reply := httptest.NewRequest(http.MethodPost, "/", nil), httptest.NewRecorder()
	if err := gameCookie.Save(store.Jar(reply, request), match); err != nil {
		b.Fatal(err)
	}
	request.AddCookie(reply.Result().Cookies()[0])
	b.ReportAllocs()
	for b.Loop() {
		clear(reply.Header())
		jar := store.Jar(reply, request)
		loaded := gameCookie.Load(jar)
		if err := gameCookie.Save(jar, loaded); err != nil || loaded.Game != match.Game {
			b.Fatalf("%+v, %v", loaded, err)
		}
	}
}
