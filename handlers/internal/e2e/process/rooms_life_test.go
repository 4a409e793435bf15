//go:build e2e && unix

package process

import (
	"net/http/httptest"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// raceToTheEnd has everyone cross, as fast as the server answers.
func (l *schoolLoad) raceToTheEnd(length string) {
	l.startRaces(length)
	for _, class := range l.classes {
		for _, p := range class.phones {
			for p.racing() {
				must(l.b, l.press(class, p, true))
			}
		}
	}
}

// BenchmarkRoomsNewReplica times a room's first page on replicas that have never seen it, after one race and after ten.
func BenchmarkRoomsNewReplica(b *testing.B) {
	env := append(startNATS(b).env(), "BRIDGE_SECRET="+playtest.Secret)
	game := start(b, env...)
	awaitRooms(b, playtest.NewPlayer(b, game.url))
	young, old := seat(b, game, 1, 300), seat(b, game, 1, 300)
	for range 10 {
		old.raceToTheEnd("5")
	}
	young.raceToTheEnd("5")
	times := map[*schoolLoad][]float64{}
	for range 9 {
		for _, l := range []*schoolLoad{young, old} {
			fresh := start(b, env...)
			visitor := playtest.NewPlayer(b, fresh.url)
			awaitRooms(b, visitor)
			asked := time.Now()
			visitor.Get(l.classes[0].host.path+"/screen").Expect(200, "300/300")
			times[l] = append(times[l], time.Since(asked).Seconds()*1000)
			must(b, fresh.stop(syscall.SIGTERM))
		}
	}
	b.ReportMetric(percentile(times[young], 50), "after-1-ms")
	b.ReportMetric(percentile(times[old], 50), "after-10-ms")
	b.ReportMetric(percentile(times[old], 50)/percentile(times[young], 50), "ratio")
	b.ReportMetric(0, "ns/op")
}

// settled is the goroutines and the live heap, once the broker has let go of its caches.
func settled() (goroutines, megabytes float64) {
	time.Sleep(15 * time.Second)
	runtime.GC()
	runtime.GC() // Pools are emptied by the second.
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(runtime.NumGoroutine()), float64(memory.HeapAlloc) / 1e6
}

// BenchmarkRoomsClosed runs the game in this process, to see what 3,000 players leave behind.
func BenchmarkRoomsClosed(b *testing.B) {
	config := playtest.Config("U")
	config.Now, config.RoomsDir = time.Now, b.TempDir()
	app, err := handlers.Open(config)
	must(b, err)
	site := httptest.NewServer(app)
	b.Cleanup(func() { must(b, app.Close()); site.Close() })
	game := &server{url: site.URL, addr: strings.TrimPrefix(site.URL, "http://")}
	playAndClose := func(rooms int) {
		l := seat(b, game, rooms, 30)
		l.openStreams(game)
		l.raceToTheEnd("5")
		for _, class := range l.classes {
			_, _, _ = class.host.exchange("leave=1") // A redirect.
			equal(b, "a closed room's page", class.host.look().Error(), `status 404 for ""`)
		}
		l.hangUp()
	}
	playAndClose(1) // It starts the broker.
	_, firstHeap := settled()
	playAndClose(100) // Go keeps the record of every goroutine that it has needed at once, for reuse.
	goroutines, heap := settled()
	playAndClose(100)
	goroutinesAfter, heapAfter := settled()
	for unit, value := range map[string]float64{
		"goroutines-before": goroutines, "goroutines-after": goroutinesAfter,
		"heap-MB-at-first": firstHeap, "heap-MB-before": heap, "heap-MB-after": heapAfter, "ns/op": 0,
	} {
		b.ReportMetric(value, unit)
	}
}
