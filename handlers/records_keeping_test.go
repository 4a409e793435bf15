package handlers_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func finishGames(player *playtest.Player, games int) *playtest.Player {
	for range games {
		walk(player, begin(player, "3"), "UUU")
	}
	return player
}

func gamesAndFeats(player *playtest.Player) string {
	page := player.Get("/stats")
	return page.Read("#games") + " " + page.Read("#perfect")
}

func secretNumber(n int) string {
	return fmt.Sprintf("secret number %d, which is long enough for a site", n)
}

func TestRecordsThatDoNotOpenCountAgainOnceTheyDo(t *testing.T) {
	t.Parallel()
	away := finishGames(carry(t, finishGames(newPlayer(t, "U"), 6), newSecret), 1)
	equal(t, gamesAndFeats(away), "1 1")
	away.Get("/stats").Shows("#locked")
	back := carry(t, away, playtest.Secret)
	equal(t, gamesAndFeats(back), "6 6")
	equal(t, gamesAndFeats(finishGames(back, 1)), "7 7")
	equal(t, gamesAndFeats(carry(t, back, newSecret)), "1 1")

	both := carry(t, back, newSecret, playtest.Secret)
	equal(t, gamesAndFeats(both), "8 8")
	equal(t, gamesAndFeats(finishGames(both, 1)), "9 9")
	both.Get("/stats").Lacks("#locked")
	equal(t, strings.Count(fmt.Sprint(both.Cookies()), "bridge_records"), 1)
}

func TestNeitherClearingNorImportingTouchesRecordsThatDoNotOpen(t *testing.T) {
	t.Parallel()
	away := finishGames(carry(t, finishGames(newPlayer(t, "U"), 2), newSecret), 1)
	code := codeOf(away)
	away.Get("/stats").SubmitForm("#clear").Submit()
	equal(t, gamesAndFeats(away), "0 0")
	importCode(away, code)
	equal(t, gamesAndFeats(away), "1 1")
	equal(t, gamesAndFeats(carry(t, away, playtest.Secret)), "2 2")
}

func TestANewCodeCarriesEverything(t *testing.T) {
	t.Parallel()
	var now clock
	old := finishGames(withStreak(t, &now), 2)
	phone := stranger(t, old)
	importCode(phone, codeOf(old))
	equal(t, phone.Get("/stats").Read("main"), old.Get("/stats").Read("main"))
	equal(t, phone.Get("/stats").Read("#perfect, #puzzles-solved"), "23")
}

func TestAnImportDoesNotLetAGameCountTwice(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	lastStep := begin(player, "3").Press("UU")
	unfinished := player.Cookies()["bridge_free"]
	lastStep.Press("U")
	importCode(player, codeOf(player))
	player.SetCookie("bridge_free", unfinished)
	lastStep.Press("U")
	equal(t, gamesAndFeats(player), "1 1")

	player.Get("/stats").SubmitForm("#clear").Submit()
	player.SetCookie("bridge_free", unfinished)
	lastStep.Press("U")
	equal(t, gamesAndFeats(player), "1 1") // But clearing forgets it.
}

func TestImportAndClearSayOnceThatTheySucceeded(t *testing.T) {
	t.Parallel()
	old := finishGames(newPlayer(t, "U"), 2)
	phone := stranger(t, old)
	equal(t, importCode(phone, codeOf(old)).Read("#notice"), "기록을 가져왔어요. 이제 모두 2게임이에요.")
	cleared := phone.Get("/stats?back=%2Fdaily").Lacks("#notice").SubmitForm("#clear").Submit()
	equal(t, cleared.Shows(`main .primary[href="/daily"]`).Read("#notice"), "기록을 지웠어요.")
	form := phone.Get("/stats").Lacks("#notice")
	phone.Header.Set("HX-Request", "true")
	contains(t, form.SubmitForm("#import", "code", codeOf(old)).Read("#notice"), "2게임")
	phone.Get("/stats").Lacks("#notice")
}

func wrapped(code, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(code), 37) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func fullWidth(r rune) rune {
	return r + 'Ａ' - 'A'
}

