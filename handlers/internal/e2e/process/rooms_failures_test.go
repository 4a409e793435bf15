//go:build e2e && unix

package process

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// raceLength gives the race ten minutes.
const raceLength = 20

// pupil races through whatever happens to the servers.
type pupil struct {
	racer
	*playtest.Player
	name, path string
	presses    atomic.Int64 // That are known to have counted.
	across     atomic.Bool
}

// send returns status 0 where no reply came.
func (p *pupil) send(ctx context.Context, form string) (int, board) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, p.Site.String()+p.path, strings.NewReader(form))
	request.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	response, err := p.Client.Do(request)
	if err != nil {
		return 0, board{}
	}
	defer func() { _ = response.Body.Close() }()
	page, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, board{}
	}
	return response.StatusCode, readBoard(page)
}

// press sends the same form until it is answered. A 409 is right only for one that an unanswered try had already played.
func (p *pupil) press(ctx context.Context, key byte) error {
	for form, tries := p.post(key), 0; ctx.Err() == nil; tries++ {
		switch status, after := p.send(ctx, form); {
		case status == 200 || status == 409 && tries > 0:
			p.presses.Add(1)
			return p.saw(key, after)
		case status != 0 && status < 502:
			return fmt.Errorf("status %d for %c on %+v", status, key, p.board)
		}
		time.Sleep(100 * time.Millisecond)
	}
	return nil
}

