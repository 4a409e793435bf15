//go:build e2e && unix

package process

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"runtime/debug"
	"sort"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"bridge/handlers/internal/e2e/playtest"
)

// Together they are too short for anyone to cross 20 columns.
const warmUp, measuredTime = 4 * time.Second, 15 * time.Second

// classLoad is one room under load: its players, and its presenter's big screen.
type classLoad struct {
	host   *phone
	phones []*phone

	mutex           sync.Mutex
	presses, frames []sighting
	replies         []float64 // In milliseconds.
}

// schoolLoad is every room, and what went over the wires while it was being measured.
type schoolLoad struct {
	b                        testing.TB
	classes                  []*classLoad
	wires, screenWires       []*wire
	dialled                  sync.Mutex
	warmUp, measuredTime     time.Duration
	failure                  error // The first press that went wrong.
	measuring                atomic.Bool
	replies, phones, screens traffic
}

func (l *schoolLoad) dial(s *server) (*wire, error) {
	w, err := connect(s.addr)
	l.dialled.Lock()
	defer l.dialled.Unlock()
	if err == nil {
		l.wires = append(l.wires, w)
	}
	return w, err
}

func (l *schoolLoad) connect(s *server) *wire {
	w, err := l.dial(s)
	must(l.b, err)
	return w
}

func (l *schoolLoad) hangUp() {
	for _, w := range l.wires {
		_ = w.Close()
	}
}

// seat opens rooms on the game and fills them.
func seat(b testing.TB, game *server, rooms, size int) *schoolLoad {
	l := &schoolLoad{b: b, warmUp: warmUp, measuredTime: measuredTime}
	for range rooms {
		host := playtest.NewPlayer(b, game.url)
		class := &classLoad{host: &phone{path: host.OpenRoom("present"), posts: l.connect(game)}}
		class.host.cookie = "bridge_seat=" + host.Cookies()["bridge_seat"]
		must(b, class.host.look()) // A connection that sends nothing is dropped.
		for range size {
			class.phones = append(class.phones, &phone{path: class.host.path})
		}
		l.classes = append(l.classes, class)
	}
	l.eachPhone(func(p *phone, number int) (err error) {
		if p.posts, err = l.dial(game); err == nil {
			_, _, err = p.exchange(url.Values{"name": {fmt.Sprint("학생 ", number)}}.Encode())
		}
		return err
	})
	return l
}

// eachPhone takes a few rooms at a time, and each room's phones in order.
func (l *schoolLoad) eachPhone(do func(p *phone, number int) error) {
	var rooms errgroup.Group
	rooms.SetLimit(5)
	for _, class := range l.classes {
		rooms.Go(func() (err error) {
			for i := 0; i < len(class.phones) && err == nil; i++ {
				err = do(class.phones[i], i)
			}
			return err
		})
	}
	must(l.b, rooms.Wait())
}

// twin makes the same connections to another server.
func (l *schoolLoad) twin(floor *server) *schoolLoad {
	twin := &schoolLoad{b: l.b, warmUp: l.warmUp, measuredTime: l.measuredTime}
	double := func(p *phone) *phone {
		return &phone{racer: p.racer, path: p.path, cookie: p.cookie, posts: twin.connect(floor)}
	}
	for _, class := range l.classes {
		other := &classLoad{host: double(class.host)}
		for _, p := range class.phones {
			other.phones = append(other.phones, double(p))
		}
		twin.classes = append(twin.classes, other)
	}
	return twin
}

func (l *schoolLoad) count(kind *traffic, size int) {
	if l.measuring.Load() {
		kind.add(size)
	}
}

func (l *schoolLoad) openStreams(s *server) {
	for _, class := range l.classes {
		screen := l.connect(s)
		l.screenWires = append(l.screenWires, screen)
		must(l.b, class.host.listen(screen, "?view=screen&brief=1", func(id uint64, size int) {
			l.count(&l.screens, size)
			class.note(&class.frames, sighting{id, time.Now()})
		}))
	}
	l.eachPhone(func(p *phone, _ int) error {
		stream, err := l.dial(s)
		if err != nil {
			return err
		}
		return p.listen(stream, "?brief=1", func(_ uint64, size int) { l.count(&l.phones, size) })
	})
}

