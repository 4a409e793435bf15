package handlers_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// BenchmarkFogMove is BenchmarkMove on today's fog bridge: the 11th of 20 columns, under three signs.
func BenchmarkFogMove(b *testing.B) {
	moveInFog(b, todaysFog, todaysPath)
}

// BenchmarkFogPracticeMove is the same on a bridge that no one else plays, whose view is drawn afresh.
func BenchmarkFogPracticeMove(b *testing.B) {
	moveInFog(b, "/fog/ot3birtm", "DDUDDDUUDUD")
}

func moveInFog(b *testing.B, page, path string) {
	player := newFogPlayer(b)
	form := player.dash(player.begin(page), path[:10]).Fields("form", "move", path[10:11]).Encode()
	request := httptest.NewRequest(http.MethodPost, page, strings.NewReader(form))
	request.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	for name, value := range player.Cookies() {
		if name != "bridge_fogs" { // BenchmarkMove sends no records either.
			request.AddCookie(&http.Cookie{Name: name, Value: value})
		}
	}
	serveOften(b, request, form)
}
