package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/views/text"
)

// visit is one request, with the app that serves it and the player's language.
type visit struct {
	*app
	w    *echo.Response
	r    *http.Request
	in   InputView
	text *text.Catalog
}

type handler func(*visit) error

func (a *app) adapt(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		return handle(a.newVisit(c))
	}
}

func (a *app) newVisit(c echo.Context) *visit {
	v := &visit{app: a, w: c.Response(), r: c.Request(), in: newInputView(c)}
	v.text = v.language()
	return v
}

func withForm(handle handler) handler {
	return func(v *visit) error {
		if err := v.in.readForm(); err != nil {
			return err
		}
		return handle(v)
	}
}

// site is the scheme and host that links to the game start with.
func (v *visit) site() string {
	if v.BaseURL != "" {
		return v.BaseURL
	}
	return v.in.Origin()
}
