package handlers_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"bridge/domain"
	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/seal"
)

// christmas is the day of playtest.Noon.
const christmas domain.Day = 20812

var clueMark = regexp.MustCompile(`^(\d+)([-=!])(\d+)(?::(\d))?$`)

func cluesOn(page *playtest.Page, selector string) []string {
	return page.Find(selector).Map(func(_ int, clue *goquery.Selection) string { return clue.AttrOr("data-clue", "") })
}

// fitting tries all 1,024 paths against the page's marks, as a script would.
func fitting(page *playtest.Page) (paths []string) {
	for panels := range 1024 {
		paths = append(paths, strings.NewReplacer("0", "D", "1", "U").Replace(fmt.Sprintf("%010b", panels)))
	}
	for _, clue := range cluesOn(page, "[data-clue]") {
		part := clueMark.FindStringSubmatch(clue)
		from, _ := strconv.Atoi(part[1])
		to, _ := strconv.Atoi(part[3])
		paths = slices.DeleteFunc(paths, func(path string) bool {
			same, uppers := path[from-1] == path[to-1], strconv.Itoa(strings.Count(path[from-1:to], "U"))
			return !map[string]bool{"=": same, "!": !same, "-": uppers == part[4]}[part[2]]
		})
	}
	return paths
}

func solution(t *testing.T, page *playtest.Page) string {
	t.Helper()
	paths := fitting(page)
	if len(paths) != 1 {
		t.Fatalf("%d paths fit %q, want 1", len(paths), cluesOn(page, "[data-clue]"))
	}
	return paths[0]
}

// walk sends a path in one post.
func walk(player *playtest.Player, page *playtest.Page, path string) *playtest.Page {
	fields := page.Fields("form.dock")
	fields["move"] = strings.Split(path, "")
	return player.Post(page.Find("form.dock").AttrOr("action", ""), fields).Expect(200)
}

// solveDaily crosses today's bridge after that many falls on its first column.
func solveDaily(t *testing.T, player *playtest.Player, falls int) *playtest.Page {
	t.Helper()
	page := player.Get("/daily")
	path := solution(t, page)
	return walk(player, page.Press(strings.Repeat(wrong(path[0])+"R", falls)), path).Expect(200, success)
}

func TestAThinkerCrossesEveryDayOfAWeekFirstTry(t *testing.T) {
	t.Parallel()
	var now clock
	player := playtest.NewPlayer(t, serve(t, now.config()))
	for i, grade := range []string{"어려움", "어려움", "어려움", "쉬움", "보통", "보통", "보통"} {
		now.set(time.Duration(i) * day)
		equal(t, player.Get("/daily").Read("#number, #grade"), fmt.Sprintf("오늘의 다리 #%d%s", 359+i, grade))
		solveDaily(t, player, 0).Expect(200, "감이 아니라 실력!", "총 시도한 횟수: 1", fmt.Sprintf("%d일 연속", i+1)).Lacks(".histogram", "[data-clue]")
	}
	equal(t, player.Get("/stats").Read("#first-tries"), "7")
}

func TestEveryCopyShowsTheSameCluesAtEveryStep(t *testing.T) {
	t.Parallel()
	page := newPlayer(t, "D").Get("/daily")
	const pinned = "1!2 1-3:1 2-7:3 4=5 5-7:1 5-10:4"
	for _, key := range "DUURD" {
		equal(t, strings.Join(cluesOn(page, "[data-clue]"), " "), pinned)
		page = page.Press(string(key))
	}
	equal(t, strings.Join(cluesOn(newPlayer(t, "U").Get("/daily?lang=en"), "[data-clue]"), " "), pinned)
}

func TestCluesAreSentencesForAScreenReader(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	contains(t, player.Get("/daily").Read("#puzzle"), "1번과 2번 칸은 다른 쪽이", "4번과 5번 칸은 같은 쪽이", "2번부터 7번 칸 중 3칸은 위가")
	contains(t, player.Get("/daily?lang=en").Read("#puzzle"), "In columns 1 to 3, 1 upper panel holds.", "In columns 2 to 7, 3 upper panels hold.")
}

