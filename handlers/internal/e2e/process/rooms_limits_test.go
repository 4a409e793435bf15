//go:build e2e && linux

package process

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"bridge/handlers/internal/e2e/playtest"
)

var crowdSize = flag.Int("reloaders", 1000, "how many connections reload one room")

// seatIn fills a new room, and returns its presenter, its path and its players.
func seatIn(t *testing.T, s *server, count int) (host *playtest.Player, path string, players []*playtest.Player) {
	host = playtest.NewPlayer(t, s.url)
	path = host.OpenRoom("present")
	for number := range count {
		players = append(players, playtest.NewPlayer(t, s.url))
		players[number].Join(path, fmt.Sprint(strings.Repeat(`"`, 9), number))
	}
	return host, path, players
}

func TestAPauseOfTheProcessCostsNoPick(t *testing.T) {
	t.Parallel()
	s := start(t)
	host, path, players := seatIn(t, s, 10)
	host.Get(path).Act("start", "survival").Expect(200)
	var pages []*playtest.Page
	for _, player := range players {
		pages = append(pages, player.Get(path))
	}
	pages[0].Act("move", "U").Expect(200) // With no pick at all, the column would be played again anyway.
	must(t, s.Process.Signal(syscall.SIGSTOP))
	// Until the signal takes hold, it would accept a pick's connection and start the 5 s allowed for its headers.
	_, err := syscall.Wait4(s.Process.Pid, nil, syscall.WUNTRACED, nil)
	must(t, err)
	var picking sync.WaitGroup
	for _, page := range pages[1:] {
		picking.Go(func() { equal(t, "the status of a pick", page.Act("move", "U").Response.StatusCode, 200) })
	}
	time.Sleep(11 * time.Second)
	must(t, s.Process.Signal(syscall.SIGCONT))
	picking.Wait()
}

// unsent sums what the kernel holds to send on a server's connections, closed ones included.
func unsent(t *testing.T, s *server) (bytes int64) {
	table, err := os.ReadFile("/proc/net/tcp")
	must(t, err)
	port, _ := strconv.Atoi(s.addr[strings.LastIndex(s.addr, ":")+1:])
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); strings.HasSuffix(fields[1], fmt.Sprintf(":%04X", port)) {
			queued, _ := strconv.ParseInt(fields[4][:8], 16, 64)
			bytes += queued
		}
	}
	return bytes
}

func TestScreensThatStopReadingHoldLittleOfTheKernelAndThenNothing(t *testing.T) {
	const screens = 20
	s := start(t)
	host, path, _ := seatIn(t, s, 60)
	for range screens {
		dial(t, s, "GET "+path+"/events?view=screen HTTP/1.1\r\nHost: a\r\n\r\n")
	}
	lobby, locks, most := host.Get(path), 0, int64(0)
	eventually(t, "the screens to be dropped", func() bool {
		locks++
		lobby = lobby.Act("lock", []string{"on", "off"}[locks%2]).Expect(200)
		time.Sleep(100 * time.Millisecond)
		held := unsent(t, s)
		most = max(most, held)
		return most > screens*10_000 && held < 10_000
	})
	if t.Logf("%d bytes for each at most", most/screens); most/screens > 128<<10 {
		t.Error("want 128 KB at most")
	}
}

// reloaders ask for one page over and over, each on a connection of its own.
type reloaders struct{ served, turnedAway atomic.Int64 }

func reload(t *testing.T, s *server, path string, count int) *reloaders {
	r := &reloaders{}
	var asking sync.WaitGroup
	t.Cleanup(asking.Wait)
	for range count {
		over, err := connect(s.addr)
		must(t, err)
		t.Cleanup(func() { _ = over.Close() })
		asking.Go(func() {
			for r.ask(t, over, path) == nil {
				continue
			}
		})
	}
	return r
}

func (r *reloaders) ask(t *testing.T, over *wire, path string) error {
	_, _ = io.WriteString(over, "GET "+path+" HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n") // The read fails too.
	reply, err := http.ReadResponse(over.reader, nil)
	switch {
	case err != nil:
		return err
	case reply.StatusCode == 200:
		r.served.Add(1)
	case reply.StatusCode == 503 && reply.Header.Get("Retry-After") != "":
		r.turnedAway.Add(1)
	default:
		t.Errorf("a reload got %s, with Retry-After %q", reply.Status, reply.Header.Get("Retry-After"))
	}
	return reply.Body.Close()
}

func TestACrowdReloadingOneRoomFailsNoPressInAnother(t *testing.T) {
	s := start(t)
	_, crowded, _ := seatIn(t, s, 100)
	p := &pupil{Player: playtest.NewPlayer(t, s.url)}
	p.path = p.OpenRoom("play")
	p.Join(p.path, "지민").Act("start", "race", "length", "20").Expect(200)
	eventually(t, "the countdown", func() bool { return p.Get(p.path).Scene() == "crossing" })
	page := p.Get(p.path)
	p.Header.Set("HX-Request", "true")
	crowd := reload(t, s, crowded+"/screen", *crowdSize)
	var times []float64
	for range 20 {
		time.Sleep(150 * time.Millisecond)
		pressed := time.Now()
		page = step(page)
		times = append(times, time.Since(pressed).Seconds()*1000)
	}
	p.Get(p.path).Expect(200)
	t.Logf("the median press took %.0f ms; %d reloads were served, and %d turned away", percentile(times, 50), crowd.served.Load(), crowd.turnedAway.Load())
	equal(t, "reloads were served meanwhile", crowd.served.Load() > 0, true)
}

