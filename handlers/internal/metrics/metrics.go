// Package metrics tells Prometheus how the server is doing. No label holds a name, a code or an address.
package metrics

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"bridge/handlers/internal/rooms"
)

// Metrics are one site's.
type Metrics struct {
	registry           *prometheus.Registry
	requests, refusals *prometheus.CounterVec
	durations          *prometheus.HistogramVec
}

var (
	requests  = prometheus.CounterOpts{Name: "bridge_requests_total", Help: "Requests that have been answered."}
	refusals  = prometheus.CounterOpts{Name: "bridge_refusals_total", Help: "Requests that were refused, by the limit that they met."}
	durations = prometheus.HistogramOpts{
		Name: "bridge_request_duration_seconds", Help: "How long requests took. A stream counts when it ends.",
		Buckets: []float64{.001, .005, .025, .1, .25, 1, 5},
	}
)

// New counts a hub's rooms, and the requests that pass Record.
func New(hub *rooms.Hub) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(roomCollector{hub}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m.requests = promauto.With(m.registry).NewCounterVec(requests, []string{"route", "method", "status"})
	m.durations = promauto.With(m.registry).NewHistogramVec(durations, []string{"route", "method"})
	m.refusals = promauto.With(m.registry).NewCounterVec(refusals, []string{"limit"})
	for _, limit := range limits {
		m.refusals.WithLabelValues(limit) // From zero, so that the first refusal shows as a rise.
	}
	return m
}

// Handler serves /metrics, and nothing else.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return routes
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
	route, method := cmp.Or(c.Path(), other), cmp.Or(methods[c.Request().Method], other)
	m.requests.WithLabelValues(route, method, strconv.Itoa(c.Response().Status)).Inc()
	m.durations.WithLabelValues(route, method).Observe(time.Since(began).Seconds())
}