func TestAFallPointsToTheCluesThatHadTheAnswer(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string][2]string{
		"DUU":   {"1-3:1", "1~3번 단서에 답이 있었어요."},
		"DUDUD": {"4=5", "4=5번 단서에 답이 있었어요."},
		"DUDD":  {"2-7:3 5-7:1", "2~7번과 5~7번 단서에 답이 있었어요."},
		"U":     {"1-3:1 2-7:3 5-7:1", "단서 3개를 함께 보면 답이 나와요."},
	} {
		fell := newPlayer(t, "U").Get("/daily").Press(keys)
		equal(t, [2]string{strings.Join(cluesOn(fell, "[data-telling]"), " "), fell.Read("#hindsight .bubble span")}, want)
		contains(t, fell.Read("#command-Q-warning"), "오늘은 다시 할 수 없고")
		fell.Press("R").Lacks("[data-telling]", "#hindsight")
	}
}

func TestALongDeductionSaysWhereToBegin(t *testing.T) {
	t.Parallel()
	var now clock
	now.set(3 * day)
	fell := playtest.NewPlayer(t, serve(t, now.config())).Get("/daily?lang=en").Press("U")
	equal(t, fell.Read("#hindsight .bubble span"), "6 clues had the answer. Start with 8–10.")
}

func TestOnlyANewcomerIsDueTheExplanation(t *testing.T) {
	t.Parallel()
	var now clock
	player := playtest.NewPlayer(t, serve(t, now.config()))
	player.Get("/daily").Shows("#primer[data-newcomer]").Expect(200, "단서로 건너는 다리")
	solveDaily(t, player, 0)
	now.set(day)
	player.Get("/daily").Shows("#primer").Lacks("[data-newcomer]")
}

// storeDaily gives the player a game one step along any bridge, as a server without clues may have.
func storeDaily(player *playtest.Player, day domain.Day, path string) {
	match := domain.NewDailyMatch(day, domain.NewBridgeMaker(playtest.Config(path).Generator).MakeBridge(domain.DailyLength))
	first, _ := domain.ParseSide(path[:1])
	match.Game, _ = match.Game.Move(first)
	player.SetCookie("bridge_daily", seal.NewBox([]string{playtest.Secret}, "cookie/bridge_daily").Seal(format.Match.Encode(match)))
}

func TestAStoredGameGetsCluesForItsOwnBridge(t *testing.T) {
	t.Parallel()
	site := serve(t, playtest.Config("U"))
	for _, path := range []string{"UDDDDUUDDU", "UUUUUUUUUU", "DDDDDDDDDD", "UDUDUDUDUD"} {
		for _, day := range []domain.Day{christmas, christmas - 1} {
			player := playtest.NewPlayer(t, site)
			storeDaily(player, day, path)
			page := player.Get("/daily")
			equal(t, solution(t, page), path)
			walk(player, page, path[1:]).Expect(200, success)
		}
	}
}

// firstDraw is the bridge that release 355f54d plays on a day.
func firstDraw(date time.Time) (path string) {
	for _, drawn := range seal.Key(playtest.Secret, "daily/"+date.Format(time.DateOnly))[:10] {
		path += string("DU"[drawn&1])
	}
	return path
}

// The release takes a first move only with the day as its game, XORed with the day of any game that it replaces.
func TestOnlyTheFirstDrawHasTheReleasesTicket(t *testing.T) {
	t.Parallel()
	var now clock
	site, redrawn := serve(t, now.config()), 0
	for i := range 14 {
		now.set(time.Duration(i) * day)
		today, fresh, returning := christmas+domain.Day(i), playtest.NewPlayer(t, site), playtest.NewPlayer(t, site)
		storeDaily(returning, today-3, "UDUDUDUDUD")
		page := fresh.Get("/daily")
		path := solution(t, page)
		kept := path == firstDraw(playtest.Noon.AddDate(0, 0, i))
		released := strconv.FormatInt(int64(today), 16)
		equal(t, page.Fields("form.dock").Get("game") == released, kept)
		equal(t, returning.Get("/daily").Fields("form.dock").Get("game") == strconv.FormatInt(int64(today^(today-3)), 16), kept)
		if !kept {
			redrawn++
			page.Submit("game", released, "move", "U").Expect(409, staleNotice)
		}
		equal(t, page.Press(path[:1]).Fields("form.dock").Get("game"), released)
	}
	if redrawn == 0 || redrawn == 14 {
		t.Errorf("%d of 14 days were redrawn, want some of each kind", redrawn)
	}
}
