package handlers_test

import (
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

const lastOfGrace = midnight + time.Hour - time.Second

func TestAFormDrawnBeforeMidnightIsGoodForAnHour(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	now.set(3*day + almostMidnight)
	page := player.Get("/daily")
	path := solution(t, page)
	now.set(3*day + lastOfGrace)
	equal(t, totals(player), "3 3 1 3")
	page = page.Submit("move", "X").Expect(422, "#362", "3일 연속이 이어져요").Press(path[:1]).Expect(200, "#362", "1 / 10칸")
	now.set(4 * day)
	walk(player, page, path[1:]).Expect(200, success, "#362", "4일 연속")
	solveDaily(t, player, 0).Expect(200, "#363", "5일 연속")
}

func TestTheGraceHoldsForAFormThatReplacesAnOlderGame(t *testing.T) {
	t.Parallel()
	var now clock
	player := playtest.NewPlayer(t, serve(t, now.config()))
	player.Get("/daily").Press("D")
	now.set(4 * day)
	page := player.Get("/daily").Expect(200, "지난 다리가 사라져요")
	now.set(4*day + lastOfGrace)
	walk(player, page, solution(t, page)).Expect(200, success, "#363")
}

func TestAReloadAfterMidnightStillLeadsToTheBridgeThatKeepsTheStreak(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	now.set(3*day + lastOfGrace)
	yesterday := player.Get("/daily").Expect(200, "#363", "3일 연속이 이어져요").Find(".notes a").AttrOr("href", "")
	player.Get(yesterday).Expect(200, "#362", askMove)
	now.set(3*day + midnight + time.Hour)
	player.Get(yesterday).Expect(200, "#363").Lacks(".notes a")
	equal(t, totals(player), "3 3 1 0")
}

func TestYesterdaysFormNeverCostsTodaysGame(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	now.set(3*day + almostMidnight)
	oldTab := player.Get("/daily")
	now.set(3*day + midnight)
	today := player.Get("/daily")
	path := solution(t, today)
	today = today.Press(path[:1])
	oldTab.Submit("move", "U").Expect(409, "#363", "1 / 10칸")
	walk(player, today, path[1:]).Expect(200, "1일 연속")
	walk(player, oldTab, solution(t, oldTab)).Expect(200, success, "#362", "5일 연속")
	player.Get("/daily").Expect(200, "이미 끝냈어요").Lacks("form.dock")
	oldTab.Submit("move", "U").Expect(409)
	equal(t, totals(player), "5 5 1 5")
}

func TestAStreakLivesWhileItsNextBridgeCanBeFinished(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	now.set(3*day + almostMidnight)
	page := player.Get("/daily")
	path := solution(t, page)
	page.Press(wrong(path[0]))
	now.set(4 * day)
	equal(t, totals(player), "3 3 1 3")
	earlier := player.Get("/daily?lang=en").Expect(200, "Cross this one first to keep your 3-day streak")
	equal(t, earlier.Read("#command-Q-warning"), "Quitting ends this earlier bridge and your streak.")
	player.Get(earlier.Find(".notes a").AttrOr("href", "")).Expect(200, "#363", "and ends your 3-day streak")
	now.set(5 * day)
	equal(t, totals(player), "3 3 1 0")
	equal(t, player.Get("/daily?day=2026-12-28").Read("#command-Q-warning"), "Quitting ends this earlier bridge.")
}

func TestTodaysQuitWarningNamesTheStreakOnlyIfThereIsOne(t *testing.T) {
	t.Parallel()
	var now clock
	regular := withStreak(t, &now)
	now.set(3 * day)
	for player, want := range map[*playtest.Player]bool{regular: true, stranger(t, regular): false} {
		page := player.Get("/daily?lang=en")
		warning := page.Press(wrong(solution(t, page)[0])).Read("#command-Q-warning")
		contains(t, warning, "ends today’s bridge")
		equal(t, strings.Contains(warning, "streak"), want)
	}
}

func TestTheDailySpeaksOfNeitherLuckNorMemory(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	fell := player.Get("/daily?lang=en").Press("U")
	equal(t, fell.Read("#cause"), "Wrong step")
	contains(t, fell.Find("main").AttrOr("data-say", ""), "Wrong step")
	equal(t, fell.Find("[data-broke]").AttrOr("data-broke", ""), "U")
	result := walk(player, fell.Press("R"), solution(t, fell)).Lacks("[data-medal]")
	contains(t, result.Read("main"), "Crossed on attempt 2", "Wrong steps 1")
	lacks(t, result.Read("main"), "Perfect memory", "nlucky")
	equal(t, begin(player, "3").Press("D").Read("#cause"), "Bad luck")
}

func TestTheAnswerOpensToWhoeverQuitOnceTheGraceIsOver(t *testing.T) {
	t.Parallel()
	var now clock
	const dated = "/daily?day=2026-12-25"
	player := playtest.NewPlayer(t, serve(t, now.config()))
	answer := strings.Join(strings.Split(solution(t, player.Get("/daily")), ""), " ")
	quitDaily(t, player).Shows("#answer-later").Lacks("#answer", "#week a")
	now.set(lastOfGrace)
	player.Get(dated).Expect(200, failure).Lacks("#answer", "#week a")
	player.Get("/daily").Lacks("#to-answer")
	now.set(midnight + time.Hour)
	equal(t, player.Get("/daily").Find("#to-answer").AttrOr("href", ""), dated)
	equal(t, player.Get(dated).Expect(200, failure).Read("#answer figcaption span"), answer)

	equal(t, solveDaily(t, player, 0).Lacks("#answer").Find("#week a").AttrOr("href", ""), dated)
	equal(t, player.Get(dated).Lacks("form.dock").Read("#answer figcaption span"), answer)
	stranger(t, player).Get(dated).Expect(200, "#360").Lacks("#answer")
}

func TestAnImportAddsADayThatFallsInsideTheCodesDays(t *testing.T) {
	t.Parallel()
	var now clock
	old := playtest.NewPlayer(t, serve(t, now.config()))
	phone := stranger(t, old)
	for i := range 14 {
		now.set(time.Duration(i) * day)
		solveDaily(t, map[bool]*playtest.Player{false: old, true: phone}[i == 12], 0)
	}
	asked := phone.Get("/stats?lang=en").SubmitForm("#import", "code", "here: "+codeOf(old)).Expect(200, "(1 game)", "(13 games)")
	asked.Submit().Expect(200, "14 games")
	equal(t, totals(phone), "14 14 0 14")
	equal(t, phone.Cookies()["bridge_run"], "")
}

func TestADailyFinishedAfterANewerOneWasImportedIsRecorded(t *testing.T) {
	t.Parallel()
	var now clock
	player := withStreak(t, &now)
	now.set(3 * day)
	page := player.Get("/daily")
	path := solution(t, page)
	page = page.Press(path[:9])
	now.set(4 * day)
	other := stranger(t, player)
	solveDaily(t, other, 0)
	importCode(player, codeOf(other))
	page.Press(path[9:]).Expect(200, success, "5일 연속")
	equal(t, totals(player), "5 5 1 5")
}
