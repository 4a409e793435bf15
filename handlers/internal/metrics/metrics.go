// Package metrics tells Prometheus how the server is doing. No label holds a name, a code or an address.
package metrics

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics" // Prometheus's own client would add 3 MB to the program.
	"github.com/labstack/echo/v4"

	"bridge/handlers/internal/live/hub"
)

// Metrics are one site's.
type Metrics struct {
	hub    *hub.Hub
	counts *metrics.Set
}

// durations are the bounds of the histogram's buckets, in seconds.
var durations = []float64{.001, .005, .025, .1, .25, 1, 5}

// New counts a hub's rooms, and the requests that pass Record.
func New(hub *hub.Hub) *Metrics {
	metrics.ExposeMetadata(true)
	m := &Metrics{hub: hub, counts: metrics.NewSet()}
	for _, limit := range limits {
		m.refusals(limit) // From zero, so that the first refusal shows as a rise.
	}
	return m
}

// Handler serves /metrics, and nothing else.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", m.scrape)
	return routes
}

func (m *Metrics) scrape(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	m.writeRooms(w)
	m.writeBroker(w)
	m.counts.WritePrometheus(w)
	metrics.WriteProcessMetrics(w)
	metrics.WriteFDMetrics(w)
}

// Record has an error answered at once, so that it knows the status.
func (m *Metrics) Record(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		defer m.count(c, time.Now())
		if err := next(c); err != nil {
			m.countRefusal(err)
			c.Error(err)
		}
		return nil
	}
}

// methods are those with a label of their own: a client can make up any number of others.
var methods = map[string]string{http.MethodGet: "GET", http.MethodHead: "HEAD", http.MethodPost: "POST"}

func (m *Metrics) count(c echo.Context, began time.Time) {
	labels := fmt.Sprintf("method=%q,route=%q", cmp.Or(methods[c.Request().Method], other), cmp.Or(c.Path(), other))
	m.counts.GetOrCreateCounter(fmt.Sprintf(`bridge_requests_total{%s,status="%d"}`, labels, c.Response().Status)).Inc()
	m.counts.GetOrCreatePrometheusHistogramExt("bridge_request_duration_seconds{"+labels+"}", durations).UpdateDuration(began)
}
