package site

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/handlers/internal/web"
	"bridge/views/page"
	"bridge/views/text"
)

// ErrNoCookies refuses a form that needs a cookie, and came with none.
var ErrNoCookies = fault.New(fault.Conflict, "the browser sent no cookies")

// refusal is an error with the screen that asks the question again.
type refusal struct {
	error
	screen page.Screen
}

func (r refusal) Unwrap() error { return r.error }

// Refuse has an error shown on a screen, unless it has one already.
func Refuse(cause error, screen page.Screen) error {
	if _, hasScreen := errors.AsType[refusal](cause); hasScreen {
		return cause
	}
	return refusal{error: cause, screen: screen}
}

// Sentences words errors more exactly than their kinds do. One that is left out still gets its kind's status and sentence.
type Sentences map[error]func(*text.Catalog) string

// explainer is an error whose sentence depends on what it holds.
type explainer interface {
	error
	Explain(*text.Catalog) string
}

var commonSentences = Sentences{
	domain.ErrLength:  func(t *text.Catalog) string { return t.Errors.Length },
	domain.ErrMove:    func(t *text.Catalog) string { return t.Errors.Move },
	domain.ErrCommand: func(t *text.Catalog) string { return t.Errors.Command },
	ErrNoCookies:      func(t *text.Catalog) string { return t.Errors.NoCookies },
	web.ErrCrossSite:  func(t *text.Catalog) string { return t.Errors.CrossSite },
}

// problem is what a player is told about an error.
type problem struct {
	status   int
	sentence func(*text.Catalog) string
}

var byKind = [...]problem{
	fault.Internal:    {http.StatusInternalServerError, func(t *text.Catalog) string { return t.Errors.Internal }},
	fault.Malformed:   {http.StatusBadRequest, func(t *text.Catalog) string { return t.Errors.Malformed }},
	fault.TooLarge:    {http.StatusRequestEntityTooLarge, func(t *text.Catalog) string { return t.Errors.TooLarge }},
	fault.Invalid:     {http.StatusUnprocessableEntity, func(t *text.Catalog) string { return t.Errors.Invalid }},
	fault.Stale:       {http.StatusConflict, func(t *text.Catalog) string { return t.Errors.Stale }},
	fault.Conflict:    {http.StatusConflict, func(t *text.Catalog) string { return t.Errors.Refused }},
	fault.Forbidden:   {http.StatusForbidden, func(t *text.Catalog) string { return t.Errors.Refused }},
	fault.NotFound:    {http.StatusNotFound, func(t *text.Catalog) string { return t.Errors.NotFound }},
	fault.TooMany:     {http.StatusTooManyRequests, func(t *text.Catalog) string { return t.Room.Errors.TooFast }},
	fault.Unavailable: {http.StatusServiceUnavailable, func(t *text.Catalog) string { return t.Errors.Unreachable }},
}

func (s *Site) problemOf(err error) problem {
	switch {
	case errors.Is(err, echo.ErrNotFound):
		return byKind[fault.NotFound]
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return problem{http.StatusMethodNotAllowed, func(t *text.Catalog) string { return t.Errors.Method }}
	}
	return problem{byKind[fault.KindOf(err)].status, s.sentenceFor(err)}
}

func (s *Site) sentenceFor(err error) func(*text.Catalog) string {
	if detailed, ok := errors.AsType[explainer](err); ok {
		return detailed.Explain
	}
	for _, feature := range slices.Concat(s.Features, []Feature{{Sentences: commonSentences}}) {
		if sentence, ok := feature.Sentences[fault.Cause(err)]; ok {
			return sentence
		}
	}
	return byKind[fault.KindOf(err)].sentence
}

// replyToError is the one place that turns an error into a status and a message.
func (s *Site) replyToError(err error, c echo.Context) {
	found := s.problemOf(err)
	if found.status == http.StatusInternalServerError {
		s.Log.Error("request failed", "route", c.Path(), "error", err)
	}
	if errors.Is(err, web.ErrBusy) {
		s.newVisit(c).turnAway()
	}
	if !c.Response().Committed {
		s.newVisit(c).showProblem(found, err)
	}
}

// showProblem says no [ERROR] of a stale form, since the player did nothing wrong.
func (v *Visit) showProblem(found problem, cause error) {
	refused, _ := errors.AsType[refusal](Refuse(cause, page.Trouble{}))
	page := v.Page(refused.screen)
	page.Error = found.sentence(v.Text)
	if fault.KindOf(cause) == fault.Stale {
		page.Notice, page.Error = page.Error, ""
	}
	if err := v.render(found.status, page); err != nil {
		v.Log.Error("error page failed", "route", v.In.Route(), "error", err)
		v.Reply.WriteHeader(http.StatusInternalServerError)
	}
}
