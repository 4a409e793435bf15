//go:build e2e && unix

package process

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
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
	home := "HOME=" + t.TempDir()
	first, second := start(t, home), start(t, home)
	host := playtest.NewPlayer(t, first.url)
	path := host.OpenRoom("present")
	host.Site.Host = second.addr
	host.Get(path).Expect(404)
	must(t, second.stop(syscall.SIGTERM))
	for _, advice := range []string{"rooms run in memory", "set -rooms (BRIDGE_ROOMS) to the same NATS URLs"} {
		if !strings.Contains(second.log.String(), advice) {
			t.Errorf("want %q in the log: %s", advice, &second.log)
		}
	}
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
