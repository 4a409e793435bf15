//go:build e2e && unix

package process

import (
	"flag"
	"fmt"
	"math"
	"runtime/debug"
	"syscall"
	"testing"
	"time"
)

var schoolSize = flag.Int("players", 3000, "how many players BenchmarkAgainstRelease starts with")

// timely is the p99 from a press to the big screen, in milliseconds, up to which players count as carried.
const timely = 250

// trial is what one program spent on one load. Bytes are as they came over the wire.
type trial struct {
	players                                              int
	cpuPerMove, bytesPerMove, screenRate, megabytes, p99 float64
}

func runTrial(b *testing.B, program string, rooms, size int) trial {
	game := startProgram(b, program)
	defer func() { _ = game.stop(syscall.SIGKILL) }()
	l := seat(b, game, rooms, size)
	defer l.hangUp()
	l.warmUp, l.measuredTime = time.Second, 5*time.Second
	for _, class := range l.classes {
		for _, p := range append(class.phones, class.host) {
			p.acceptsGzip = true
		}
	}
	l.openStreams(game)
	l.startRaces("20")
	spent, moves := l.play(game, true), float64(l.replies.count.Load())
	result := trial{
		players: rooms * size, megabytes: spent.megabytes, p99: math.Inf(1),
		cpuPerMove: spent.cores * float64(l.measuredTime.Microseconds()) / moves, bytesPerMove: spent.bytes / moves,
		screenRate: spent.screenBytes / float64(rooms) / l.measuredTime.Seconds(),
	}
	if delays := l.delays(); l.failure == nil {
		result.p99 = percentile(delays, 99)
	}
	fmt.Printf("%-7.7s %5d players: %4.0f µs a move, p99 %4.0f ms, failure: %v\n", program, result.players, result.cpuPerMove, result.p99, l.failure)
	return result
}

// carried searches up or down from a first trial, to within a fifth. It is 0 if no trial was timely.
func carried(b *testing.B, program string, first trial, size int) (players int) {
	latest := first
	for _, step := range []float64{1.5, 1.22, 0} {
		next := float64(latest.players) / step
		if latest.p99 < timely {
			players, next = latest.players, float64(latest.players)*step
		}
		if step > 0 {
			latest = runTrial(b, program, int(math.Round(next/float64(size))), size)
		}
	}
	return players
}

// BenchmarkAgainstRelease has players race on the release and on this build, and reports this one's figures and ratios.
// With -short it leaves out the search for how many players each carries.
func BenchmarkAgainstRelease(b *testing.B) {
	buildRelease(b, roomsRelease)
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // The players' own pauses would count as the server's.
	for _, size := range []int{30, 300} {
		rooms := *schoolSize / size
		b.Run(fmt.Sprintf("%dx%d", rooms, size), func(b *testing.B) {
			old, ours := runTrial(b, roomsRelease, rooms, size), runTrial(b, "bridge", rooms, size)
			report := func(unit string, ours, old float64) {
				b.ReportMetric(ours, unit)
				b.ReportMetric(ours/old, unit+"/release")
			}
			report("screen-B/s", ours.screenRate, old.screenRate)
			report("B/move", ours.bytesPerMove, old.bytesPerMove)
			report("µs/move", ours.cpuPerMove, old.cpuPerMove)
			report("MB", ours.megabytes, old.megabytes)
			report("p99-ms", ours.p99, old.p99)
			if !testing.Short() {
				report("carried", float64(carried(b, "bridge", ours, size)), float64(carried(b, roomsRelease, old, size)))
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
