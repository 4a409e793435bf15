package web

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
)

const htmlType = "text/html; charset=utf-8"

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// Reply answers one request.
type Reply struct {
	http.ResponseWriter
	SkipGzip bool // Compressing it would cost more than it saves.
	request  *Request
}

// NewReply answers in the form that request asked for.
func NewReply(request *Request) Reply {
	return Reply{ResponseWriter: request.context.Response(), request: request}
}

// HTML draws into a buffer first, so that a failure can still become an error page. Drawing
// ignores the request's context: a browser that has left or timed out is no fault of the server's.
func (r Reply) HTML(status int, component templ.Component) error {
	html := borrowBuffer()
	defer buffers.Put(html)
	if err := component.Render(context.Background(), html); err != nil {
		return err
	}
	if !r.SkipGzip && r.mayCompress() {
		r.compressPage(html)
	}
	r.Send(status, htmlType, html.Bytes())
	return nil
}

// Send writes the whole reply.
func (r Reply) Send(status int, contentType string, body []byte) {
	r.Header().Set("Content-Type", contentType)
	r.Header().Set("Content-Length", strconv.Itoa(len(body)))
	r.WriteHeader(status)
	r.writeWhole(body)
}

// Redirect must be given a path of our own making, so that it cannot leave the site.
func (r Reply) Redirect(path string) error {
	r.Header().Set("Location", path)
	r.WriteHeader(http.StatusSeeOther)
	return nil
}

// ReplaceAddress has the script show path in the address bar, as a redirect would.
func (r Reply) ReplaceAddress(path string) {
	if r.request.WantsFragment() && path != r.request.raw.RequestURI {
		r.Header().Set("Hx-Replace-Url", path)
	}
}
