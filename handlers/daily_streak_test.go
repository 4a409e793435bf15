package handlers_test

import (
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"bridge/handlers/internal/e2e/playtest"
)

const newDayNotice = "날짜가 바뀌어 새 다리가 열렸어요"

func weekOn(page *playtest.Page) string {
	return strings.Join(page.Find("#week li").Map(func(_ int, day *goquery.Selection) string { return day.AttrOr("data-day", "") }), " ")
}

func quitDaily(t *testing.T, player *playtest.Player) *playtest.Page {
	page := player.Get("/daily")
	return page.Press(wrong(solution(t, page)[0]) + "Q")
}

// withStreak has crossed on three days, and leaves the clock on the third.
func withStreak(t *testing.T, now *clock) *playtest.Player {
	player := playtest.NewPlayer(t, serve(t, now.config()))
	for i := range 3 {
		now.set(time.Duration(i) * day)
		solveDaily(t, player, i)
	}
	return player
}

func codeOf(player *playtest.Player) string {
	return player.Get("/stats").Read("#my-code")
}

// importCode agrees, if it is asked.
func importCode(player *playtest.Player, code string) *playtest.Page {
	page := player.Get("/stats").SubmitForm("#import", "code", code).Expect(200)
	if page.Has("[name=confirm]") {
		return page.Submit().Expect(200)
	}
	return page
}

func TestTheResultAndItsShareTextShowTheWeek(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	link := "\n" + player.Site.String() + "/daily"
	equal(t, player.Get("/daily").Find("#share").Text(), "오늘의 다리 #361 · 어려움 · 다리 건너기\n🍊💥🌀🏁 3번 만에 건넜어요\n🔥 3일 연속\n⬜⬜⬜⬜⭐2️⃣3️⃣"+link)
	now.set(3 * day)
	equal(t, quitDaily(t, player).Lacks("#headline").Find("#share").Text(), "오늘의 다리 #362 · 쉬움 · 다리 건너기\n🍊💥🌊 포기했어요\n⬜⬜⬜⭐2️⃣3️⃣🌊"+link)
	now.set(5 * day)
	solveDaily(t, player, 1).Expect(200, "2번 만에 건넜어요")
	now.set(6 * day)
	result := solveDaily(t, player, 0)
	equal(t, result.Find("#share").Text(), "오늘의 다리 #365 · 보통 · 다리 건너기\n⭐ 첫 시도에 건넜어요!\n🔥 2일 연속\n⭐2️⃣3️⃣🌊⬜2️⃣⭐"+link)
	equal(t, weekOn(result), "first crossed crossed gave-up none crossed first")
	contains(t, result.Read("#week"), "토: 2번 만에 건넜어요", "월: 포기했어요", "화: 안 건넜어요", "오늘: 첫 시도에 건넜어요")
	equal(t, weekOn(player.Get("/stats")), weekOn(result))
}

func TestTheHomePageShowsTodaysStatusAndTheStreak(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	row := func() string { return player.Get("/").Read(`main a[href="/daily"]`) }
	equal(t, row(), "오늘의 다리 #361 어려움 · 3번 만에 건넜어요 3일 연속")
	now.set(3 * day)
	equal(t, row(), "오늘의 다리 #362 쉬움 · 아직 안 건넜어요 3일 연속")
	page := player.Get("/daily")
	page.Press(solution(t, page)[:2])
	contains(t, row(), "#362", "2 / 10칸", "진행 중")
	now.set(4 * day)
	contains(t, row(), "#362", "진행 중")
	now.set(5 * day)
	equal(t, row(), "오늘의 다리 #364 보통 · 아직 안 건넜어요")
}

func TestTheResultSaysWhoseMidnightItIs(t *testing.T) {
	t.Parallel()
	change := solveDaily(t, newPlayer(t, "U"), 0).Find("#change")
	contains(t, change.Text(), "UTC+09:00 기준 자정")
	equal(t, change.AttrOr("data-at", "")+" "+change.AttrOr("data-left", ""), "2026-12-26T00:00:00+09:00 43200000")
}

func TestAFirstPressAfterTheGraceSaysThatTheDayChanged(t *testing.T) {
	t.Parallel()
	var now clock
	player := playtest.NewPlayer(t, serve(t, now.config()))
	for _, opened := range []time.Duration{0, 2 * day, 5 * day} { // With no game, a finished one and an unfinished one.
		now.set(opened)
		page := player.Get("/daily")
		now.set(opened + midnight + time.Hour)
		page = page.Submit("move", "U").Expect(409, newDayNotice, "0 / 10칸")
		path := solution(t, page)
		walk(player, page, path[:map[bool]int{true: 10, false: 1}[opened == 0]])
		page.Submit("move", "U").Expect(409, staleNotice)
	}
}

func TestAStreakGoesOnWhenTodayIsCrossedBeforeTheImport(t *testing.T) {
	t.Parallel()
	var now clock
	old := withStreak(t, &now)
	phone := stranger(t, old)
	now.set(3 * day)
	solveDaily(t, phone, 0)
	importCode(phone, codeOf(old))
	equal(t, totals(phone), "4 4 1 4")
	equal(t, weekOn(phone.Get("/daily").Expect(200, success, "4일 연속")), "none none none first crossed crossed first")
	now.set(4 * day)
	equal(t, totals(phone), "4 4 1 4")
	solveDaily(t, phone, 0).Expect(200, "5일 연속")
}

func TestAnImportedDayCannotBePlayedAgain(t *testing.T) {
	t.Parallel()
	var now clock
	old := withStreak(t, &now)
	for _, steps := range []int{0, 2, 10} {
		phone := stranger(t, old)
		board := phone.Get("/daily")
		path := solution(t, board)
		page := board.Press(path[:steps])
		importCode(phone, codeOf(old))
		played := phone.Get("/daily").Expect(200, "이미 끝냈어요", "3번 만에 건넜어요").Lacks("form.dock").Shows("#countdown")
		equal(t, played.Read("#share"), old.Get("/daily").Read("#share"))
		board.Submit("move", path[:1]).Expect(409, "이미 끝냈어요")
		if page.Has("form.dock") {
			page.Submit("move", "U").Expect(409, "이미 끝냈어요")
		}
		contains(t, phone.Get("/").Read(`main a[href="/daily"]`), "3번 만에 건넜어요")
		equal(t, totals(phone), "3 3 1 3")
	}
}

func TestAGameThatWasFinishedElsewhereDoesNotHoldUpTheNextDay(t *testing.T) {
	t.Parallel()
	var now clock
	old := withStreak(t, &now)
	phone := stranger(t, old)
	phone.Get("/daily").Press("U")
	importCode(phone, codeOf(old))
	now.set(3 * day)
	phone.Get("/daily").Expect(200, "#362").Lacks(".notes .notice")
	solveDaily(t, phone, 0).Expect(200, "4일 연속")
}

func TestAReleasedCodeClosesItsDayWithoutAScore(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	importCode(player, readSamples(t).Code)
	contains(t, player.Get("/daily").Lacks("form.dock").Read("#share"), "🏁 건넜어요", "1일 연속", "⬜✅")
}
