package handlers_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// released is a browser that holds every cookie of a23bb37, at noon on 2026-12-25. Its player crossed the short
// daily from December 13 to 22 and on the 24th, and the fog bridge on the 22nd and the 23rd.
func released(t *testing.T) (samples, *playtest.Player) {
	stored := samplesIn(t, "sealed-a23bb37.json")
	player := stored.newcomer(t)
	for name, value := range stored.Cookies {
		player.SetCookie(name, value)
	}
	return stored, player
}

func (s samples) newcomer(t *testing.T) *playtest.Player {
	return s.visitor(t, func() time.Time { return playtest.Noon.Add(time.Minute) })
}

func figures(player *playtest.Player, ids string) string {
	page, read := player.Get("/stats"), []string{}
	for _, id := range strings.Fields(ids) {
		read = append(read, page.Read("#"+id))
	}
	return strings.Join(read, " ")
}

const allFigures = "games crossings perfect all-unlucky all-slips best-3 best-4 streak longest puzzles puzzles-solved fog-best-easy fog-best-medium"

func TestTheReleasedRecordsOpenWholeFromCookiesOrACode(t *testing.T) {
	t.Parallel()
	stored, owner := released(t)
	const want = "20 16 2 4 1 2 1 12 12 16 11 0:50 1:15"
	equal(t, figures(owner, allFigures), want)
	importer := stored.newcomer(t)
	importCode(importer, stored.Codes["whole"])
	equal(t, figures(importer, allFigures), want)
	importer.Get(easyFog).Shows("#known")

	// The owner's codes are of the history that they already have.
	for _, code := range []string{stored.Codes["whole"], stored.Codes["run"], codeOf(importer)} {
		importCode(owner, code)
		equal(t, figures(owner, allFigures), want)
	}
}

func TestEachSizeOfReleasedCodeMerges(t *testing.T) {
	t.Parallel()
	stored, _ := released(t)
	for name, want := range map[string]string{"feats": "3 0 ", "run": "14 10 ", "fog": "2 1 1:30"} {
		player := finishGames(stored.newcomer(t), 1)
		importCode(player, stored.Codes[name])
		equal(t, name+": "+figures(player, "games longest fog-best-hard"), name+": "+want)
	}
}

func TestTheReleasedGamesOpenWholeBeforeAndAfterTheyAreRewritten(t *testing.T) {
	t.Parallel()
	stored, player := released(t)
	for range 2 {
		equal(t, player.Get("/").Expect(200, "2번째 시도").Map(), "[ O | O ]\n[   |   ]")
		equal(t, player.Get("/daily?day=2026-12-25").Expect(200, askMove).Map(), "[   | O |   | O ]\n[ O |   | O |   ]")
		contains(t, marksOn(player.Get(todaysFog).Expect(200, askCommand)), "hinted fell")
		equal(t, player.Get(stored.Links["medium"]).Map(), "[ O |   | O |   ]\n[   | O |   | O ]")
		equal(t, player.Get("/party").Read("#turn"), "Zoë")
		equal(t, player.Get("/party/new").Find("#players").Text(), "가\n나\n다\nZoë")
		equal(t, versus(player.Get(stored.Links["own"])), "내가 이겼어요! 1:2")
		equal(t, versus(player.Get(stored.Links["answered"])), "내가 이겼어요! 2:3")
		player.Get(stored.Links["unfinished"]).Expect(200, "Zoë", "2 / 6칸")
		player.Get(stored.Links["unsigned"]).Expect(200, "2 / 5칸")
		equal(t, player.Get("/name").Mark("#name", "value"), "지민")
		player.Get("/help").Shows(`a[href="` + stored.Links["room"] + `"]`)
	}
	equal(t, strings.ReplaceAll(strings.Join(slices.Sorted(maps.Keys(player.Cookies())), " "), "bridge_", ""),
		"address challenges daily fog fog_extra free lang name party records seat signature")
	player.SetCookie("bridge_changed", stored.Changed)
	player.Get("/stats").Expect(200, "기록을 가져왔어요")
}

func TestTheReleasedLinksOpenForAStranger(t *testing.T) {
	t.Parallel()
	stored, _ := released(t)
	player := fogPlayer{Player: stored.newcomer(t)}
	equal(t, versus(player.Get(stored.Links["own"]).Expect(200, "지민").Press("DRDRUUUU")), "지민 님이 이겼어요 3:1")
	contains(t, stored.newcomer(t).Get(stored.Links["reply"]).Read("#versus"), "Zoë")
	for grade, path := range map[string]string{"easy": "UUDUUDDUDDUU", "medium": "UDUDDDUUUDUUDDUD", "hard": "DDUDDDUUDUDDDUUDDUUU"} {
		player.dash(player.begin(stored.Links[grade]), path).Expect(200, success)
	}
}

func TestTheReleasedSparesOpenEachUnderItsSecret(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for name, value := range samplesIn(t, "sealed-a23bb37.json").Spares {
		player.SetCookie(name, value)
	}
	for _, secret := range []struct{ text, want string }{{secretNumber(2), "1 1"}, {playtest.Secret, "3 3"}, {secretNumber(1), "2 2"}} {
		player = carry(t, player, secret.text)
		equal(t, gamesAndFeats(player), secret.want)
	}
	equal(t, gamesAndFeats(carry(t, player, playtest.Secret, secretNumber(1), secretNumber(2))), "6 6")
}

func TestAShortDailyInProgressIsFinishedAsAPuzzle(t *testing.T) {
	t.Parallel()
	_, player := released(t)
	player.SetCookie("bridge_fog", "")
	page := player.Get("/daily").Expect(200, askMove).Shows("[data-clue]")
	result := walk(player, page, "UDDUUU").Expect(200, success, "총 시도한 횟수: 2", "13일 연속")
	player.Get(result.Mark("#splits a", "href")).Expect(200).Shows(".why")
	lacks(t, sharedBy(result.Lacks("#sender")), "from=")
}