func TestAReplicaLowersTheStreamsCopiesOnlyWhenTold(t *testing.T) {
	cluster := startNATS(t)
	conn, err := nats.Connect(cluster.urls)
	must(t, err)
	defer conn.Close()
	js, err := conn.JetStream()
	must(t, err)
	for _, replica := range []struct {
		asked string
		want  int
	}{{"3", 3}, {"", 3}, {"1", 1}} {
		awaitRooms(t, playtest.NewPlayer(t, start(t, "BRIDGE_ROOMS="+cluster.urls, "BRIDGE_ROOMS_REPLICAS="+replica.asked).url))
		info, err := js.StreamInfo("BRIDGE_ROOMS")
		must(t, err)
		equal(t, fmt.Sprintf("the copies after a start with %q", replica.asked), info.Config.Replicas, replica.want)
	}
}

// startOnSmallDisk gives the program a 4 MB file system that only it has, and returns our way into that.
func startOnSmallDisk(t *testing.T) (s *server, disk string) {
	folder := t.TempDir()
	cmd := command(t, "bridge", []string{"BRIDGE_ADDR=127.0.0.1:0", "BRIDGE_ROOMS_DIR=" + folder, "PATH=" + os.Getenv("PATH")})
	cmd.Args = []string{"unshare", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=4m tmpfs "$1" && exec "$0"`, cmd.Path, folder}
	cmd.Path = playtest.Program(t, "unshare")
	s = launch(t, cmd)
	return s, fmt.Sprintf("/proc/%d/root%s", s.Process.Pid, folder)
}

func TestAFullDiskIsNamedAndRoomsRecoverOnceThereIsSpace(t *testing.T) {
	t.Parallel()
	s, disk := startOnSmallDisk(t)
	host, path, players := seatIn(t, s, 2)
	filler := filepath.Join(disk, "filler")
	equal(t, "the disk is full", errors.Is(os.WriteFile(filler, make([]byte, 8<<20), 0o600), syscall.ENOSPC), true)
	joined, reply := len(players), (*playtest.Page)(nil)
	for ; joined < 200; joined++ { // The file's last page still has some room.
		if reply = playtest.NewPlayer(t, s.url).Get(path).Submit("name", fmt.Sprint("p", joined)); reply.Response.StatusCode != 200 {
			break
		}
	}
	reply.Expect(503, "저장할 공간이 없습니다")
	host.Get("/room").SubmitForm("#open", "open", "play").Expect(503, "저장할 공간이 없습니다")

	must(t, os.Remove(filler))
	late := playtest.NewPlayer(t, s.url)
	eventually(t, "a join", func() bool { return late.Get(path).Submit("name", "지각").Response.StatusCode == 200 })
	host.Get(path).Expect(200, fmt.Sprint(joined+1, "명"))
	host.OpenRoom("play")
	must(t, s.stop(syscall.SIGTERM))
	equal(t, "the log names the cause", strings.Contains(s.log.String(), "no space left on device"), true)
}

func TestASchoolOnOneAddressJoinsInTenSeconds(t *testing.T) {
	s := start(t)
	host, path, _ := seatIn(t, s, 0)
	var joining sync.WaitGroup
	for number := range 300 {
		time.Sleep(10 * time.Second / 300)
		joining.Go(func() { playtest.NewPlayer(t, s.url).Join(path, fmt.Sprint("학생 ", number)) })
	}
	joining.Wait()
	host.Get(path).Expect(200, "300명")
}

// An event is a few hundred bytes, and the heartbeats after it would not fill a proxy's buffer in time.
func TestEachProxyPassesOnAGzipEventAtOnce(t *testing.T) {
	game := start(t)
	host, path, _ := seatIn(t, game, 2)
	for name, through := range map[string]proxy{
		"nginx": startNginx(t, playtest.FreeAddr(t), [2]string{game.addr, game.addr}),
		"Caddy": startCaddy(t, playtest.FreeAddr(t), game.addr),
	} {
		for protocol := range 2 {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
			defer cancel()
			viewer := through.player(t, protocol)
			viewer.SetCookie("bridge_seat", host.Cookies()["bridge_seat"]) // The room may be locked.
			events, err := viewer.Listen(ctx, path+"/events?view=screen")
			must(t, err)
			equal(t, name+" passed gzip on", events.Response.Uncompressed, true)
			_, err = events.NextChange()
			must(t, err)
			changed := host.Get(path).Act("lock", []string{"on", "off"}[protocol])
			event, err := events.NextChange()
			must(t, err)
			equal(t, name+": the pushed version", event.ID, changed.Mark("#live", "data-version"))
		}
	}
}

// A proxy ends a stream that is silent for long: nginx after a minute, and some balancers sooner.
func TestABriefStreamSpeaksThoughItsRacerNeverPauses(t *testing.T) {
	game := start(t)
	l := seat(t, game, 1, 1)
	defer l.hangUp()
	l.warmUp, l.measuredTime = 3*time.Second, 16*time.Second
	l.openStreams(game)
	l.startRaces("20")
	l.play(game, true)
	must(t, l.failure)
	if heard := l.phones.count.Load(); heard == 0 || heard > 3 {
		t.Errorf("the phone heard %d events in 16 s, want one or two", heard)
	}
}
