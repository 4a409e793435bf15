//go:build e2e && unix

package process

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// costly is a post that one client repeats.
type costly struct {
	name, path, form, cookies string
	status                    int // Of a post that did the work.
}

func costlyPosts(b *testing.B, game *server) []costly {
	player := playtest.NewPlayer(b, game.url)
	party := player.Get("/party/new").Fields("form", "length", "5")
	party.Del("players")
	player.Get("/").Submit("length", "3").Cross()
	code := player.Get("/stats").Read("#my-code")
	almost := code[:len(code)-4] + "AAAA "
	var cookies string
	for name, value := range player.Cookies() {
		cookies += name + "=" + value + "; "
	}
	importing := player.Get("/stats").Fields("#import")
	importing.Del("code")
	return []costly{
		{"party", "/party/new", party.Encode() + "&players=" + strings.Repeat("a,", 8100), cookies, 422},
		{"code", "/stats", importing.Encode() + "&code=" + strings.Repeat(almost, 16000/len(almost)), cookies, 422},
		{"begin", "/fog/ot3birtm", player.Get("/fog/ot3birtm").Fields("form", "begin", "1").Encode(), cookies, 200},
	}
}

// loop posts on 64 connections until it is stopped, and then leaves without waiting for a reply.
func (c costly) loop(b *testing.B, game *server) (stop func()) {
	staying, leave := context.WithCancel(b.Context())
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64, DisableCompression: true}}
	var loops sync.WaitGroup
	var worked atomic.Int64
	for range 64 {
		loops.Go(func() {
			for staying.Err() == nil {
				request, _ := http.NewRequestWithContext(staying, http.MethodPost, game.url+c.path, strings.NewReader(c.form))
				request.Header = http.Header{
					"Content-Type": {"application/x-www-form-urlencoded"}, "Hx-Request": {"true"}, "Accept-Encoding": {"gzip"}, "Cookie": {c.cookies},
				}
				if reply, err := client.Do(request); err == nil {
					_, _ = io.Copy(io.Discard, reply.Body)
					if _ = reply.Body.Close(); reply.StatusCode == c.status {
						worked.Add(1)
					}
				}
			}
		})
	}
	began := time.Now()
	return func() {
		leave()
		loops.Wait()
		client.CloseIdleConnections()
		equal(b, c.name+" was worked on", worked.Load() > 0, true)
		b.ReportMetric(float64(worked.Load())/time.Since(began).Seconds(), c.name+"/s")
	}
}

// medianMove has each racer of a room press a few times, in milliseconds.
func medianMove(b *testing.B, class *classLoad) float64 {
	var times []float64
	for range 3 {
		for _, p := range class.phones {
			time.Sleep(20 * time.Millisecond)
			key, pressed := p.key(), time.Now()
			_, page, err := p.exchange(p.post(key))
			times = append(times, time.Since(pressed).Seconds()*1000)
			must(b, err)
			must(b, p.saw(key, readBoard(page)))
		}
	}
	return percentile(times, 50)
}

// BenchmarkStarving times a racer's move while one client loops on a costly post, as a ratio to its quiet time,
// and the CPU that the server spends in the second after that client has left.
func BenchmarkStarving(b *testing.B) {
	for _, threads := range []int{2, 1} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			game := start(b, fmt.Sprint("GOMAXPROCS=", threads))
			posts, school := costlyPosts(b, game), seat(b, game, 1, 20)
			school.startRaces("20")
			quiet := medianMove(b, school.classes[0])
			for _, post := range posts {
				stop := post.loop(b, game)
				time.Sleep(500 * time.Millisecond)
				ratio := medianMove(b, school.classes[0]) / quiet
				stop()
				left := game.cpuMicroseconds(b)
				time.Sleep(time.Second)
				b.ReportMetric(ratio, post.name+"/quiet")
				b.ReportMetric((game.cpuMicroseconds(b)-left)/1000, post.name+"-after-ms")
				if ratio > 20 {
					b.Errorf("under %s, a move takes %.0f times its quiet %.2f ms", post.name, ratio, quiet)
				}
			}
			b.ReportMetric(quiet, "quiet-ms")
			b.ReportMetric(0, "ns/op")
			school.hangUp()
			must(b, game.stop(syscall.SIGTERM))
		})
	}
}
