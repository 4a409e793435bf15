package handlers_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// clock is a site's time, which a test moves.
type clock struct{ sinceNoon atomic.Int64 }

const (
	day            = 24 * time.Hour
	almostMidnight = 12*time.Hour - time.Minute
	midnight       = 12 * time.Hour
)

func (c *clock) set(sinceNoon time.Duration) { c.sinceNoon.Store(int64(sinceNoon)) }

func (c *clock) config() handlers.Config {
	config := playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(c.sinceNoon.Load())) }
	return config
}

func dailyBridge(t *testing.T, config handlers.Config) string {
	_, path := playtest.NewPlayer(t, serve(t, config)).Get("/daily").Cross()
	return path
}

func wrong(key byte) string {
	return map[byte]string{'U': "D", 'D': "U"}[key]
}

func TestTheDailyBridgeFollowsTheSecretAndTheDate(t *testing.T) {
	t.Parallel()
	var now clock
	today := dailyBridge(t, now.config())
	equal(t, len(today), 10)
	otherSecret, otherZone := now.config(), now.config()
	otherSecret.Secrets, otherZone.Zone = []string{strings.Repeat("x", 32)}, time.UTC
	differ(t, dailyBridge(t, otherSecret), today)
	now.set(midnight - time.Nanosecond)
	equal(t, dailyBridge(t, now.config()), today)
	now.set(midnight)
	differ(t, dailyBridge(t, now.config()), today)
	equal(t, dailyBridge(t, otherZone), today)
}

func TestOneDailyGameADay(t *testing.T) {
	t.Parallel()
	var now clock
	player := playtest.NewPlayer(t, serve(t, now.config()))
	fresh := player.Get("/daily").Expect(200, askMove, "오늘의 다리 #359 어려움 12월 25일")
	equal(t, len(player.Cookies()), 0)
	fresh.Cross()
	now.set(90 * time.Second)
	player.Get("/daily").Expect(200, success, "다음 다리까지 11시간 59분")
	fresh.Submit("move", "U").Expect(409, success)
	player.Get("/daily?day=2026-12-26").Expect(200, success)
	now.set(midnight)
	player.Get("/daily").Expect(200, askMove, "12월 26일")
}

func TestAGameBegunBeforeMidnightCanBeFinished(t *testing.T) {
	t.Parallel()
	var now clock
	path, player := dailyBridge(t, now.config()), playtest.NewPlayer(t, serve(t, now.config()))
	now.set(almostMidnight)
	page := player.Get("/daily").Press(path[:9])
	now.set(midnight)
	player.Get("/daily").Expect(200, "9 / 10칸", "새 다리가 열렸어요")
	result := page.Press(path[9:]).Expect(200, success, "12월 25일", "오늘의 다리로")
	matches(t, result.Read("#share"), "/daily$")
	player.Get("/daily").Expect(200, askMove, "12월 26일", "0 / 10칸").Cross()
}

func TestAPageLeftOpenPastItsGraceDoesNotBeginYesterdaysGame(t *testing.T) {
	t.Parallel()
	var now clock
	page := playtest.NewPlayer(t, serve(t, now.config())).Get("/daily")
	now.set(midnight + time.Hour)
	page.Submit("move", "U").Expect(409, "12월 26일")
}

func TestAnUnfinishedDailyIsReplacedOnlyAfterAWarning(t *testing.T) {
	t.Parallel()
	var now clock
	path, player := dailyBridge(t, now.config()), playtest.NewPlayer(t, serve(t, now.config()))
	oldTab := player.Get("/daily").Press(path[:2])
	now.set(5 * day)
	today := oldTab.Submit("move", "U").Expect(409, "12월 30일", "지난 다리가 사라져요")
	player.Get(today.Find(".notice a").AttrOr("href", "")).Expect(200, "12월 25일", "2 / 10칸")
	result, _ := today.Cross()
	result.Expect(200, "12월 30일")
}

func TestTheCountdownKnowsDaylightSaving(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ zone, now, want string }{
		{"America/New_York", "2026-03-08T00:00:00-05:00", "23시간 0분"},
		{"America/Santiago", "2026-09-05T23:30:00-04:00", "0시간 30분"}, // This midnight is skipped.
	} {
		config := playtest.Config("U")
		now, _ := time.Parse(time.RFC3339, c.now)
		config.Zone, _ = time.LoadLocation(c.zone)
		config.Now = func() time.Time { return now }
		result, _ := playtest.NewPlayer(t, serve(t, config)).Get("/daily").Cross()
		equal(t, result.Read("#countdown"), "다음 다리까지 "+c.want)
	}
}
