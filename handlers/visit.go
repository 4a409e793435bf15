package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/web"
	"bridge/views"
	"bridge/views/text"
)

// visit is one request, with the site that serves it and the player's cookies and language.
type visit struct {
	*site
	request *http.Request
	in      InputView
	reply   web.Reply
	jar     *cookies.Jar
	text    *text.Catalog
}

type handler func(*visit) error

func (s *site) adapt(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		return handle(s.newVisit(c))
	}
}

func (s *site) newVisit(c echo.Context) *visit {
	v := &visit{site: s, request: c.Request(), in: InputView{Request: web.NewRequest(c), features: s.features}}
	v.reply = web.NewReply(&v.in.Request)
	v.jar = s.store.Jar(c.Response(), v.request)
	v.text = v.language()
	return v
}

func withForm(handle handler) handler {
	return func(v *visit) error {
		if err := v.in.ReadForm(); err != nil {
			return err
		}
		return handle(v)
	}
}

// origin is the scheme and host that links to the game start with.
func (v *visit) origin() string {
	if v.BaseURL != "" {
		return v.BaseURL
	}
	return v.in.Origin()
}

// show answers a page view. Only that reseals cookies: a post has just sealed what it changed,
// and an asset's reply is cached for everyone.
func (v *visit) show(screen views.Screen) error {
	if err := v.jar.Reseal(); err != nil {
		return err
	}
	return v.render(http.StatusOK, v.page(screen))
}

// showChange answers a post that changed something: a plain form is redirected, so that a reload
// repeats nothing, and the script gets the screen at once.
func (v *visit) showChange(path string, screen views.Screen) error {
	if !v.in.WantsFragment() {
		return v.reply.Redirect(withCookieCheck(v, path))
	}
	v.reply.ReplaceAddress(path)
	return v.render(http.StatusOK, v.page(screen))
}

func (v *visit) page(screen views.Screen) *views.Page {
	return &views.Page{Text: v.text, Screen: screen, Site: v.origin(), Path: v.request.URL.EscapedPath()}
}

func (v *visit) render(status int, page *views.Page) error {
	v.rememberLanguage()
	if v.in.WantsFragment() {
		return v.renderFragment(status, page)
	}
	if address, moved := v.addressAfterChoosingLanguage(); moved {
		return v.reply.Redirect(address)
	}
	page.Menu = v.menu()
	return v.reply.HTML(status, views.Document(page))
}

// renderFragment does not compress the answer to a press: that fits in a few packets, and
// compressing it would cost more than all the rest of its request.
func (v *visit) renderFragment(status int, page *views.Page) error {
	v.reply.Hurried = v.in.Sent("move", "command")
	return v.reply.HTML(status, views.Fragment(page))
}
