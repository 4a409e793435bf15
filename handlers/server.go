package handlers

import (
	"log/slog"
	"net"
	"net/http"
	"time"

	"bridge/handlers/internal/web"
)

// Server serves the game behind limits on slow and oversized requests, of which Echo sets none.
// Its Shutdown ends the rooms' streams, which it would otherwise wait for.
func (a *App) Server() *http.Server {
	server := &http.Server{
		Handler: a, ConnContext: web.RememberConn, MaxHeaderBytes: web.MaxHeaders,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 10 * time.Second, WriteTimeout: 15 * time.Second,
		IdleTimeout: 2 * time.Minute, // Longer than a proxy's, so that the proxy closes first.
		ErrorLog:    slog.NewLogLogger(a.log.Handler(), slog.LevelError),
	}
	server.RegisterOnShutdown(a.rooms.EndStreams)
	return server
}

// WholeReplies is the listener for Server to serve, so that no kill of the program leaves a player half a page.
func WholeReplies(listener net.Listener) net.Listener {
	return web.WholeReplies{Listener: listener}
}
