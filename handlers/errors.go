package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/views"
	"bridge/views/text"
)

var (
	errStale     = errors.New("the form is of an earlier turn or game")
	errNoCookies = errors.New("the browser sent no cookies")
	errBadLink   = errors.New("the challenge link does not open")
	errBadCode   = errors.New("the record code does not open")
	errCrossSite = errors.New("the request came from another site")
	errMalformed = errors.New("the form is malformed")
	errTooLarge  = errors.New("the body is too large")
)

// refusal is an error with the screen that asks the question again.
type refusal struct {
	cause  error
	screen views.Screen
}

func (r refusal) Error() string { return r.cause.Error() }
func (r refusal) Unwrap() error { return r.cause }

// verdict is what a player is told about an error.
type verdict struct {
	cause   error
	status  int
	message func(*text.Errors) string
	notice  bool // The player did nothing wrong, so there is no [ERROR].
}

const (
	badInput = http.StatusUnprocessableEntity
	conflict = http.StatusConflict
)

var verdicts = []verdict{
	{cause: domain.ErrLength, status: badInput, message: func(t *text.Errors) string { return t.Length }},
	{cause: domain.ErrMove, status: badInput, message: func(t *text.Errors) string { return t.Move }},
	{cause: domain.ErrCommand, status: badInput, message: func(t *text.Errors) string { return t.Command }},
	{cause: domain.ErrTooFewPlayers, status: badInput, message: func(t *text.Errors) string { return t.TooFew }},
	{cause: domain.ErrTooManyPlayers, status: badInput, message: func(t *text.Errors) string { return t.TooMany }},
	{cause: domain.ErrNameTooLong, status: badInput, message: func(t *text.Errors) string { return t.LongName }},
	{cause: domain.ErrDuplicateName, status: badInput, message: func(t *text.Errors) string { return t.SameName }},
	{cause: errBadCode, status: badInput, message: func(t *text.Errors) string { return t.Code }},
	{cause: domain.ErrNotNow, status: conflict, message: func(t *text.Errors) string { return t.Stale }, notice: true},
	{cause: errStale, status: conflict, message: func(t *text.Errors) string { return t.Stale }, notice: true},
	{cause: errNoCookies, status: conflict, message: func(t *text.Errors) string { return t.NoCookies }},
	{cause: errBadLink, status: http.StatusNotFound, message: func(t *text.Errors) string { return t.Link }},
	{cause: errCrossSite, status: http.StatusForbidden, message: func(t *text.Errors) string { return t.CrossSite }},
	{cause: errMalformed, status: http.StatusBadRequest, message: func(t *text.Errors) string { return t.Malformed }},
	{cause: errTooLarge, status: http.StatusRequestEntityTooLarge, message: func(t *text.Errors) string { return t.TooLarge }},
	{cause: echo.ErrNotFound, status: http.StatusNotFound, message: func(t *text.Errors) string { return t.NotFound }},
	{cause: echo.ErrMethodNotAllowed, status: http.StatusMethodNotAllowed, message: func(t *text.Errors) string { return t.Method }},
}

var ourFault = verdict{status: http.StatusInternalServerError, message: func(t *text.Errors) string { return t.Internal }}

func judge(err error) verdict {
	for _, known := range verdicts {
		if errors.Is(err, known.cause) {
			return known
		}
	}
	return ourFault
}

// replyToError is the one place that turns an error into a status and a message.
func (a *app) replyToError(err error, c echo.Context) {
	v, found := a.newVisit(c), judge(err)
	if found.status == ourFault.status {
		a.Log.Error("request failed", "route", v.in.Route(), "error", err)
	}
	if err := v.render(found.status, v.errorPage(err, found)); err != nil {
		a.Log.Error("error page failed", "route", v.in.Route(), "error", err)
		v.w.WriteHeader(ourFault.status)
	}
}

func (v *visit) errorPage(err error, found verdict) *views.Page {
	page, message := v.page(screenOf(err)), found.message(&v.text.Errors)
	if found.notice {
		page.Notice = message
		return page
	}
	page.Error = message + culprit(err)
	return page
}

func screenOf(err error) views.Screen {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.screen
	}
	return views.Trouble{}
}

// culprit quotes the name that an error is about, cut short if it is too long.
func culprit(err error) string {
	fault, ok := errors.AsType[domain.NameError](err)
	if !ok {
		return ""
	}
	if name := []rune(fault.Name); len(name) > domain.MaxNameLength {
		return " “" + string(name[:domain.MaxNameLength]) + "…”"
	}
	return " “" + fault.Name + "”"
}
