package hosting

import (
	"os"
	"runtime/debug"
)

// TuneCollector spends some memory to save a move's CPU, unless the host has set GOGC.
// docs/performance.md has what it is worth.
func TuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(170)
	}
}
