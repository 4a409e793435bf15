package metrics

import (
	"github.com/prometheus/client_golang/prometheus"

	"bridge/handlers/internal/rooms"
)

var (
	openRooms   = prometheus.NewDesc("bridge_rooms", "Open rooms that this replica follows.", nil, nil)
	players     = prometheus.NewDesc("bridge_players", "Players seated in those rooms.", nil, nil)
	streams     = prometheus.NewDesc("bridge_streams", "Event streams open to phones and big screens.", nil, nil)
	brokerUp    = prometheus.NewDesc("bridge_broker_up", "1 if the rooms' broker answers, and 0 if it does not or rooms are off.", nil, nil)
	brokerUsed  = prometheus.NewDesc("bridge_broker_disk_bytes", "What the rooms take of the broker's disk.", nil, nil)
	brokerLimit = prometheus.NewDesc("bridge_broker_disk_limit_bytes", "What the rooms may take of it.", nil, nil)
)

// roomCollector asks the hub at each scrape, so the rooms keep no counts for it.
type roomCollector struct{ hub *rooms.Hub }

func (roomCollector) Describe(to chan<- *prometheus.Desc) {
	for _, metric := range []*prometheus.Desc{openRooms, players, streams, brokerUp, brokerUsed, brokerLimit} {
		to <- metric
	}
}

func (c roomCollector) Collect(to chan<- prometheus.Metric) {
	census := c.hub.Census()
	to <- gauge(openRooms, float64(census.Rooms))
	to <- gauge(players, float64(census.Players))
	to <- gauge(streams, float64(census.Streams))
	c.collectBroker(to)
}

func (c roomCollector) collectBroker(to chan<- prometheus.Metric) {
	storage, err := c.hub.Storage()
	if err != nil {
		to <- gauge(brokerUp, 0)
		return
	}
	to <- gauge(brokerUp, 1)
	to <- gauge(brokerUsed, storage.Used)
	to <- gauge(brokerLimit, storage.Limit)
}

func gauge(metric *prometheus.Desc, value float64) prometheus.Metric {
	return prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, value)
}
