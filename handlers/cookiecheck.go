package handlers

import (
	"net/http"
	"strings"
)

// cookieCheck marks the redirect after a browser's first accepted post. If the browser comes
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
func checkCookies(v *visit, t *table) error {
	if v.in.HasCookies() {
		return v.redirect(t.path)
	}
	page := v.page(t.screen(v))
	page.Error = v.text.Errors.NoCookies
	return v.render(http.StatusOK, page)
}
