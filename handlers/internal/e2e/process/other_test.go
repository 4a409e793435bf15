//go:build e2e && unix

package process

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"testing"
	"time"
)

var (
	otherPath  = flag.String("other", "", "the absolute path of another build of the game, for benchmarks to compare this one with")
	schoolSize = flag.Int("players", 3000, "how many players those benchmarks seat")
)

// useOther lists that build among the programs, as "other".
func useOther(b *testing.B) {
	if *otherPath == "" {
		b.Skip("name the build to compare with in -other")
	}
	_, err := os.Stat(*otherPath)
	must(b, err)
	link := filepath.Join(binaries, "other")
	must(b, os.Symlink(*otherPath, link))
	b.Cleanup(func() { must(b, os.Remove(link)) })
}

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
func carried(b *testing.B, size int) (players int) {
	latest := runTrial(b, "bridge", *schoolSize/size, size)
	for _, step := range []float64{1.5, 1.22, 0} {
		next := float64(latest.players) / step
		if latest.p99 < timely {
			players, next = latest.players, float64(latest.players)*step
		}
		if step > 0 {
			latest = runTrial(b, "bridge", int(math.Round(next/float64(size))), size)
		}
	}
	return players
}

// comparison holds, for each unit, this build's figures and their ratios to the other's of the same turn.
type comparison map[string][]float64

func (c comparison) add(unit string, ours, others float64) {
	c[unit], c[unit+"/other"] = append(c[unit], ours), append(c[unit+"/other"], ours/others)
}

// compare reports the medians of some turns, which are a third as many with -short.
func compare(b *testing.B, turns int, turn func(comparison)) {
	if testing.Short() {
		turns /= 3
	}
	figures := comparison{}
	for range turns {
		turn(figures)
	}
	for unit, values := range figures {
		b.ReportMetric(percentile(values, 50), unit)
	}
	b.ReportMetric(0, "ns/op")
}

func compareSolo(b *testing.B) {
	game, other := start(b), startProgram(b, "other")
	move, othersMove := recordMove(b, game), recordMove(b, other)
	compare(b, rounds, func(c comparison) {
		c.add("µs/move", game.load(b, move, 100).cpu, other.load(b, othersMove, 100).cpu)
	})
}

func compareRooms(b *testing.B, size int) {
	compare(b, 3, func(c comparison) {
		other, ours := runTrial(b, "other", *schoolSize/size, size), runTrial(b, "bridge", *schoolSize/size, size)
		equal(b, "a press failed, which spoils the figures", math.IsInf(other.p99+ours.p99, 1), false)
		c.add("µs/move", ours.cpuPerMove, other.cpuPerMove)
		c.add("MB", ours.megabytes, other.megabytes)
		c.add("B/move", ours.bytesPerMove, other.bytesPerMove)
		c.add("screen-B/s", ours.screenRate, other.screenRate)
		c.add("p99-ms", ours.p99, other.p99)
	})
}

// BenchmarkAgainstOther has this build and the other take turns, at solo moves and at races in many rooms.
// With -short it leaves out the rooms of 300, and takes about a minute.
func BenchmarkAgainstOther(b *testing.B) {
	useOther(b)
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // The players' own pauses would count as the server's.
	b.Run("solo", compareSolo)
	b.Run(fmt.Sprintf("%dx30", *schoolSize/30), func(b *testing.B) { compareRooms(b, 30) })
	if !testing.Short() {
		b.Run(fmt.Sprintf("%dx300", *schoolSize/300), func(b *testing.B) { compareRooms(b, 300) })
	}
}

// BenchmarkCarried searches for how many players this build carries, in small rooms and in large ones.
func BenchmarkCarried(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // The players' own pauses would count as the server's.
	for _, size := range []int{30, 300} {
		b.ReportMetric(float64(carried(b, size)), fmt.Sprint("players-in-", size, "s"))
	}
	b.ReportMetric(0, "ns/op")
}
