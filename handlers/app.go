// Package handlers is the game's HTTP side: it reads a request, has the domain act,
// keeps the outcome in a cookie and hands the views a screen. Echo stays inside it.
package handlers

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"time"

	"bridge/domain"
	"bridge/handlers/internal/lists"
	"bridge/handlers/internal/live"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/pages/help"
	"bridge/handlers/internal/pages/name"
	"bridge/handlers/internal/pages/records"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/solo/challenge"
	"bridge/handlers/internal/solo/fog"
	"bridge/handlers/internal/solo/free"
	"bridge/handlers/internal/solo/party"
	"bridge/handlers/internal/store"
	"bridge/handlers/settings"
)

// Config is everything that the game takes from outside.
type Config struct {
	settings.Settings
	Log       *slog.Logger
	Now       func() time.Time
	Generator domain.BridgeNumberGenerator // Draws the panels of a new bridge.
	Chance    rand.Source                  // Draws all else. Nil stands for a secure source.
}

// App is the whole game, as an http.Handler.
type App struct {
	http.Handler
	log     *slog.Logger
	rooms   *hub.Hub
	metrics http.Handler
}

// features is the whole site.
func features(hub *hub.Hub) []site.Feature {
	return []site.Feature{
		free.Feature, fog.Feature, challenge.Feature, party.Feature, live.Feature(hub),
		records.Feature, name.Feature, help.Feature, assets, {Sentences: lists.Sentences},
	}
}

// Open returns the game, which the caller must Close. The config's settings must be checked.
func Open(config Config) (*App, error) {
	if len(config.Secrets) == 0 {
		return nil, errors.New("the settings hold no secret")
	}
	s := &site.Site{Settings: config.Settings, Log: config.Log, Now: config.Now, Generator: config.Generator}
	s.Chance = site.NewChance(config.Chance)
	s.Store = store.NewStore(store.Settings{Secrets: s.Secrets, Secure: s.HTTPS()})
	hub := hub.New(hub.Config{Settings: s.Settings, Log: s.Log, Now: s.Now, Chance: s.Chance})
	s.Features, s.Reach = features(hub), live.Reach
	metrics := measure(s, hub)
	return &App{Handler: s.Router(), log: s.Log, rooms: hub, metrics: metrics}, nil
}

// Close ends the rooms' streams and lets go of their broker.
func (a *App) Close() error {
	return a.rooms.Close()
}