func TestACodeIsFoundInWhateverItIsPastedWith(t *testing.T) {
	t.Parallel()
	old := finishGames(newPlayer(t, "U"), 2)
	for _, code := range []string{codeOf(old), readSamples(t).Code} {
		pastes := []string{
			wrapped(code, "\r\n"), "> " + wrapped(code, "\n> "), wrapped(code, "\u00ad"), wrapped(code, "=\n"), wrapped(code, "%0A"),
			strings.ReplaceAll(code, "_", `\_`), strings.ReplaceAll(code, "_", "%5F"), strings.Map(fullWidth, code),
			strings.ReplaceAll(code, "--", "—"), strings.ReplaceAll(code, "-", "–"), code[:59] + "\n" + code + "\n" + code,
		}
		for _, around := range []string{
			"“CODE”", "`CODE`", "CODE.", "my code: CODE", "[민수] [오후 3:14] CODE", "[2/3, 10:05] Me: CODE",
			"_CODE_", "code-CODE-end", "내 기록 코드\n복사\nCODE이거야ㅋㅋ", "CODE\n\nSent from my phone", "10:05CODE10:06",
			"```\nCODE\n```", strings.Repeat("Earlier talk. ", 80) + "CODE",
		} {
			pastes = append(pastes, strings.Replace(around, "CODE", code, 1))
		}
		for _, pasted := range pastes {
			if got := stranger(t, old).Post("/stats", url.Values{"code": {pasted}}).Read("#games"); got != "2" {
				t.Errorf("%q gives %q games, want 2", pasted, got)
			}
		}
	}
}

// The sample is of three days: a first try, a second, and a third with a slip. Never regenerate it.
func TestTheSampleOfFeatsOpensWhole(t *testing.T) {
	t.Parallel()
	stored := samplesIn(t, "sealed-feats-v1.json")
	var now clock
	now.set(2 * day)
	owner, importer := stored.visitor(t, now.config().Now), stored.visitor(t, now.config().Now)
	for name, value := range stored.Cookies {
		owner.SetCookie(name, value)
	}
	for _, page := range []*playtest.Page{owner.Get("/stats"), importCode(importer, stored.Code)} {
		equal(t, page.Read("#games, #perfect, #streak, #puzzles, #puzzles-solved"), "32313")
	}
}

func TestAVisitToASecondServerLosesNothingOnTheFirst(t *testing.T) {
	t.Parallel()
	_, home := released(t)
	pages := []string{"/stats", "/", "/party", "/name", todaysFog}
	away := fogPlayer{Player: carry(t, home, newSecret)}
	finishGames(away.Player, 1).Join(away.OpenRoom("play"), "someone else")
	away.dash(away.begin(todaysFog), todaysPath)
	beginParty(away.Player, "a,b")
	here, back := carry(t, home, playtest.Secret), carry(t, away.Player, playtest.Secret)
	for _, path := range pages {
		want, got := here.Get(path), back.Get(path)
		equal(t, strings.Replace(got.Read("body"), got.Read("#locked"), "", 1), want.Read("body"))
	}
	equal(t, back.Cookies()["bridge_seat"], home.Cookies()["bridge_seat"])
	equal(t, gamesAndFeats(carry(t, back, newSecret)), "2 1")
}

func TestACodeCarriesTheNameAndKnowsItsOwnersChallenges(t *testing.T) {
	t.Parallel()
	old := newPlayer(t, "U")
	old.Post("/name", url.Values{"name": {"지민"}})
	link := linkOn(begin(old, "4").Press("DRDRUUUU"))
	finishGames(old, 33) // The records no longer name that match.
	phone, named := stranger(t, old), stranger(t, old)
	named.Post("/name", url.Values{"name": {"Zoë"}})
	for player, want := range map[*playtest.Player]string{phone: "지민", named: "Zoë"} {
		importCode(player, codeOf(old))
		equal(t, player.Get("/name").Mark("#name", "value"), want)
		player.Get(link).Expect(200, ownChallenge).Lacks("[name=move]")
	}
}

func TestGamesAfterClearingAddToACodeFromBefore(t *testing.T) {
	t.Parallel()
	player := finishGames(newPlayer(t, "U"), 3)
	code := codeOf(player)
	player.Get("/stats").SubmitForm("#clear").Submit()
	importCode(finishGames(player, 2), code)
	equal(t, gamesAndFeats(player), "5 5")
}
