package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// totals reads games, crossings, slips and the streak.
func totals(player *playtest.Player) string {
	page := player.Get("/stats").Expect(200)
	return strings.Join([]string{page.Read("#games"), page.Read("#crossings"), page.Read("#all-slips"), page.Read("#streak")}, " ")
}

func TestRecordsCountEveryModeButTheParty(t *testing.T) {
	t.Parallel()
	link, player := dare(t)
	equal(t, totals(player), "0 0 0 0")
	begin(player, "3").Press("DRDQ")
	player.Get(link).Press("DRUDD")
	beginParty(player, "a,b").Press("UDD")
	solveDaily(player)
	begin(player, "3").Press("UD")
	equal(t, totals(player), "3 2 1 1")
	page := player.Get("/stats")
	equal(t, page.Read("#best-3"), "2")
	page.Shows("#spread").Lacks("#best-4", "#best-10")
}

func TestAFinishedGameCountsOnceWhateverIsSentAgain(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	lastStep := begin(player, "3").Press("UU")
	unfinished := player.Cookies()["bridge_free"]
	lastStep.Press("U")
	player.Get("/")
	lastStep.Submit("move", "U").Expect(409)
	begin(player, "3").Press("UUU")
	player.SetCookie("bridge_free", unfinished)
	lastStep.Press("U").Expect(200, success)
	equal(t, totals(player), "2 2 0 0")
}

func TestPlayingRenewsTheRecords(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	begin(player, "3").Press("UUU")
	for mode, start := range map[string]func(){
		"free":  func() { begin(player, "3") },
		"daily": func() { beginAt(player, "/daily").Press("D") },
		"party": func() { beginParty(player, "a,b") },
	} {
		before := player.Cookies()["bridge_records"]
		if start(); player.Cookies()["bridge_records"] == before {
			t.Errorf("starting a %s game did not renew the cookie", mode)
		}
	}
	equal(t, totals(player), "2 1 0 0") // A puzzle counts from when it is begun.
}

func TestACodeAddsItsRecordsOnce(t *testing.T) {
	t.Parallel()
	old := newPlayer(t, "U")
	begin(old, "3").Press("DRDRUUU")
	code := old.Get("/stats").Read("#my-code")
	fresh := playtest.NewPlayer(t, old.Site.String())
	fresh.Get("/stats").SubmitForm("#import", "code", " "+code[:70]+"\r\n"+code[70:]+"\u200b").Expect(200)
	equal(t, totals(fresh), "1 1 1 0")
	begin(fresh, "3").Press("DQ")
	for range 2 {
		importCode(fresh, code)
		equal(t, totals(fresh), "2 1 1 0")
	}
	importCode(finishGames(old, 1), codeOf(fresh))
	importCode(fresh, codeOf(old))
	equal(t, totals(old)+", "+totals(fresh), "3 2 1 0, 3 2 1 0")
}

func TestABadCodeChangesNothing(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	token := linkOn(begin(player, "3").Press("UUU"))
	page := player.Get("/stats")
	code := page.Read("#my-code")
	for _, bad := range []string{"", "<b>", code[:len(code)-1], token[len(token)-79:], player.Cookies()["bridge_records"]} {
		refused := page.SubmitForm("#import", "code", bad, "confirm", "1").Expect(422, "[ERROR] 기록 코드")
		equal(t, refused.Find("#code").Text(), bad)
	}
	equal(t, totals(player), "1 1 0 0")
}

func TestClearingAsksFirstAndAgainIfGamesWereAdded(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	begin(player, "3").Press("UUU")
	question := player.Get("/stats").SubmitForm("#clear").Expect(200, "기록을 지울까요?")
	begin(player, "3").Press("UUU")
	question = question.Submit().Expect(200, "기록을 지울까요?", "(2게임)")
	equal(t, totals(player), "2 2 0 0")
	question.Submit()
	equal(t, totals(player), "0 0 0 0")
}
