// Package handlers is the game's HTTP side: it reads a request, has the domain act,
// keeps the outcome in a cookie and hands the views a screen. Echo stays inside it.
package handlers

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/web"
	"bridge/handlers/settings"
)

// Config is everything that the game takes from outside.
type Config struct {
	settings.Settings
	Log       *slog.Logger
	Now       func() time.Time
	Generator domain.BridgeNumberGenerator // Draws the panels of a new bridge.
	Chance    rand.Source                  // Draws all else. Nil stands for the system's secure source.
}

// App is the whole game, as an http.Handler.
type App struct {
	http.Handler
	site *site
}

// site is what all requests share. It holds no solo game, so any copy can answer any request.
type site struct {
	Config
	features  features
	store     *cookies.Store
	chance    *rand.Rand
	languages *web.Languages
	rooms     *rooms.Hub
	dailies   dailies
	nicknames atomic.Uint32 // How many have been offered.
}

// Open returns the game, which the caller must Close. The config's settings must be checked.
func Open(config Config) (*App, error) {
	if len(config.Secrets) == 0 {
		return nil, errors.New("the settings hold no secret")
	}
	s := newSite(config)
	s.rooms = rooms.New(rooms.Config{Settings: s.Settings, Log: s.Log, Now: s.Now, Chance: s.chance})
	return &App{Handler: s.router(), site: s}, nil
}

// Close ends the rooms' streams and lets go of their broker.
func (a *App) Close() error {
	return a.site.rooms.Close()
}

// New is Open for a game that lasts as long as the program. It panics where Open fails.
func New(config Config) http.Handler {
	return mustOpen(config)
}

func mustOpen(config Config) *App {
	app, err := Open(config)
	if err != nil {
		panic(err)
	}
	return app
}

func newSite(config Config) *site {
	return &site{
		Config:    config,
		features:  allFeatures,
		store:     cookies.NewStore(cookies.Settings{Secrets: config.Secrets, Secure: config.HTTPS()}),
		chance:    newChance(config.Chance),
		languages: newLanguages(),
	}
}
