package handlers

import (
	"log/slog"
	"net/http"
	"time"
)

// NewServer puts the game behind limits on slow and oversized requests. Echo sets none of its own.
func NewServer(config Config) *http.Server {
	return &http.Server{
		Handler:           New(config),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      15 * time.Second,
		IdleTimeout:       2 * time.Minute, // Longer than a proxy's, so that the proxy closes first.
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelError),
	}
}
