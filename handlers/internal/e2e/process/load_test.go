//go:build e2e && unix

package process

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

const (
	rounds    = 15
	roundTime = "2s"
)

// recording is one move, the 11th of 20, by a player with records, and the game's reply to it.
type recording struct {
	path   string
	script string // A file that makes wrk send the move.
	reply  []byte
}

func scripted(b *testing.B, game *server) *playtest.Player {
	player := playtest.NewPlayer(b, game.url)
	player.Header = http.Header{
		"Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}, "Sec-Fetch-Site": {"same-origin"},
		"Accept-Language": {"ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7"},
	}
	return player
}

func recordMove(b *testing.B, game *server) recording {
	player := scripted(b, game)
	first := player.Get("/").Submit("length", "20")
	unplayed := player.Cookies()["bridge_free"]
	_, path := first.Cross()
	player.SetCookie("bridge_free", unplayed)
	return recordEleventh(b, player.Get("/"), path)
}

// recordFogMove is on a practice bridge, whose views no cache keeps.
func recordFogMove(b *testing.B, game *server) recording {
	player := scripted(b, game)
	player.Get("/").Submit("length", "3").Cross()
	return recordEleventh(b, player.Get("/fog/ot3birtm").Submit("begin", "1"), "DDUDDDUUDUD")
}

func recordEleventh(b *testing.B, page *playtest.Page, path string) recording {
	page = page.Press(path[:10])
	script := fmt.Sprintf("wrk.method = 'POST'\nwrk.body = %q\n", page.Fields("form", "move", path[10:11]).Encode())
	moved := page.Press(path[10:11]).Expect(200, "12번째 칸")
	for name, values := range moved.Response.Request.Header {
		script += fmt.Sprintf("wrk.headers[%q] = %q\n", name, values[0])
	}
	script += `done = function(run, latency) local e = run.errors
		print("measured", run.requests, run.duration, latency:percentile(99), e.connect + e.read + e.write + e.status + e.timeout) end`
	file := filepath.Join(b.TempDir(), "move.lua")
	must(b, os.WriteFile(file, []byte(script), 0o600))
	moved.Response.Header.Del("Date") // The floor makes its own, as the game does.
	moved.Response.Body = io.NopCloser(strings.NewReader(moved.HTML))
	reply, err := httputil.DumpResponse(moved.Response, true)
	must(b, err)
	return recording{path: moved.Response.Request.URL.Path, script: file, reply: reply}
}

// cpuMicroseconds is the user and system time so far. Linux counts it in hundredths of a second.
func (s *server) cpuMicroseconds(b testing.TB) float64 {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.Process.Pid))
	must(b, err)
	var user, system float64
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	must(b, err)
	return (user + system) * 10_000
}

// megabytes reads VmRSS, the resident memory, or VmHWM, its peak.
func (s *server) megabytes(b testing.TB, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	must(b, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(b, err)
	return kibibytes * 1024 / 1e6
}

type round struct{ cpu, perSecond, p99 float64 }

func (s *server) load(b *testing.B, move recording, connections int) round {
	before := s.cpuMicroseconds(b)
	output, err := exec.Command(playtest.Program(b, "wrk"), "-t1", fmt.Sprint("-c", connections), "-d"+roundTime, "-s", move.script, s.url+move.path).Output()
	must(b, err)
	var requests, microseconds, p99, failures float64
	_, measured, _ := strings.Cut(string(output), "measured")
	if _, err := fmt.Sscan(measured, &requests, &microseconds, &p99, &failures); err != nil || failures > 0 {
		b.Fatalf("%v: %s", err, output)
	}
	return round{cpu: (s.cpuMicroseconds(b) - before) / requests, perSecond: requests / microseconds * 1e6, p99: p99 / 1000}
}

// BenchmarkLoad alternates the game and the floor under wrk, and reports medians.
func BenchmarkLoad(b *testing.B) {
	build("floor", ".", "./testdata/floor")
	for _, c := range []struct{ threads, connections int }{{2, 100}, {2, 1000}, {1, 100}} {
		b.Run(fmt.Sprintf("threads=%d/connections=%d", c.threads, c.connections), func(b *testing.B) {
			threads := fmt.Sprint("GOMAXPROCS=", c.threads)
			game := start(b, threads)
			move := recordMove(b, game)
			floor, samples := startFloor(b, move.reply, []string{threads}), map[string][]float64{}
			for range rounds {
				ours, bare := game.load(b, move, c.connections), floor.load(b, move, c.connections)
				for unit, value := range map[string]float64{
					"cpu-ratio": ours.cpu / bare.cpu, "µs/move": ours.cpu, "floor-µs/move": bare.cpu,
					"moves/s": ours.perSecond, "floor-moves/s": bare.perSecond, "p99-ms": ours.p99, "floor-p99-ms": bare.p99,
				} {
					samples[unit] = append(samples[unit], value)
				}
			}
			for unit, values := range samples {
				b.ReportMetric(percentile(values, 50), unit)
			}
			b.ReportMetric(slices.Min(samples["cpu-ratio"]), "cpu-ratio-min")
			b.ReportMetric(slices.Max(samples["cpu-ratio"]), "cpu-ratio-max")
			b.ReportMetric(game.megabytes(b, "VmHWM"), "peak-MB")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkMoves alternates a free move and a fog move under wrk, and reports the median ratio.
func BenchmarkMoves(b *testing.B) {
	game := start(b)
	free, fog := recordMove(b, game), recordFogMove(b, game)
	var fogToFree []float64
	for range rounds / 2 {
		fogToFree = append(fogToFree, game.load(b, fog, 100).cpu/game.load(b, free, 100).cpu)
	}
	b.ReportMetric(percentile(fogToFree, 50), "fog/free")
	b.ReportMetric(0, "ns/op")
}

// startFloor starts a bare server that answers every post with reply.
func startFloor(b testing.TB, reply []byte, env []string, args ...string) *server {
	replay := command(b, "floor", env, args...)
	replay.Stdin = bytes.NewReader(reply)
	return launch(b, replay)
}

func percentile(values []float64, rank int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*rank/100]
}

// BenchmarkOverload times the visitor who comes after 5,000 connections have asked for compressed pages and left.
func BenchmarkOverload(b *testing.B) {
	s := start(b)
	must(b, exec.Command(playtest.Program(b, "wrk"), "-t1", "-c5000", "-d3s", "-H", "Accept-Encoding: gzip", s.url+"/").Run())
	asked := time.Now()
	playtest.NewPlayer(b, s.url).Get("/").Expect(200)
	b.ReportMetric(time.Since(asked).Seconds()*1000, "wait-ms")
	b.ReportMetric(0, "ns/op")
}
