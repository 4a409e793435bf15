// Package handlers is the game's HTTP side: it reads a request, has the domain act,
// keeps the outcome in a cookie and hands the views a screen. Echo stays inside it.
package handlers

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/handlers/internal/store"
	"bridge/handlers/settings"
)

// Config is everything that the game takes from outside.
type Config struct {
	settings.Settings
	Log       *slog.Logger
	Now       func() time.Time
	Generator domain.BridgeNumberGenerator
}

// app holds no player's state, so any copy of it can answer any request.
type app struct {
	Config
	store     *store.Store
	maker     domain.BridgeMaker
	languages recentLanguages
}

// New returns the whole game. The config's settings must be checked and hold a secret.
func New(config Config) http.Handler {
	a := newApp(config)
	router := echo.New()
	router.HTTPErrorHandler = a.replyToError
	if config.AccessLog {
		router.Use(a.logAccess)
	}
	router.Use(recoverPanics, newGuard(config).protect)
	a.route(router)
	return router
}

func newApp(config Config) *app {
	return &app{
		Config: config,
		store:  store.New(store.Settings{Secrets: config.Secrets, Secure: config.HTTPS()}),
		maker:  domain.NewBridgeMaker(config.Generator),
	}
}
