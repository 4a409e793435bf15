//go:build e2e && unix

package process

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

func TestWithNoSettingsARaceSurvivesAKill(t *testing.T) {
	home := "HOME=" + t.TempDir()
	s := start(t, home)
	p := &pupil{Player: playtest.NewPlayer(t, s.url)}
	p.path = p.OpenRoom("play")
	p.Join(p.path, "지민").Act("start", "race", "length", "20").Expect(200)
	eventually(t, "the countdown", func() bool { return p.Get(p.path).Scene() == "crossing" })
	p.board = readBoard([]byte(p.Get(p.path).HTML))
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGKILL} {
		for range 5 {
			must(t, p.press(t.Context(), p.key()))
		}
		_ = s.stop(signal)
		s = start(t, home, "BRIDGE_ADDR="+s.addr)
		shown := readBoard([]byte(p.Get(p.path).HTML))
		shown.version = p.version
		equal(t, fmt.Sprint("the board after ", signal), shown, p.board)
	}
}

func TestTwoEmbeddedReplicasSayWhatToSet(t *testing.T) {
	secret := "BRIDGE_SECRET=" + playtest.Secret
	first, second := start(t, secret), start(t, secret)
	host := playtest.NewPlayer(t, first.url)
	path := host.OpenRoom("present")
	host.Site.Host = second.addr
	host.Get(path).Expect(404)
	must(t, second.stop(syscall.SIGTERM))
	says(t, second.log.String(), "set -rooms (BRIDGE_ROOMS) to the same NATS URLs")
}

func TestWithTheirFolderLockedRoomsWaitAndTheRestPlays(t *testing.T) {
	t.Parallel()
	home := "HOME=" + t.TempDir()
	first := start(t, home)
	host := playtest.NewPlayer(t, first.url)
	path, second := host.OpenRoom("present"), start(t, home)
	host.Site.Host = second.addr
	host.Get(path).Expect(503, "[ERROR]")
	host.Get("/room").SubmitForm("#open", "open", "play").Expect(503, "[ERROR]")
	host.Get("/").Submit("length", "3").Cross()
	must(t, first.stop(syscall.SIGTERM))
	host.Get(path).Expect(200)
	must(t, second.stop(syscall.SIGTERM))
	says(t, second.log.String(), "another program is using", "-rooms-dir")
}

func TestAShortStallAcrossADeadlineCostsNoPick(t *testing.T) {
	t.Parallel()
	s := start(t)
	host, path, players := seatIn(t, s, 20)
	host.Get(path).Act("start", "survival").Expect(200)
	began := time.Now()
	var pages []*playtest.Page
	for _, player := range players {
		pages = append(pages, player.Get(path))
	}
	pages[0].Act("move", "U").Expect(200) // With no pick at all, the column would be played again anyway.
	time.Sleep(time.Until(began.Add(9300 * time.Millisecond)))
	must(t, s.Process.Signal(syscall.SIGSTOP))
	var picking sync.WaitGroup
	for _, page := range pages[1:] {
		picking.Go(func() { equal(t, "the status of a pick", page.Act("move", "U").Response.StatusCode, 200) })
	}
	time.Sleep(1200 * time.Millisecond)
	must(t, s.Process.Signal(syscall.SIGCONT))
	picking.Wait()
}

// openStreams has onlookers take their first event and then stop reading.
func openStreams(t testing.TB, s *server, path string, count int) (streams []*playtest.Events) {
	for range count {
		_, reader := dial(t, s, "GET "+path+"/events?view=screen HTTP/1.1\r\nHost: a\r\n\r\n")
		response, err := http.ReadResponse(reader, nil) //nolint:bodyclose // dial closes the connection.
		must(t, err)
		events := playtest.ReadEvents(response)
		_, err = events.NextChange()
		must(t, err)
		streams = append(streams, events)
	}
	return streams
}

// Shutdown would otherwise wait out its 20 s, and say so.
func TestASignalEndsAThousandStreams(t *testing.T) {
	s := start(t)
	streams := openStreams(t, s, playtest.NewPlayer(t, s.url).OpenRoom("present"), 1000)
	signalled := time.Now()
	must(t, s.stop(syscall.SIGTERM))
	t.Logf("exited %v after SIGTERM", time.Since(signalled).Round(time.Millisecond))
	for _, events := range streams {
		must(t, events.Ended())
	}
	equal(t, "a request was cut off", strings.Contains(s.log.String(), "in flight"), false)
}

// dialNarrow keeps both sides' buffers small, so that they soon fill.
func dialNarrow(t *testing.T, s *server, request string) net.Conn {
	dialer := net.Dialer{Control: func(_, _ string, socket syscall.RawConn) error {
		return socket.Control(func(fd uintptr) {
			must(t, syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, 2048))
			must(t, syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, syscall.TCP_MAXSEG, 256))
		})
	}}
	conn, err := dialer.Dial("tcp", s.addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = io.WriteString(conn, request)
	must(t, err)
	return conn
}

func TestAReaderThatStopsReadingHoldsUpNeitherOthersNorTheExit(t *testing.T) {
	s := start(t)
	host := playtest.NewPlayer(t, s.url)
	path := host.OpenRoom("present")
	for number := range 32 {
		playtest.NewPlayer(t, s.url).Join(path, fmt.Sprint(strings.Repeat(`"`, 10), number))
	}
	stalled := dialNarrow(t, s, "GET "+path+"/events?view=screen HTTP/1.1\r\nHost: a\r\n\r\n")
	reading, lobby := openStreams(t, s, path, 1)[0], host.Get(path)
	for sent, lock := 0, 0; sent < 300_000; lock++ {
		lobby = lobby.Act("lock", []string{"on", "off"}[lock%2]).Expect(200)
		event, err := reading.NextChange()
		must(t, err)
		equal(t, "the pushed version", event.ID, lobby.Mark("#live", "data-version"))
		sent += event.Size
	}
	must(t, s.stop(syscall.SIGTERM))
	equal(t, "a request was cut off", strings.Contains(s.log.String(), "in flight"), false)
	must(t, stalled.SetDeadline(time.Now().Add(time.Minute)))
	if received, _ := io.Copy(io.Discard, stalled); received >= 300_000 {
		t.Errorf("the reader that stopped was sent all %d bytes, so it never held the server's write up", received)
	}
}
