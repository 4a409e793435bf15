package handlers

import (
	"net/http"

	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/metrics"
	"bridge/handlers/internal/site"
)

// Metrics serves /metrics for Prometheus, and belongs on a port of its own. It has nothing unless MetricsAddr is set.
func (a *App) Metrics() http.Handler {
	return a.metrics
}

// measure costs a request nothing where no one will ask.
func measure(s *site.Site, hub *hub.Hub) http.Handler {
	if s.MetricsAddr == "" {
		return http.NotFoundHandler()
	}
	measured := metrics.New(hub)
	s.Observers = append(s.Observers, measured.Record)
	return measured.Handler()
}
