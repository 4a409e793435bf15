package handlers_test

import (
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// clock is a site's time, which a test moves.
type clock struct{ sinceNoon atomic.Int64 }

const (
	day            = 24 * time.Hour
	almostMidnight = 12*time.Hour - time.Minute
	midnight       = 12 * time.Hour
	lastOfGrace    = midnight + time.Hour - time.Second
	// newPuzzle is noon on 2027-01-01, the first day of today's sort of bridge.
	newPuzzle = 7 * day
)

func (c *clock) set(sinceNoon time.Duration) { c.sinceNoon.Store(int64(sinceNoon)) }
func (c *clock) wait(d time.Duration)        { c.sinceNoon.Add(int64(d)) }

func (c *clock) config() handlers.Config {
	config := playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(c.sinceNoon.Load())) }
	return config
}

func (c *clock) player(t *testing.T) *playtest.Player {
	return playtest.NewPlayer(t, serve(t, c.config()))
}

func wrong(key byte) string {
	return map[byte]string{'U': "D", 'D': "U"}[key]
}

// walk sends a whole path in one post.
func walk(player *playtest.Player, page *playtest.Page, path string, pairs ...string) *playtest.Page {
	fields := page.Fields("form.dock", pairs...)
	fields["move"] = strings.Split(path, "")
	return player.Post(page.Mark("form.dock", "action"), fields).Expect(200)
}

func beginAt(player *playtest.Player, path string) *playtest.Page {
	return player.Get(path).SubmitForm("form:has(#begin)", "begin", "1").Expect(200)
}

// answerTo is the path of the bridge that a page posts to.
func answerTo(page *playtest.Page) (path string) {
	name := strings.TrimPrefix(page.Mark("form.dock", "action"), "/fog/")
	id, err := puzzle.ParseCode(name)
	if date, _ := domain.ParseDay(name); err != nil {
		id = puzzle.ID(date)
	}
	bridge := id.Puzzle().Bridge()
	for column := range bridge.Length() {
		path += domain.Side(bridge.Panels() >> column & 1).String()
	}
	return path
}

func solveDaily(player *playtest.Player) *playtest.Page {
	page := beginAt(player, "/daily")
	return walk(player, page, answerTo(page))
}

func fallOn(page *playtest.Page) *playtest.Page {
	return page.Press(wrong(answerTo(page)[0]))
}

// withStreak has crossed on three days, and leaves the clock on the third.
func withStreak(t *testing.T, now *clock) *playtest.Player {
	player := now.player(t)
	for i := range 3 {
		now.set(time.Duration(i) * day)
		solveDaily(player)
	}
	return player
}

func streakOf(player *playtest.Player) string {
	return player.Get("/stats").Read("#streak")
}

func codeOf(player *playtest.Player) string {
	return player.Get("/stats").Read("#my-code")
}

func importCode(player *playtest.Player, code string) *playtest.Page {
	return player.Get("/stats").SubmitForm("#import", "code", code).Expect(200)
}

func TestTheDailyIsTodaysPuzzleAndBeginsAtItsOwnAddress(t *testing.T) {
	t.Parallel()
	var now clock
	player := now.player(t)
	porch := player.Get("/daily").Expect(200, "오늘의 퍼즐 #359").Lacks("[data-clue]")
	equal(t, len(player.Cookies()), 0)
	player.Header.Set("HX-Request", "true")
	game := porch.Submit("begin", "1").Expect(200, askMove)
	equal(t, game.Response.Header.Get("HX-Replace-Url")+" "+game.Read("#number"), todaysFog+" #359")
	equal(t, player.Get("/daily").Press("DD").Map(), player.Get(todaysFog).Map())
	now.set(2 * day)
	player.Get("/daily?day=2026-12-25").Expect(200, askMove)
	player.Get("/daily?day=2099-01-01").Expect(200, "#361")
}

func TestTheHomePageAndTheRecordsShowOnePuzzle(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	row := func() string { return player.Get("/").Lacks(`a[href="/fog"]`).Read(`main a[href="/daily"]`) }
	contains(t, row(), "오늘의 퍼즐 #361", "모두 해결했어요", "3일 연속")
	now.set(3 * day)
	contains(t, row(), "#362", "하루 한 판", "3일 연속")
	fallOn(beginAt(player, "/daily")).Press("Q")
	walk(player, beginAt(player, easyFog), easyPath)
	equal(t, figures(player, "games crossings puzzles puzzles-crossed puzzles-solved streak longest"), "5 4 5 4 4 0 3")
}

func TestAfterMidnightAnUnfinishedDayComesFirstAndKeepsItsStreak(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	now.set(3*day + almostMidnight)
	page := beginAt(player, "/daily")
	now.set(4 * day)
	equal(t, streakOf(player), "3")
	contains(t, player.Get("/").Read(`main a[href="/daily"]`), "#362", "3일 연속", "진행 중")
	for _, path := range []string{"/daily", "/fog"} {
		porch := player.Get(path).Expect(200, "3일 연속도 끊겨요")
		equal(t, porch.Mark("#run", "data-days")+" "+valuesOf(porch, "main .primary", "href"), "3 /fog/2026-12-28")
	}
	walk(player, page, answerTo(page)).Expect(200, "4일 연속")
	player.Get("/daily").Lacks("#earlier", ".notice")
	solveDaily(player).Expect(200, "5일 연속")
}

