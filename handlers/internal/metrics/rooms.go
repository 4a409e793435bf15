package metrics

import (
	"io"

	"github.com/VictoriaMetrics/metrics"
)

// writeRooms asks the hub at each scrape, so the rooms keep no counts for it.
func (m *Metrics) writeRooms(w io.Writer) {
	census := m.hub.Census()
	metrics.WriteGaugeUint64(w, "bridge_rooms", uint64(census.Rooms))
	metrics.WriteGaugeUint64(w, "bridge_players", uint64(census.Players))
	metrics.WriteGaugeUint64(w, "bridge_streams", uint64(census.Streams))
}

func (m *Metrics) writeBroker(w io.Writer) {
	storage, err := m.hub.Storage()
	if err != nil {
		metrics.WriteGaugeUint64(w, "bridge_broker_up", 0)
		return
	}
	metrics.WriteGaugeUint64(w, "bridge_broker_up", 1)
	metrics.WriteGaugeFloat64(w, "bridge_broker_disk_bytes", storage.Used)
	metrics.WriteGaugeFloat64(w, "bridge_broker_disk_limit_bytes", storage.Limit)
}
