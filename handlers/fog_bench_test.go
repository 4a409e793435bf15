package handlers_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// BenchmarkFogMove is BenchmarkMove on the fog bridge: the 11th of 20 columns, under three signs.
func BenchmarkFogMove(b *testing.B) {
	player := newFogPlayer(b)
	form := player.dash(player.begin(todaysFog), todaysPath[:10]).Fields("form", "move", todaysPath[10:11]).Encode()
	request := httptest.NewRequest(http.MethodPost, todaysFog, strings.NewReader(form))
	cookie := "bridge_fog=" + player.Cookies()["bridge_fog"]
	request.Header = http.Header{"Cookie": {cookie}, "Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	serveOften(b, request, form)
}
