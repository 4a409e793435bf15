package web

import (
	"net/url"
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

// ReferringPath returns the path of the page that the browser has just left, if it says.
func (r *Request) ReferringPath() string {
	referrer, err := url.Parse(r.raw.Referer())
	if err != nil {
		return ""
	}
	return referrer.EscapedPath()
}
