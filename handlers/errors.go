package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/handlers/internal/web"
	"bridge/views"
	"bridge/views/text"
)

var (
	errStale     = errors.New("the form is of an earlier turn or game")
	errNoCookies = errors.New("the browser sent no cookies")
)

// refusal is an error with the screen that asks the question again.
type refusal struct {
	cause  error
	screen views.Screen
}

func (r refusal) Error() string { return r.cause.Error() }
func (r refusal) Unwrap() error { return r.cause }

// problem is what a player is told about an error.
type problem struct {
	cause   error
	status  int
	message func(*text.Catalog, error) string
	notice  bool // The player did nothing wrong, so there is no [ERROR].
}

// says makes the message of a problem that is always put the same way.
func says(sentence func(*text.Errors) string) func(*text.Catalog, error) string {
	return func(t *text.Catalog, _ error) string { return sentence(&t.Errors) }
}

const (
	badInput = http.StatusUnprocessableEntity
	conflict = http.StatusConflict
)

// commonProblems belong to no one feature.
var commonProblems = []problem{
	{cause: domain.ErrLength, status: badInput, message: says(func(t *text.Errors) string { return t.Length })},
	{cause: domain.ErrMove, status: badInput, message: says(func(t *text.Errors) string { return t.Move })},
	{cause: domain.ErrCommand, status: badInput, message: says(func(t *text.Errors) string { return t.Command })},
	{cause: domain.ErrNotNow, status: conflict, message: says(func(t *text.Errors) string { return t.Stale }), notice: true},
	{cause: errStale, status: conflict, message: says(func(t *text.Errors) string { return t.Stale }), notice: true},
	{cause: errNoCookies, status: conflict, message: says(func(t *text.Errors) string { return t.NoCookies })},
	{cause: web.ErrCrossSite, status: http.StatusForbidden, message: says(func(t *text.Errors) string { return t.CrossSite })},
	{cause: web.ErrMalformed, status: http.StatusBadRequest, message: says(func(t *text.Errors) string { return t.Malformed })},
	{cause: web.ErrTooLarge, status: http.StatusRequestEntityTooLarge, message: says(func(t *text.Errors) string { return t.TooLarge })},
	{cause: echo.ErrNotFound, status: http.StatusNotFound, message: says(func(t *text.Errors) string { return t.NotFound })},
	{cause: echo.ErrMethodNotAllowed, status: http.StatusMethodNotAllowed, message: says(func(t *text.Errors) string { return t.Method })},
}

var ourFault = problem{status: http.StatusInternalServerError, message: says(func(t *text.Errors) string { return t.Internal })}

func (all features) problems() (known []problem) {
	for _, f := range all {
		known = append(known, f.problems...)
	}
	return append(known, commonProblems...)
}

func (all features) problemOf(err error) problem {
	for _, known := range all.problems() {
		if errors.Is(err, known.cause) {
			return known
		}
	}
	return ourFault
}

// replyToError is the one place that turns an error into a status and a message.
func (s *site) replyToError(err error, c echo.Context) {
	found := s.features.problemOf(err)
	if found.status == ourFault.status {
		s.Log.Error("request failed", "route", c.Path(), "error", err)
	}
	if !c.Response().Committed {
		s.newVisit(c).showProblem(found, err)
	}
}

func (v *visit) showProblem(found problem, cause error) {
	if err := v.render(found.status, v.errorPage(found, cause)); err != nil {
		v.Log.Error("error page failed", "route", v.in.Route(), "error", err)
		v.reply.WriteHeader(ourFault.status)
	}
}

func (v *visit) errorPage(found problem, cause error) *views.Page {
	page, message := v.page(screenOf(cause)), found.message(v.text, cause)
	if found.notice {
		page.Notice = message
		return page
	}
	page.Error = message
	return page
}

func screenOf(err error) views.Screen {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.screen
	}
	return views.Trouble{}
}
