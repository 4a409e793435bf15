package handlers

import (
	"net/http"
	"strings"

	"bridge/views"
)

// cookieCheck marks the redirect after a browser's first change. If the browser comes
// back with still no cookie, it refuses them. This way nothing is stored before a player acts.
const cookieCheck = "cookie-check"

func withCookieCheck(v *visit, path string) string {
	if v.in.HasCookies() {
		return path
	}
	page, _, _ := strings.Cut(path, "?")
	return page + "?" + cookieCheck + "=1"
}

// checkCookies takes the mark off again, so that it does not end up in a shared link.
func checkCookies(v *visit, path string, screen views.Screen) error {
	if v.in.HasCookies() {
		return v.reply.Redirect(path)
	}
	page := v.page(screen)
	page.Error = v.text.Errors.NoCookies
	return v.render(http.StatusOK, page)
}

// cookieWentMissing reports a form that can only have come with a cookie, posted without one.
// Where there is no set-up, the form for the first move comes before any cookie.
func cookieWentMissing(v *visit, g *gamePage) bool {
	ticket := v.in.Ticket()
	_, setUp := g.mode.(setupMode)
	return !v.in.HasCookies() && (ticket.Turn > 0 || ticket.Match != 0 && setUp)
}
