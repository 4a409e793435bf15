// Package playtest plays the game over HTTP as a browser without JavaScript would. Only tests use it.
package playtest

import (
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
)

// T is the part of testing.T that rapid.T also has.
type T interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

// Player is one browser, with its own cookies.
type Player struct {
	Client *http.Client
	Header http.Header // Sent with every request.
	Site   *url.URL

	t T
}

// plain asks for gzip only where a test sets Accept-Encoding, since compressing costs more than playing.
var plain = &http.Transport{DisableCompression: true}

// NewPlayer opens a fresh browser on site.
func NewPlayer(t T, site string) *Player {
	jar, _ := cookiejar.New(nil) // It has no error to give.
	p := &Player{Client: &http.Client{Jar: jar, Transport: plain}, Header: http.Header{}, t: t}
	address, err := url.Parse(site)
	p.must(err)
	p.Site = address
	return p
}

// Get opens a path, or a full link on the player's site.
func (p *Player) Get(path string) *Page {
	p.t.Helper()
	return p.Send(http.MethodGet, path, nil)
}

// Post sends a form.
func (p *Player) Post(path string, form url.Values) *Page {
	p.t.Helper()
	return p.Send(http.MethodPost, path, strings.NewReader(form.Encode()))
}

// Send makes any request, and follows its redirects.
func (p *Player) Send(method, path string, body io.Reader) *Page {
	p.t.Helper()
	request, err := http.NewRequest(method, p.Site.String()+strings.TrimPrefix(path, p.Site.String()), body)
	p.must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	maps.Copy(request.Header, p.Header)
	response, err := p.Client.Do(request)
	p.must(err)
	defer func() { p.must(response.Body.Close()) }()
	return p.read(response)
}

// Cookies returns what the browser holds, by name.
func (p *Player) Cookies() map[string]string {
	cookies := map[string]string{}
	for _, cookie := range p.Client.Jar.Cookies(p.Site) {
		cookies[cookie.Name] = cookie.Value
	}
	return cookies
}

// SetCookie puts a cookie in the browser.
func (p *Player) SetCookie(name, value string) {
	p.Client.Jar.SetCookies(p.Site, []*http.Cookie{{Name: name, Value: value, Path: "/"}})
}

func (p *Player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