func (c *classLoad) note(list *[]sighting, seen sighting) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if seen.version > 0 {
		*list = append(*list, seen)
	}
}

// startRaces spreads the starts over a second, as rooms are not in step. It returns with every phone on its first column.
func (l *schoolLoad) startRaces(length string) {
	began := time.Now()
	for i, class := range l.classes {
		time.Sleep(time.Until(began.Add(time.Second * time.Duration(i) / time.Duration(len(l.classes)))))
		must(l.b, class.host.look())
		_, _, err := class.host.exchange(class.host.form("start", "race") + "&length=" + length)
		must(l.b, err)
	}
	time.Sleep(3 * time.Second)
	l.eachPhone(func(p *phone, _ int) error {
		p.racer = racer{}
		return p.look()
	})
}

// press makes one and checks its reply, unless that is the floor's, which is always the same.
func (l *schoolLoad) press(class *classLoad, p *phone, checked bool) error {
	key, pressed, measured := p.key(), time.Now(), l.measuring.Load()
	_, page, err := p.exchange(p.post(key))
	after := readBoard(page)
	if measured {
		l.replies.add(len(page))
		class.note(&class.presses, sighting{after.version, pressed})
		class.mutex.Lock()
		class.replies = append(class.replies, time.Since(pressed).Seconds()*1000)
		class.mutex.Unlock()
	}
	if err != nil || !checked {
		return err
	}
	return p.saw(key, after)
}

// usage is what a server spent on a load.
type usage struct{ cores, megabytes, bytes, screenBytes float64 }

func received(wires []*wire) (sum float64) {
	for _, w := range wires {
		sum += float64(w.received.Load())
	}
	return sum
}

// play has everyone press once a second, each at a moment of their own.
func (l *schoolLoad) play(s *server, checked bool) usage {
	var done atomic.Bool
	var playing sync.WaitGroup
	moments := rand.New(rand.NewPCG(1, 2))
	for _, class := range l.classes {
		for _, p := range class.phones {
			next := time.Now().Add(time.Duration(moments.Int64N(int64(time.Second))))
			playing.Go(func() {
				for time.Sleep(time.Until(next)); !done.Load(); time.Sleep(time.Until(next)) {
					if next = next.Add(time.Second); p.racing() {
						if err := l.press(class, p, checked); err != nil && !done.Swap(true) {
							l.failure = err
						}
					}
				}
			})
		}
	}
	time.Sleep(l.warmUp)
	before, bytesBefore, screenBefore := s.cpuMicroseconds(l.b), received(l.wires), received(l.screenWires)
	l.measuring.Store(true)
	time.Sleep(l.measuredTime)
	l.measuring.Store(false)
	spent := usage{
		cores: (s.cpuMicroseconds(l.b) - before) / float64(l.measuredTime.Microseconds()), megabytes: s.megabytes(l.b, "VmHWM"),
		bytes: received(l.wires) - bytesBefore, screenBytes: received(l.screenWires) - screenBefore,
	}
	done.Store(true)
	playing.Wait()
	time.Sleep(250 * time.Millisecond) // The last presses reach the big screens.
	return spent
}

// delays are from each press until the big screen's stream had it, in milliseconds.
func (l *schoolLoad) delays() (delays []float64) {
	for _, class := range l.classes {
		class.mutex.Lock()
		for _, press := range class.presses {
			first := sort.Search(len(class.frames), func(i int) bool { return class.frames[i].version >= press.version })
			if first == len(class.frames) {
				l.failure = cmp.Or(l.failure, errors.New("a press never reached the big screen"))
				continue
			}
			delays = append(delays, class.frames[first].at.Sub(press.at).Seconds()*1000)
		}
		class.mutex.Unlock()
	}
	return delays
}

