//go:build e2e && unix

package process

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/nats-io/nats.go"

	"bridge/handlers/internal/e2e/playtest"
)

// rollingUpgrade is the release that first had rooms and this binary, side by side on one broker.
type rollingUpgrade struct {
	t            *testing.T
	old, current *server
	env          []string
	js           nats.JetStreamContext
}

func startRollingUpgrade(t *testing.T) *rollingUpgrade {
	buildRelease(t, roomsRelease)
	build("nats-server", ".", "github.com/nats-io/nats-server/v2")
	addr := playtest.FreeAddr(t)
	host, port, _ := strings.Cut(addr, ":")
	broker := &server{Cmd: command(t, "nats-server", nil, "-js", "-sd", t.TempDir(), "-a", host, "-p", port)}
	must(t, broker.Start())
	t.Cleanup(func() { _ = broker.stop(syscall.SIGKILL) })
	eventually(t, "NATS", func() bool { return listening(addr) })
	conn, err := nats.Connect("nats://" + addr)
	must(t, err)
	t.Cleanup(conn.Close)
	u := &rollingUpgrade{t: t, env: []string{"BRIDGE_ROOMS=nats://" + addr, "BRIDGE_SECRET=" + playtest.Secret}}
	u.js, err = conn.JetStream()
	must(t, err)
	u.old, u.current = startProgram(t, roomsRelease, u.env...), start(t, u.env...)
	return u
}

// on sends a browser's next requests to a replica. Cookies ignore the port.
func on(s *server, player *playtest.Player) *playtest.Player {
	player.Site.Host = s.addr
	return player
}

func (u *rollingUpgrade) lastStored() uint64 {
	info, err := u.js.StreamInfo("BRIDGE_ROOMS")
	must(u.t, err)
	return info.State.LastSeq
}

func (u *rollingUpgrade) race(path string, host *playtest.Player, racers ...*playtest.Player) {
	host.Get(path).Act("start", "race", "length", "3").Expect(200)
	for _, racer := range racers {
		eventually(u.t, "the countdown", func() bool {
			return racer.Get(path).Has("[name=move]:not([disabled])") && racer.Get(path).Scene() == "crossing"
		})
		racer.Get(path).Cross()
	}
}

func TestAReleasedRoomGoesOnRacingAndStillOpensInItsRelease(t *testing.T) {
	u := startRollingUpgrade(t)
	host, a, b := playtest.NewPlayer(t, u.old.url), playtest.NewPlayer(t, u.old.url), playtest.NewPlayer(t, u.old.url)
	path := host.OpenRoom("present")
	a.Join(path, "가")
	b.Join(path, "나")
	u.race(path, host, a, b)
	results := func(s *server) string { return on(s, host).Get(path + "/results.csv").Expect(200).HTML }
	equal(t, "the results after the upgrade", results(u.current), results(u.old))

	lobby := on(u.current, host).Get(path)
	for _, field := range [][]string{{"start", "coffee", "stake", "x"}, {"names", "given"}, {"successor", "1"}, {"reseat", "1"}, {"show", "totals"}} {
		lobby.Act(field...).Expect(409, "[ERROR]")
	}
	lobby.Act("start", "fog").Expect(422, "[ERROR]")
	on(u.current, b).Get(path).Act("leave", "1").Expect(200)
	b.Join(path, "날쌘 홍시")
	u.race(path, host, b, a) // a is still on the release.
	upgraded := results(u.current)
	equal(t, "the rows", strings.Count(upgraded, ",crossed,"), 4)
	equal(t, "the results in the release that followed along", results(u.old), upgraded)

	rolledBack := startProgram(t, roomsRelease, u.env...) // It reads this binary's checkpoint.
	equal(t, "the results after a rollback", results(rolledBack), upgraded)
	u.race(path, host, on(rolledBack, a), on(rolledBack, b))
	equal(t, "the results after the next upgrade", results(start(t, u.env...)), results(rolledBack))
	must(t, u.old.stop(syscall.SIGTERM))
	equal(t, "the release skipped an event", strings.Contains(u.old.log.String(), "cannot read"), false)
}

func TestTheReleaseRefusesANewRoomAndWritesNothing(t *testing.T) {
	u := startRollingUpgrade(t)
	host, a := playtest.NewPlayer(t, u.current.url), playtest.NewPlayer(t, u.current.url)
	path := host.OpenRoom("present")
	lobby := a.Join(path, "가")
	refused := func(when string) {
		hosts, players, stored := on(u.current, host).Get(path), on(u.current, a).Get(path), u.lastStored()
		on(u.old, host).Get(path).Expect(404, "[ERROR]")
		host.Get(path + "/results.csv").Expect(404)
		host.Post(path, hosts.Ticket("start", "race", "length", "3")).Expect(404)
		host.Post(path, hosts.Ticket("leave", "1")).Expect(404)
		on(u.old, a).Post(path, players.Ticket("move", "U")).Expect(404)
		playtest.NewPlayer(t, u.old.url).Post(path, lobby.Ticket("name", "나")).Expect(404)
		equal(t, fmt.Sprint("the last thing stored, ", when), u.lastStored(), stored)
		on(u.current, host)
		on(u.current, a)
	}
	refused("in the lobby")
	u.race(path, host, a)
	refused("with a checkpoint")
	before := host.Get(path + "/results.csv").Expect(200).HTML
	equal(t, "the results in a new replica", on(start(t, u.env...), host).Get(path+"/results.csv").HTML, before)
}

func TestAnUnreadableEventGives503(t *testing.T) {
	u := startRollingUpgrade(t)
	host := playtest.NewPlayer(t, u.current.url)
	path := host.OpenRoom("play")
	lobby := host.Join(path, "가")
	stored, err := u.js.Publish("bridge.rooms.log."+strings.TrimPrefix(path, "/room/"), []byte("\x09of a later release"))
	must(t, err)
	host.Get(path).Expect(503, "[ERROR]")
	lobby.Act("start", "race", "length", "3").Expect(503, "[ERROR]")
	host.Get(path + "/results.csv").Expect(503)
	equal(t, "the last thing stored", u.lastStored(), stored.Sequence)
}
