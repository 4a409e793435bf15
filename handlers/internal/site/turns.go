package site

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/handlers/internal/web"
)

// smallBody holds any move, with all that can queue up behind it, and is too small to be much work.
const smallBody = 1 << 10

// waiting is where a feature's requests take turns, so that none of them can starve a move.
// Every request does, but for a small post that is urgent.
type waiting struct {
	*Site
	pages, posts *web.Queue
	page         func(echo.Context) string // Which requests are one crowd.
	urgent       func(*InputView) bool
}

func (s *Site) waitingFor(f Feature, shared *web.Queue) waiting {
	if f.Urgent != nil {
		path := func(c echo.Context) string { return c.Request().URL.Path }
		return waiting{Site: s, pages: web.NewPageQueue(), posts: web.NewWorkQueue(), page: path, urgent: f.Urgent}
	}
	route := func(c echo.Context) string { return c.Request().Method + c.Path() }
	isMove := func(in *InputView) bool { return in.SentPlay() && !in.Sent(f.SetupFields...) }
	return waiting{Site: s, pages: shared, posts: shared, page: route, urgent: isMove}
}

// load is a middleware for pages.
func (w waiting) load(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := w.await(w.pages, c); err != nil {
			return err
		}
		return next(c)
	}
}

func (w waiting) post(route Route) echo.HandlerFunc {
	return func(c echo.Context) error {
		v := w.newVisit(c)
		v.In.TakeLists(route.Lists)
		if err := w.readForm(&v.In, c); err != nil {
			return err
		}
		return route.Post(v)
	}
}

// readForm has the body before it asks for a turn, so that a slow sender holds none.
func (w waiting) readForm(in *InputView, c echo.Context) error {
	body, err := in.ReadBody()
	if err != nil || len(body) <= smallBody && in.ReadForm(body) == nil && w.urgent(in) {
		return err
	}
	if err := w.await(w.posts, c); err != nil {
		return err
	}
	return in.ReadForm(body)
}

// await ends the turn as the reply begins: it covers an error's page too, and neither a stream nor a slow reader holds one.
func (w waiting) await(queue *web.Queue, c echo.Context) error {
	in := web.NewRequest(c)
	w.noteProxy(&in)
	end, err := queue.Await(c.Request().Context(), in.Client(w.TrustedProxies), w.page(c))
	if err == nil {
		c.Response().Before(end)
	}
	return err
}

func (s *Site) noteProxy(in *web.Request) {
	if in.Disbelieved(s.TrustedProxies) && !s.proxyNoted.Swap(true) {
		s.Log.Warn("X-Forwarded-For came from a peer that is not trusted; if that is your proxy, "+
			"name it in -trusted-proxies (BRIDGE_TRUSTED_PROXIES), or all its players share one address's limits", "peer", in.Peer())
	}
}

// turnAway draws nothing, since there is no time for pages. Refresh has a browser come back by itself,
// though not after a post, which would lose what was typed.
func (v *Visit) turnAway() {
	sentence := v.Text.Errors.Unreachable
	v.Reply.Header().Set("Retry-After", "2")
	if v.Request.Method != http.MethodPost {
		v.Reply.Header().Set("Refresh", "2")
		sentence = v.Text.Room.Errors.Busy
	}
	v.Reply.Send(http.StatusServiceUnavailable, "text/plain; charset=utf-8", []byte("[ERROR] "+sentence))
}
