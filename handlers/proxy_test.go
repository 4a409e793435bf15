package handlers_test

import (
	"strings"
	"testing"
)

func TestCookiesAreSecureBehindAnHTTPSProxyWithNoBaseURL(t *testing.T) {
	t.Parallel()
	for scheme, want := range map[string]bool{"https": true, "http": false} {
		player := newPlayer(t, "U")
		form := player.Get("/")
		stopAtRedirects(player)
		player.Header.Set("X-Forwarded-Proto", scheme)
		cookie := form.Submit("length", "3").Response.Header.Get("Set-Cookie")
		contains(t, cookie, "HttpOnly")
		equal(t, strings.Contains(cookie, "; Secure"), want)
	}
}
