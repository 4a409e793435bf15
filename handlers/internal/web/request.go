// Package web is HTTP with no game in it: reading a request, writing a reply, and what every request passes first.
package web

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"bridge/domain/fault"
)

const (
	maxBody  = 16 << 10
	formType = "application/x-www-form-urlencoded"
)

// The reasons for which a request is refused before a handler reads it.
var (
	ErrCrossSite = fault.New(fault.Forbidden, "the request came from another site")
	ErrMalformed = fault.New(fault.Malformed, "the form is malformed")
	ErrTooLarge  = fault.New(fault.TooLarge, "the body is too large")
)

// Request is what a browser sent. Fields come from the body alone, so no link can act as a form.
type Request struct {
	context echo.Context
	raw     *http.Request
	form    url.Values
	upload  Upload
	lists   bool // Its route takes lists of people.
}

// NewRequest has no fields until ReadForm is called.
func NewRequest(c echo.Context) Request {
	return Request{context: c, raw: c.Request()}
}

// ReadBody waits for the body, which costs no CPU however slowly it comes.
func (r *Request) ReadBody() (string, error) {
	limit, tooLarge := r.limit()
	if r.raw.ContentLength > limit {
		return "", tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(r.context.Response().Writer, r.raw.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return "", tooLarge
	}
	return string(body), malformedIf(err != nil)
}

func malformedIf(so bool) error {
	if so {
		return ErrMalformed
	}
	return nil
}

// ReadForm finds the fields in the body. Only a form that holds a list may be large.
func (r *Request) ReadForm(body string) error {
	err := r.parse(body)
	if err == nil && len(body) > maxBody && !r.SentList() {
		return ErrTooLarge
	}
	return err
}

func (r *Request) parse(body string) (err error) {
	if boundary := r.boundary(); boundary != "" {
		return r.parseParts(multipart.NewReader(strings.NewReader(body), boundary))
	}
	if body != "" && !r.sentAsForm() {
		return ErrMalformed
	}
	r.form, err = parseForm(body)
	return err
}

func (r *Request) sentAsForm() bool {
	mediaType, _, _ := strings.Cut(r.raw.Header.Get("Content-Type"), ";")
	return strings.EqualFold(strings.TrimSpace(mediaType), formType)
}

// parseForm insists on UTF-8, because what was typed goes back into the page.
func parseForm(body string) (url.Values, error) {
	form, err := url.ParseQuery(body)
	decoded, _ := url.QueryUnescape(body)
	if err != nil || !utf8.ValidString(decoded) {
		return nil, ErrMalformed
	}
	return form, nil
}

// Typed returns a field as it was sent. A repeated field reads as a list, which no single value matches.
func (r *Request) Typed(field string) string {
	return strings.Join(r.form[field], ",")
}

// Repeated returns each value of a field that may be sent several times.
func (r *Request) Repeated(field string) []string {
	return r.form[field]
}

// Sent reports whether the form has any of the fields.
func (r *Request) Sent(fields ...string) bool {
	return slices.ContainsFunc(fields, r.form.Has)
}

// Query reads a parameter of the address. Malformed ones, as trackers add, are passed over.
func (r *Request) Query(name string) string {
	return strings.ToValidUTF8(r.context.QueryParam(name), "")
}

// PathPart reads a named part of the route.
func (r *Request) PathPart(name string) string {
	return r.context.Param(name)
}

// Route returns the pattern that the request matched. Unlike the path, it never holds a token.
func (r *Request) Route() string {
	return r.context.Path()
}
