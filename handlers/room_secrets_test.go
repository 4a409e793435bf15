package handlers_test

import (
	"bytes"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"testing"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// everythingSeen is all that an onlooker, a player and the host are sent, less the room's code and its QR code.
func (c *classroom) everythingSeen(player *playtest.Player) string {
	var seen strings.Builder
	for _, browser := range []*playtest.Player{c.visitor(), player, c.host} {
		seen.WriteString(browser.Get(c.path).Find("main").Text() + browser.Get(c.path+"/screen").HTML + browser.Get(c.path).HTML)
		seen.WriteString(c.await(c.listen(browser, ""), "").Data + c.await(c.listen(browser, "?view=screen"), "").Data)
	}
	seen.WriteString(c.host.Get(c.path + "/results.csv").HTML)
	return strings.NewReplacer(c.code(), "", c.code()[:4]+" "+c.code()[4:], "").Replace(seen.String())
}

func withSeed(seed uint64) func(*handlers.Config) {
	return func(config *handlers.Config) { config.Chance = rand.NewPCG(seed, seed) }
}

// Two rooms have other bridges, identities and picks. What their browsers get must not differ by a byte.
func TestNothingSentDependsOnAPanelAPickOrAnIdentity(t *testing.T) {
	t.Parallel()
	for _, round := range []string{"race", "survival", "coffee"} {
		var seen []string
		for seed, pick := range []string{"U", "D"} {
			c := newClassroom(t, "present", withSeed(uint64(seed)), func(config *handlers.Config) { config.BaseURL = "http://bridge.example" })
			players := c.seat("가", "나", "다")
			c.hostDoes("start", round, "length", "20")
			c.wait(countdown)
			if round != "race" {
				players[1].Get(c.path).Act("move", pick).Expect(200)
			}
			seen = append(seen, c.everythingSeen(players[0]))
		}
		equalText(t, seen[0], seen[1])
	}
}

func equalText(t *testing.T, got, want string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("at byte %d, got %.200q, want %.200q", i, got[max(0, i-80):], want[max(0, i-80):])
		}
	}
	equal(t, len(got), len(want))
}

func TestTheBigScreenShowsHowFarARacerIsAndNotWhichWay(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다")
	c.race("20")
	_, first := players[0].Get(c.path).Cross()
	_, second := players[1].Get(c.path).Cross()
	differ(t, first, second)
	lanes := c.bigScreen().Find("[data-player] .run")
	one, _ := lanes.Eq(0).Html()
	other, _ := lanes.Eq(1).Html()
	equal(t, one, strings.Repeat("<b></b>", 20))
	equal(t, other, one)
}

type lockedBuffer struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (b *lockedBuffer) Write(line []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(line)
}

func (b *lockedBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}

func TestANameStaysTextAndOutOfTheLog(t *testing.T) {
	t.Parallel()
	var log lockedBuffer
	c := newClassroom(t, "present", func(config *handlers.Config) {
		config.Log, config.AccessLog = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})), true
	})
	names := []string{`<img src=x>`, `"><script>`, "=1+1", "＠SUM(A1)", "-Ann", `a,"b"`, "x\n\ndata: y"}
	players := c.seat(names...)
	equal(t, shown(c.bigScreen()), strings.Join(names[:6], ",")+",x data: y")
	seen := c.everythingSeen(players[0])
	c.race("3")
	for _, player := range players {
		player.Get(c.path).Cross()
	}
	seen += c.bigScreen().HTML + players[0].Get(c.path).HTML + c.await(c.listen(c.host, "?view=screen"), "podium").Data
	contains(t, seen, "&lt;img src=x&gt;")
	equal(t, regexp.MustCompile(`<[^>]*><(img|script)( src=x)?>`).FindString(c.bigScreen().HTML+players[1].Get(c.path).HTML), "")

	var exported []string
	for _, row := range c.results()[1:] {
		exported = append(exported, row[3])
	}
	equal(t, strings.Join(exported, "|"), `<img src=x>|"><script>|'=1+1|'＠SUM(A1)|'-Ann|a,"b"|x data: y`)
	contains(t, log.String(), "route=/room/:code")
	lacks(t, log.String(), "Ann", "SUM", c.code())
}
