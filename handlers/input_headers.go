package handlers

import (
	"regexp"
	"strconv"
	"strings"
)

// header takes a name in canonical form, which spares each of a move's dozen look-ups from checking it.
func (in *InputView) header(name string) string {
	if values := in.request.Header[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

// WantsFragment reports whether the script sent the request.
func (in *InputView) WantsFragment() bool {
	return in.header("Hx-Request") == "true"
}

// HasCookies reports whether the browser sent any cookie, readable or not.
func (in *InputView) HasCookies() bool {
	return in.header("Cookie") != ""
}

// AcceptLanguage returns that header, with its lines joined.
func (in *InputView) AcceptLanguage() string {
	return strings.Join(in.request.Header["Accept-Language"], ",")
}

// AcceptsGzip reports whether the reply may be compressed.
func (in *InputView) AcceptsGzip() bool {
	for offer := range strings.SplitSeq(in.header("Accept-Encoding"), ",") {
		coding, parameter, _ := strings.Cut(strings.ToLower(offer), ";")
		if strings.TrimSpace(coding) == "gzip" {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}

// Origin is the address that the player used. It only ever goes back to that player, in links.
func (in *InputView) Origin() string {
	if in.request.TLS != nil || in.header("X-Forwarded-Proto") == "https" {
		return "https://" + in.request.Host
	}
	return "http://" + in.request.Host
}

var gameReferrer = regexp.MustCompile(`^https?://[^/]+(/daily|/party|/c/[\w-]+)(\?|$)`)

// CameFrom returns the page of the game that the player has just left, or the free game's.
func (in *InputView) CameFrom() string {
	if found := gameReferrer.FindStringSubmatch(in.header("Referer")); found != nil {
		return found[1]
	}
	return "/"
}
