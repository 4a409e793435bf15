package hosting

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// TuneCollector spends memory on a small heap, and CPU on a large one, unless the host has set GOGC.
// docs/performance.md has what it is worth.
func TuneCollector() {
	if os.Getenv("GOGC") == "" {
		paceCollector(0)
	}
}

// paceCollector lets the heap grow by about 100 MB between collections: never more than fourfold,
// which is what a solo game's small heap gets, nor by less than a quarter.
// It runs again after each collection.
func paceCollector(percent int) {
	const headroom = 100 << 20
	scanned := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(scanned)
	next := int(min(max(100*headroom/(1+scanned[0].Value.Uint64()+scanned[1].Value.Uint64()), 25), 300))
	if next != percent {
		debug.SetGCPercent(next)
	}
	runtime.AddCleanup(new(*int), paceCollector, next)
}