func TestYesterdayCanBeBegunForAnHourAndNeverCostsTodaysGame(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	late := stranger(t, player)
	importCode(late, codeOf(player))
	now.set(3*day + lastOfGrace)
	yesterday := player.Get("/daily").Mark("#earlier", "href")
	form, today := late.Get(yesterday), beginAt(player, "/daily")
	page := beginAt(player, yesterday)
	walk(player, today, answerTo(today)).Expect(200, "1일 연속")
	walk(player, page, answerTo(page)).Expect(200, "5일 연속")

	now.wait(time.Second)
	late.Get("/daily").Lacks("#earlier", "#run")
	page = form.Submit("begin", "1").Expect(409, "지난 퍼즐이 됐어요").Shows("#past").Submit("begin", "1")
	walk(late, page, answerTo(page))
	equal(t, streakOf(late), "0")
}

func TestAQuitsWarningNamesTheStreakOnlyWhenItIsAtStake(t *testing.T) {
	t.Parallel()
	var now clock
	regular := withStreak(t, &now)
	now.set(3 * day)
	warning := func(page *playtest.Page) string { return page.Read("#command-Q-warning") }
	fell := fallOn(beginAt(regular, "/daily"))
	contains(t, warning(fell), "3일 연속")
	for _, page := range []*playtest.Page{fallOn(beginAt(stranger(t, regular), "/daily")), fallOn(beginAt(regular, mondaysFog))} {
		equal(t, warning(page), "종료하면 이 퍼즐은 여기서 끝나요.")
	}
	now.set(5 * day)
	lacks(t, warning(regular.Get("/fog/2026-12-28").Shows("#command-Q-warning")), "연속")
}

func dayOnCalendar(player *playtest.Player, path string) string {
	return player.Get("/fog?month="+path[5:12]).Shows("#legend").Mark(`.month li:has([href="`+path+`"])`, "data-day")
}

func TestADayThatWasReplacedAndLaterCrossedIsCrossed(t *testing.T) {
	t.Parallel()
	var now clock
	player := now.player(t)
	beginAt(player, todaysFog)
	now.set(day)
	solveDaily(player)
	equal(t, dayOnCalendar(player, todaysFog), "gave-up")
	walk(player, beginAt(player, todaysFog), todaysPath)
	equal(t, dayOnCalendar(player, todaysFog), "crossed")
}

func TestTheLastMonthsResultsOpenAgainOnAnyDevice(t *testing.T) {
	t.Parallel()
	var now clock
	player, results := now.player(t), map[string]string{}
	const shown = "#headline, #map, .facts, #splits"
	for i, play := range []func(*playtest.Page) *playtest.Page{
		func(page *playtest.Page) *playtest.Page { return fallOn(page).Press("Q") },
		func(page *playtest.Page) *playtest.Page { return walk(player, fallOn(page).Press("R"), answerTo(page)) },
		func(page *playtest.Page) *playtest.Page { return walk(player, hint(page), answerTo(page)) },
	} {
		now.set(newPuzzle + time.Duration(i-1)*day)
		page := beginAt(player, "/daily")
		now.wait(time.Minute)
		results[page.Mark("form.dock", "action")] = play(page).Read(shown)
	}
	now.set(newPuzzle + 29*day)
	solveDaily(player)
	phone := stranger(t, player)
	importCode(phone, codeOf(player))
	for path, want := range results {
		page := phone.Get(path).Expect(200)
		equal(t, page.Read(shown), want)
		phone.Get(page.Mark("#splits a", "href")).Expect(200).Shows(".why")
	}
	page := beginAt(phone, "/fog/2026-12-31")
	walk(phone, page, answerTo(page)).Expect(200, success)
}

func TestADayBegunOnOneDeviceAndCrossedOnAnotherCounts(t *testing.T) {
	t.Parallel()
	var now clock
	old := withStreak(t, &now)
	now.set(3 * day)
	fell := fallOn(beginAt(old, "/daily"))
	phone := stranger(t, old)
	importCode(phone, codeOf(old))
	solveDaily(phone).Expect(200, "4일 연속")
	fell.Press("Q")
	importCode(phone, codeOf(old))
	equal(t, streakOf(phone), "4")
}

