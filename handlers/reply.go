package handlers

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"bridge/views"
)

const htmlType = "text/html; charset=utf-8"

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

func (v *visit) page(screen views.Screen) *views.Page {
	return &views.Page{Text: v.text, Screen: screen, Site: v.site(), Path: v.r.URL.EscapedPath()}
}

// show also reseals cookies, on a page view only: a post has just sealed what it changed, and
// an asset's reply is cached for everyone.
func (v *visit) show(screen views.Screen) error {
	if v.r.Method == http.MethodGet {
		if err := v.store.Reseal(v.w, v.r); err != nil {
			return err
		}
	}
	return v.render(http.StatusOK, v.page(screen))
}

// accepted answers a post that changed something: a plain form is redirected, so that a reload
// repeats nothing, and the script gets the screen at once.
func (v *visit) accepted(path string, screen func() views.Screen) error {
	if !v.in.WantsFragment() {
		return v.redirect(withCookieCheck(v, path))
	}
	v.setAddress(path)
	return v.show(screen())
}

// render draws into a buffer first, so that a failure can still become an error page.
// It ignores the request's context: a player who has left or timed out is no fault of the server's.
func (v *visit) render(status int, page *views.Page) error {
	html := borrowBuffer()
	defer buffers.Put(html)
	if err := v.frame(page).Render(context.Background(), html); err != nil {
		return err
	}
	v.rememberLanguage()
	v.sendHTML(status, html.Bytes())
	return nil
}

func (v *visit) frame(page *views.Page) templ.Component {
	if v.in.WantsFragment() {
		return views.Fragment(page)
	}
	return views.Document(page)
}

// send ignores a failed write: the player has gone, and there is no one to tell.
func (v *visit) send(status int, contentType string, body []byte) {
	v.w.Header().Set("Content-Type", contentType)
	v.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body)
}

// redirect is only ever given a path of our own making, so it cannot leave the site.
func (v *visit) redirect(path string) error {
	v.w.Header().Set("Location", path)
	v.w.WriteHeader(http.StatusSeeOther)
	return nil
}

// setAddress has the script show path in the address bar, as a redirect would.
func (v *visit) setAddress(path string) {
	if v.in.WantsFragment() && path != v.r.RequestURI {
		v.w.Header().Set("Hx-Replace-Url", path)
	}
}
