package handlers

import (
	"log/slog"
	"net"
	"net/http"
	"time"

	"bridge/handlers/internal/web"
)

// Server serves the game. Its Shutdown ends the rooms' streams, which it would otherwise wait for.
func (a *App) Server() *http.Server {
	server := a.limitedServer()
	server.ConnContext = web.RememberConn
	server.RegisterOnShutdown(a.site.rooms.EndStreams)
	return server
}

// WholeReplies is the listener for Server to serve, so that no kill of the program leaves a player half a page.
func WholeReplies(listener net.Listener) net.Listener {
	return web.WholeReplies{Listener: listener}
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