func (l *schoolLoad) replyTimes() (times []float64) {
	for _, class := range l.classes {
		times = append(times, class.replies...)
	}
	return times
}

// floorFor starts a bare server that sends as many replies and events as the game did, of their mean size.
func (l *schoolLoad) floorFor(players int) *server {
	sample := l.classes[0].phones[0]
	header, page, err := sample.exchange("")
	must(l.b, err)
	size := int(l.replies.bytes.Load() / l.replies.count.Load())
	header.Del("Date")
	header.Set("Content-Length", fmt.Sprint(size))
	reply := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	must(l.b, http.Header.Write(header, reply))
	reply.WriteString("\r\n" + string(bytes.Repeat(page, 2)[:size]))
	pace := func(kind string, sent *traffic, streams int) []string {
		return []string{
			fmt.Sprintf("-%s-every=%v", kind, measuredTime*time.Duration(streams)/time.Duration(sent.count.Load())),
			fmt.Sprintf("-%s-bytes=%d", kind, sent.bytes.Load()/sent.count.Load()),
		}
	}
	return startFloor(l.b, reply.Bytes(), nil, append(pace("phone", &l.phones, players), pace("screen", &l.screens, len(l.classes))...)...)
}

func (l *schoolLoad) pushedBytes() float64 {
	return float64(l.phones.bytes.Load() + l.screens.bytes.Load())
}

func measureRooms(b *testing.B, rooms, size int) map[string]float64 {
	game, players := start(b), rooms*size
	ours := seat(b, game, rooms, size)
	ours.openStreams(game)
	ours.startRaces("20")
	spent, delays := ours.play(game, true), ours.delays()
	must(b, ours.failure)
	floor := ours.floorFor(players)
	ours.hangUp()
	must(b, game.stop(syscall.SIGTERM))

	bare := ours.twin(floor)
	bare.openStreams(floor)
	least := bare.play(floor, false)
	must(b, bare.failure)
	bare.hangUp()
	_ = floor.stop(syscall.SIGKILL)

	playerSeconds := float64(players) * measuredTime.Seconds()
	return map[string]float64{
		"cores": spent.cores, "floor-cores": least.cores, "cpu-ratio": spent.cores / least.cores,
		"MB": spent.megabytes, "floor-MB": least.megabytes, "memory-ratio": spent.megabytes / least.megabytes,
		"to-screen-p50-ms": percentile(delays, 50), "to-screen-p99-ms": percentile(delays, 99),
		"reply-p99-ms":       percentile(ours.replyTimes(), 99),
		"floor-reply-p99-ms": percentile(bare.replyTimes(), 99), "posts/player/s": float64(ours.replies.count.Load()) / playerSeconds,
		"reply-B": float64(ours.replies.bytes.Load() / ours.replies.count.Load()), "pushed-B/player/s": ours.pushedBytes() / playerSeconds,
		"floor-pushed-B/player/s": bare.pushedBytes() / playerSeconds,
	}
}

// BenchmarkRooms has players race, on the game and then on the floor, three times over. It reports medians.
func BenchmarkRooms(b *testing.B) {
	build("floor", ".", "./testdata/floor")
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // The players' own pauses would count as the server's.
	var previous map[string]float64
	for _, school := range []struct{ rooms, size int }{{10, 30}, {100, 30}, {10, 300}} {
		b.Run(fmt.Sprintf("%dx%d", school.rooms, school.size), func(b *testing.B) {
			samples, medians := map[string][]float64{}, map[string]float64{"ns/op": 0}
			for range 3 {
				for unit, value := range measureRooms(b, school.rooms, school.size) {
					samples[unit] = append(samples[unit], value)
					medians[unit] = percentile(samples[unit], 50)
				}
			}
			if previous != nil && school.size == 300 {
				medians["cpu/small-rooms"] = medians["cores"] / previous["cores"]
				medians["pushed/small-rooms"] = medians["pushed-B/player/s"] / previous["pushed-B/player/s"]
			}
			for unit, median := range medians {
				b.ReportMetric(median, unit)
			}
			previous = medians
		})
	}
}