func TestTheClockCountsNoPauseAndAtMostTenMinutesOfASilence(t *testing.T) {
	t.Parallel()
	var now clock
	player := now.player(t)
	page := beginAt(player, "/daily")
	now.wait(3 * time.Hour)
	equal(t, player.Get("/daily").Read("#timer"), "10:00")
	page = page.Press(todaysPath[:1])
	now.wait(20 * time.Second)
	paused := page.SubmitForm("form.timer", "pause", "1").Expect(200, "10:20").Lacks("[data-clue]", "form.dock")
	now.wait(time.Hour)
	page.SubmitForm("form.dock", "move", "D").Expect(409).Lacks("[data-clue]")
	player.Get(todaysFog).Lacks("[data-clue]")
	page = paused.Submit("resume", "1").Expect(200).Shows("[data-clue]")
	now.wait(5 * time.Second)
	equal(t, walk(player, page, todaysPath[1:]).Read("#time"), "10:25")
}

func TestTheClockTakesThePagesWordOnlyWithinItsOwnBounds(t *testing.T) {
	t.Parallel()
	var now clock
	player := now.player(t)
	page := beginAt(player, "/daily")
	for i, c := range [][2]string{{"30", "0:30"}, {"5", "0:30"}, {"-1", "0:30"}, {"9999", "2:30"}, {"soon", "4:30"}} {
		now.wait(2 * time.Minute)
		page = walk(player, page, todaysPath[i:i+1], "clock", c[0])
		equal(t, c[0]+" "+page.Read("#timer"), c[0]+" "+c[1])
	}
	now.wait(time.Hour)
	equal(t, walk(player, page, todaysPath[5:], "clock", "1500").Read("#time"), "25:00") // Pencilling is no silence.
}

func TestTimesOnTheEarlyBridgesAreKeptApart(t *testing.T) {
	t.Parallel()
	var now clock
	player := now.player(t)
	for _, c := range []struct{ on, took time.Duration }{{0, time.Minute}, {newPuzzle, 4 * time.Minute}} {
		now.set(c.on)
		page := beginAt(player, "/daily")
		now.wait(c.took)
		walk(player, page, answerTo(page)).Expect(200, "내 최고 기록")
	}
	equal(t, figures(player, "fog-best-hard best-hard"), "1:00 4:00")
}

func sharedBy(result *playtest.Page) string {
	lines := strings.Split(result.Find("#share").Text(), "\n")
	return lines[len(lines)-1]
}

func TestFriendsLinksShowWhatToBeatAndRankOnTheResult(t *testing.T) {
	t.Parallel()
	var now clock
	now.set(newPuzzle)
	me := now.player(t)
	practice := me.Post("/fog", url.Values{"practice": {"medium"}}).Mark("form:has(#begin)", "action")
	for _, path := range []string{"/daily", practice} {
		play := func(player *playtest.Player, name string, took time.Duration, falls int) *playtest.Page {
			player.Post("/name", url.Values{"name": {name}})
			page := beginAt(player, path)
			now.wait(took)
			return walk(player, page.Press(strings.Repeat(wrong(answerTo(page)[0])+"R", falls)), answerTo(page))
		}
		guesser, thinker := sharedBy(play(stranger(t, me), "<b>찍기", time.Second, 1)), sharedBy(play(stranger(t, me), "Zoë", time.Minute, 0))
		porch := me.Get(guesser+"에서").Expect(200).Lacks("[data-clue]", "#friends b").Shows("#begin")
		contains(t, porch.Read("#friends"), "<b>찍기", "🟥", "0:01")
		me.Get(thinker)
		me.Get(thinker[:len(thinker)-3]).Expect(404, "친구의 결과는 읽지 못했어요").Shows("#begin")
		result := play(me, "지민", 2*time.Minute, 0)
		equal(t, result.Read("#friends .who"), "Zoë나<b>찍기")
		equal(t, me.Get(sharedBy(result)).Find("#friends li").Length(), 3)
	}
	me.Get(mondaysFog).Lacks("#friends")
}

func TestAReplyOnAPracticeBridgeFindsTheResultAfterLaterOnes(t *testing.T) {
	t.Parallel()
	var now clock
	me := now.player(t)
	practise := func() *playtest.Page {
		page := me.Post("/fog", url.Values{"practice": {"easy"}}).Submit("begin", "1")
		return walk(me, page, answerTo(page))
	}
	friend := stranger(t, me)
	page := beginAt(friend, sharedBy(practise()))
	now.wait(time.Minute)
	reply := sharedBy(walk(friend, page, answerTo(page)))
	for range records.MaxPracticeResults - 1 {
		practise()
	}
	equal(t, me.Get(reply).Expect(200, success).Read("#friends .who"), "나친구")
	practise()
	me.Get(reply).Shows("#known", "#friends")
}

func TestAQuitStandsOnlyWhileItsDayCouldKeepTheStreak(t *testing.T) {
	t.Parallel()
	var now clock
	player := now.player(t)
	fallOn(beginAt(player, easyFog)).Press("Q").Shows("#begin")
	fallOn(beginAt(player, todaysFog)).Press("Q").Lacks("#begin")
	player.Post(todaysFog, url.Values{"begin": {"1"}}).Expect(409)
	now.set(day)
	contains(t, walk(player, beginAt(player, todaysFog), todaysPath).Read("#share"), "다시 한 판")
	equal(t, streakOf(player), "0")
}
