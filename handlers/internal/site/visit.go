package site

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"bridge/handlers/internal/store"
	"bridge/handlers/internal/web"
	"bridge/views/page"
	"bridge/views/text"
)

// CookieCheck marks the redirect after a browser's first change. If the browser comes
// back with still no cookie, it refuses them. This way nothing is stored before a player acts.
const CookieCheck = "cookie-check"

// Visit is one request, with the site that serves it and the player's cookies and language.
type Visit struct {
	*Site
	Request *http.Request
	In      InputView
	Reply   web.Reply
	Jar     *store.Jar
	Text    *text.Catalog
}

func (s *Site) newVisit(c echo.Context) *Visit {
	v := &Visit{Site: s, Request: c.Request(), In: InputView{Request: web.NewRequest(c), features: s.Features}}
	v.Reply = web.NewReply(&v.In.Request)
	v.Jar = s.Store.Jar(c.Response(), v.Request)
	v.Text = v.language()
	return v
}

// Origin is the scheme and host that links to the game start with.
func (v *Visit) Origin() string {
	if v.BaseURL == "" && v.Reach != nil {
		return v.Reach(v)
	}
	return cmp.Or(v.BaseURL, v.In.Origin())
}

// Show answers with a screen and changes nothing. Only this refreshes cookies: a change has just
// sealed what it changed, and an asset's reply is cached for everyone.
func (v *Visit) Show(screen page.Screen) error {
	if err := v.Jar.Refresh(); err != nil {
		return err
	}
	return v.render(http.StatusOK, v.Page(screen))
}

// ShowChange answers a post that changed something: a plain form is redirected, so that a reload
// repeats nothing, and the script gets the screen at once.
func (v *Visit) ShowChange(path string, screen page.Screen) error {
	if v.In.WantsFragment() {
		v.Reply.ReplaceAddress(path)
		return v.render(http.StatusOK, v.Page(screen))
	}
	if bare, _, _ := strings.Cut(path, "?"); !v.In.HasCookies() {
		path = bare + "?" + CookieCheck + "=1"
	}
	return v.Reply.Redirect(path)
}

// CheckCookies answers an address with the CookieCheck mark. It takes that off, so that it does not end up in a shared link.
func (v *Visit) CheckCookies(path string, screen page.Screen) error {
	if v.In.HasCookies() {
		return v.Reply.Redirect(path)
	}
	shown := v.Page(screen)
	shown.Error = v.Text.Errors.NoCookies
	return v.render(http.StatusOK, shown)
}

// Page is a screen in the player's language.
func (v *Visit) Page(screen page.Screen) *page.Page {
	return &page.Page{Text: v.Text, Screen: screen, Site: v.Origin(), Path: v.Request.URL.EscapedPath()}
}

func (v *Visit) render(status int, shown *page.Page) error {
	v.rememberLanguage()
	if v.In.WantsFragment() {
		return v.renderFragment(status, shown)
	}
	if address, moved := v.addressAfterChoosingLanguage(); moved {
		return v.Reply.Redirect(address)
	}
	shown.Menu = v.Menu()
	return v.Reply.HTML(status, page.Document(shown))
}

func (v *Visit) renderFragment(status int, shown *page.Page) error {
	v.Reply.SkipGzip = v.In.SentPlay() // It fits in a few packets, and gzip would cost more than the whole press.
	if leadsBack(v.Request.URL.Path) {
		shown.Menu = v.Menu() // Such a page names the games in progress.
	}
	return v.Reply.HTML(status, page.Fragment(shown))
}
