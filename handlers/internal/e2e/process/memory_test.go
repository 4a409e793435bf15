//go:build e2e && unix

package process

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// BenchmarkMemory has new players, 100 at a time, each load the page, start a game and make a move.
func BenchmarkMemory(b *testing.B) {
	const connections = 100
	game, transport, served := start(b), &http.Transport{MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections}, 0
	for _, players := range []int{10_000, 100_000} {
		var visiting sync.WaitGroup
		for range connections {
			visiting.Go(func() {
				for range (players - served) / connections {
					player := playtest.NewPlayer(b, game.url)
					player.Client.Transport = transport
					page := player.Get("/")
					player.Header.Set("HX-Request", "true")
					page.Submit("length", "20").Press("U")
				}
			})
		}
		visiting.Wait()
		served = players
		b.ReportMetric(game.megabytes(b, "VmRSS"), fmt.Sprintf("MB-after-%d", players))
	}
	b.ReportMetric(game.megabytes(b, "VmHWM"), "peak-MB")
	b.ReportMetric(0, "ns/op")
}
