package web

import (
	"net/http"
	"strconv"
	"strings"
)

// WantsFragment reports whether the script sent the request.
func (r *Request) WantsFragment() bool {
	return r.raw.Header.Get("Hx-Request") == "true"
}

// HasCookies reports whether the browser sent any cookie, readable or not.
func (r *Request) HasCookies() bool {
	return r.raw.Header.Get("Cookie") != ""
}

// AcceptLanguage returns that header, with its lines joined.
func (r *Request) AcceptLanguage() string {
	return strings.Join(r.raw.Header.Values("Accept-Language"), ",")
}

// AcceptsGzip reports whether the reply may be compressed.
func (r *Request) AcceptsGzip() bool {
	for offer := range strings.SplitSeq(r.raw.Header.Get("Accept-Encoding"), ",") {
		coding, parameter, _ := strings.Cut(strings.ToLower(offer), ";")
		if strings.TrimSpace(coding) == "gzip" {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}

// Origin is the scheme and host that the browser used.
func (r *Request) Origin() string {
	if r.raw.TLS != nil || r.raw.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.raw.Host
	}
	return "http://" + r.raw.Host
}

// IsPageLoad reports a browser that is opening a page, as opposed to a program or a post.
func (r *Request) IsPageLoad() bool {
	return r.raw.Method == http.MethodGet && strings.HasPrefix(r.raw.Header.Get("Accept"), "text/html")
}

// Address returns the page that was asked for.
func (r *Request) Address() Address {
	return addressOf(r.raw.URL)
}

// Referrer returns the page that the browser has just left, if it says.
func (r *Request) Referrer() Address {
	return ParseAddress(r.raw.Referer())
}
