package handlers

import (
	"log/slog"
	"net/http"
	"time"
)

// Server serves the game. Its Shutdown ends the rooms' streams, which it would otherwise wait for.
func (a *App) Server() *http.Server {
	server := a.limitedServer()
	server.RegisterOnShutdown(a.site.rooms.EndStreams)
	return server
}

// limitedServer puts the game behind limits on slow and oversized requests. Echo sets none of its own.
func (a *App) limitedServer() *http.Server {
	return &http.Server{
		Handler:           a,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      15 * time.Second,
		IdleTimeout:       2 * time.Minute, // Longer than a proxy's, so that the proxy closes first.
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(a.site.Log.Handler(), slog.LevelError),
	}
}

// NewServer is Server for a game that lasts as long as the program. It panics where Open fails.
func NewServer(config Config) *http.Server {
	return mustOpen(config).Server()
}