// run slips on purpose past the third column, until it may finish.
func (p *pupil) run(ctx context.Context, finish *atomic.Bool) error {
	defer p.across.Store(true)
	for p.racing() && ctx.Err() == nil {
		key := p.key()
		if !finish.Load() {
			time.Sleep(400 * time.Millisecond)
			if key != 'R' && p.held >= 3 && p.held < len(p.known) {
				key = otherSide[key]
			}
		}
		if err := p.press(ctx, key); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}

// watchScreen keeps the latest push, and reconnects after 5 s of silence as the page's script does.
func watchScreen(ctx context.Context, viewer *playtest.Player, path string, latest *atomic.Pointer[playtest.Event]) {
	for ctx.Err() == nil {
		attempt, hangUp := context.WithCancel(ctx)
		silence := time.AfterFunc(5*time.Second, hangUp)
		events, err := viewer.Listen(attempt, path+"/events?view=screen")
		for err == nil {
			var event playtest.Event
			if event, err = events.Next(); err == nil && event.Name == "screen" {
				latest.Store(&event)
			}
			silence.Reset(5 * time.Second)
		}
		hangUp()
		time.Sleep(200 * time.Millisecond)
	}
}

// school is a race of sixty from one address, with big screens, behind the documented nginx.
type school struct {
	*cluster
	t       *testing.T
	nats    *natsCluster
	host    *playtest.Player
	path    string
	pupils  []*pupil
	screens [4]atomic.Pointer[playtest.Event]
	finish  atomic.Bool
	running sync.WaitGroup
}

func openSchool(t *testing.T) *school {
	s := &school{t: t, nats: startNATS(t)}
	s.cluster = startCluster(t, clusterSetup{env: s.nats.env()})
	for _, replica := range s.replicas {
		awaitRooms(t, playtest.NewPlayer(t, replica.url))
	}
	s.host = s.visitor(0)
	s.path = s.host.OpenRoom("present")
	for number := range 60 {
		p := &pupil{Player: s.visitor(number), name: fmt.Sprint("학생 ", number), path: s.path}
		p.Join(s.path, p.name)
		s.pupils = append(s.pupils, p)
	}
	return s
}

func (s *school) visitor(number int) *playtest.Player {
	return s.playerAt(s.t, net.IPv4(127, 0, 1, 1), number)
}

func (s *school) startRace() {
	ctx, stop := context.WithCancel(s.t.Context())
	var watching sync.WaitGroup
	s.t.Cleanup(func() { stop(); s.running.Wait(); watching.Wait() })
	for i := range s.screens {
		viewer := s.visitor(i)
		s.screens[i].Store(&playtest.Event{})
		watching.Go(func() { watchScreen(ctx, viewer, s.path, &s.screens[i]) })
	}
	s.host.Get(s.path).Act("start", "race", "length", strconv.Itoa(raceLength)).Expect(200)
	eventually(s.t, "the countdown", func() bool { return s.host.Get(s.path).Scene() == "big-race" })
	for _, p := range s.pupils {
		p.board = readBoard([]byte(p.Get(s.path).HTML))
		s.running.Go(func() {
			if err := p.run(ctx, &s.finish); err != nil {
				s.t.Error(err)
			}
		})
	}
}

// playOn waits until every pupil has played on, and every big screen has caught up with that.
func (s *school) playOn(after string) {
	s.t.Helper()
	began := time.Now()
	marks := make([]int64, len(s.pupils))
	for i, p := range s.pupils {
		marks[i] = p.presses.Load()
	}
	for i, p := range s.pupils {
		eventually(s.t, p.name+" after "+after, func() bool { return s.t.Failed() || p.across.Load() || p.presses.Load() >= marks[i]+2 })
	}
	s.t.Logf("after %s, everyone had pressed twice in %v", after, time.Since(began).Round(100*time.Millisecond))
	s.awaitScreens(after)
}

func (s *school) awaitScreens(after string) {
	s.t.Helper()
	version := readBoard([]byte(s.host.Get(s.path).HTML)).version
	for i := range s.screens {
		eventually(s.t, "a big screen after "+after, func() bool {
			shown, _ := strconv.ParseUint(s.screens[i].Load().ID, 10, 64)
			return s.t.Failed() || version > 0 && shown >= version
		})
	}
}

// resultsFrom asks one replica, past nginx.
func (s *school) resultsFrom(replica *server) string {
	direct := playtest.NewPlayer(s.t, replica.url)
	direct.SetCookie("bridge_seat", s.host.Cookies()["bridge_seat"])
	return direct.Get(s.path + "/results.csv").Expect(200).HTML
}

func TestSixtyPlayersRaceThroughEachFailureInTurn(t *testing.T) {
	s := openSchool(t)
	s.startRace()
	s.playOn("the start")

	must(t, s.replicas[0].stop(syscall.SIGTERM))
	s.playOn("a replica's SIGTERM")
	s.restart(t, 0)
	s.playOn("its restart")

	_ = s.replicas[1].stop(syscall.SIGKILL)
	s.playOn("a replica's SIGKILL")
	s.restart(t, 1)
	s.playOn("its restart")

	must(t, s.replicas[0].Process.Signal(syscall.SIGSTOP))
	s.playOn("a replica hung")
	must(t, s.replicas[0].Process.Signal(syscall.SIGCONT))
	s.playOn("it woke")

	_ = s.nats.leader(t).stop(syscall.SIGKILL)
	s.playOn("the leader's SIGKILL")

	s.finish.Store(true)
	s.running.Wait()
	s.awaitScreens("the race")
	results := s.resultsFrom(s.replicas[0])
	equal(t, "the other replica's CSV", s.resultsFrom(s.replicas[1]), results)
	s.expectAccounts(results)
}

// expectAccounts compares the CSV with what each pupil counted: a move lost or played twice would show in one of them.
func (s *school) expectAccounts(results string) {
	rows, err := csv.NewReader(strings.NewReader(results)).ReadAll()
	must(s.t, err)
	booked := map[string]string{}
	for _, row := range rows[1:] {
		booked[row[3]] = strings.Join(row[6:10], " ")
	}
	for _, p := range s.pupils {
		equal(s.t, p.name+"'s outcome, attempts, unlucky falls and slips", booked[p.name], fmt.Sprint("crossed ", 1+p.unlucky+p.slips, p.unlucky, p.slips))
	}
}

func TestWithAllOfNATSDownRoomsWaitAndTheRestPlays(t *testing.T) {
	brokers := startNATS(t)
	c := startCluster(t, clusterSetup{env: brokers.env()})
	host, guest := c.player(t, 0), c.player(t, 1)
	awaitRooms(t, host)
	path := host.OpenRoom("play")
	guest.Join(path, "손님")
	host.Join(path, "방장").Act("start", "survival").Expect(200).Act("move", "U").Expect(200)
	unpicked := guest.Get(path)

	for _, node := range brokers.nodes {
		_ = node.stop(syscall.SIGKILL)
	}
	for pastTheDeadline := time.Now().Add(11 * time.Second); time.Now().Before(pastTheDeadline); {
		unpicked.Act("move", "D").Expect(503, "[ERROR]")
		guest.Get("/room/12345678").Expect(503, "[ERROR]")
		guest.Get("/healthz").Expect(200)
		playChecked(t, guest)
	}
	for i := range brokers.nodes {
		brokers.startNode(t, i)
	}

	var picked *playtest.Page
	eventually(t, "the room", func() bool {
		picked = unpicked.Act("move", "D")
		return picked.Response.StatusCode != 503
	})
	picked.Expect(200, "1번째 칸", "1명 떨어졌어요")
	for _, replica := range c.replicas {
		must(t, replica.stop(syscall.SIGTERM))
		equal(t, "the password is in the log", strings.Contains(replica.log.String(), "PASSWORD"), false)
	}
}
