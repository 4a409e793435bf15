package web

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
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
	if !r.SkipGzip {
		r.compress(html)
	}
	r.Send(status, htmlType, html.Bytes())
	return nil
}

// Only a bad option fails.
var withGzip, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.SetContentType(false))

// compress replaces a page with the form of it that the browser reads.
func (r Reply) compress(html *bytes.Buffer) {
	packed := borrowBuffer()
	defer buffers.Put(packed)
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = html.WriteTo(w) })
	withGzip(page).ServeHTTP(heldBack{packed, r.Header()}, r.request.raw)
	*html, *packed = *packed, *html
}

// heldBack keeps a body in a buffer, which takes every write, so that it can leave whole and with its length.
type heldBack struct {
	*bytes.Buffer
	header http.Header
}

func (h heldBack) Header() http.Header { return h.header }
func (heldBack) WriteHeader(int)       {}

// Encoded returns the form of a precompressed body that the browser can read, and sets the headers for it.
func (r Reply) Encoded(plain, gzipped []byte) []byte {
	if gzipped == nil || !r.mayCompress() {
		return plain
	}
	r.Header().Set("Content-Encoding", "gzip")
	return gzipped
}

func (r Reply) mayCompress() bool {
	r.Header().Set("Vary", "Accept-Encoding")
	return r.request.AcceptsGzip()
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
	if path != r.request.raw.RequestURI {
		r.ShowAddress(path)
	}
}

// ShowAddress is ReplaceAddress for a form that may be on another page than the one that it posts to.
func (r Reply) ShowAddress(path string) {
	if r.request.WantsFragment() {
		r.Header().Set("Hx-Replace-Url", path)
	}
}
