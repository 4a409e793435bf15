package handlers_test

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bridge/domain/puzzle"
	"bridge/handlers/internal/e2e/playtest"
)

// Pinned bridges, stop by stop. Today is 2026-12-25.
const (
	todaysFog   = "/fog/2026-12-25"
	todaysPath  = "DDUD" + "DUUD" + "DDUU" + "UDD" + "UUDDU"
	easyFog     = "/fog/o9megtfj"
	easyPath    = "UUD" + "UU" + "DDUD" + "DUU"
	mondaysFog  = "/fog/2026-12-21"
	mondaysPath = "DDUU" + "DD" + "UUD" + "DUU"
)

// fogPlayer has a site of its own, whose clock the test moves.
type fogPlayer struct {
	*playtest.Player
	elapsed *atomic.Int64
}

func newFogPlayer(t testing.TB) fogPlayer {
	config, elapsed := playtest.Config("U"), &atomic.Int64{}
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(elapsed.Load())) }
	return fogPlayer{Player: playtest.NewPlayer(t, serve(t, config)), elapsed: elapsed}
}

func (p fogPlayer) wait(d time.Duration) { p.elapsed.Add(int64(d)) }

func (p fogPlayer) begin(path string) *playtest.Page {
	return p.Get(path).Submit("begin", "1").Expect(200)
}

func hint(page *playtest.Page) *playtest.Page {
	return page.Submit("hint", "1").Expect(200)
}

// dash sends a whole path in one post.
func (p fogPlayer) dash(page *playtest.Page, path string) *playtest.Page {
	fields := page.Fields("form")
	fields["move"] = strings.Split(path, "")
	return p.Post(page.Find("form").AttrOr("action", ""), fields).Expect(200)
}

func valuesOf(page *playtest.Page, selector, attribute string) string {
	var values []string
	for _, found := range page.Find(selector).EachIter() {
		values = append(values, found.AttrOr(attribute, ""))
	}
	return strings.Join(values, " ")
}

func signsOn(page *playtest.Page) string { return valuesOf(page, "[data-clue]", "data-clue") }
func marksOn(page *playtest.Page) string { return valuesOf(page, ".mark", "data-is") }

var fogSign = regexp.MustCompile(`^(\d+)[-=!](\d+)(?:[:~#<>](\d+))?(?:-(\d+))?x?$`)

// readSign returns the last column of a sign, and its test of a path.
func readSign(mark string) (last int, holds func(path string) bool) {
	var n [5]int
	for i, number := range fogSign.FindStringSubmatch(mark) {
		n[i], _ = strconv.Atoi(number)
	}
	return max(n[2], n[4]), func(path string) bool {
		own := path[n[1]-1 : n[2]]
		ups, changes, otherPan := strings.Count(own, "U"), strings.Count(own, "UD")+strings.Count(own, "DU"), strings.Count(path[max(0, min(n[3], n[4])-1):n[4]], "U")
		return map[string]bool{
			":": ups == n[3], "~": changes == n[3], "=": changes == 0, "!": changes == 1, "<": ups < otherPan, ">": ups > otherPan,
			"#": strings.Trim(own, "D") == strings.Repeat("U", n[3]), "x": !strings.Contains(own, "UUU") && !strings.Contains(own, "DDD"),
		}[strings.Trim(mark, "0123456789-")]
	}
}

// nextStop works out the columns that the page's signs decide, by trying every filling.
func nextStop(t *testing.T, page *playtest.Page, crossed string) (found string) {
	paths, signs := []string{crossed}, strings.Fields(signsOn(page))
	for _, sign := range signs {
		last, holds := readSign(sign)
		for len(paths[0]) < last {
			paths = slices.Concat(paths, paths)
			for i := range paths {
				paths[i] += []string{"U", "D"}[2*i/len(paths)]
			}
		}
		paths = slices.DeleteFunc(paths, func(path string) bool { return !holds(path) })
	}
	if len(paths) != 1 {
		t.Fatalf("after %s, %v leave %v", crossed, signs, paths)
	}
	return paths[0][len(crossed):]
}

func (p fogPlayer) solve(t *testing.T, page *playtest.Page) *playtest.Page {
	for crossed := ""; !page.Has("#result"); {
		stop := nextStop(t, page, crossed)
		page, crossed = p.dash(page, stop), crossed+stop
	}
	return page
}

func TestFogIsSolvedFromItsSignsAlone(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	for grade, marks := range map[string]string{"easy": "2", " Medium ": "3", "hard": "4,5"} {
		porch := player.Get("/fog").SubmitForm("form:has([name=practice])", "practice", grade).Expect(200).Lacks("[data-clue]", "#error")
		link := porch.Response.Request.URL.String()
		matches(t, link, `/fog/[0-9a-v]{8}$`)
		first := porch.Submit("begin", "1")
		equal(t, signsOn(newFogPlayer(t).begin(porch.Response.Request.URL.Path)), signsOn(first))
		player.wait(161 * time.Second)
		matches(t, player.solve(t, first).Expect(200, resultIs, success).Find("#share").Text(), "\n🟩{"+marks+"} 2:41\n"+link)
	}
}

func TestFogShowsNothingOfAStopInFog(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	player.Get("/fog").Lacks("[data-clue]")
	page := player.begin(todaysFog).Expect(200, askMove).Press("DDU")
	equal(t, signsOn(page), "1-4:1 2-4~2")
	lacks(t, page.HTML, "4~8", "4-8~", "4번부터 8번")
	equal(t, signsOn(player.Get(todaysFog+"?column=6").Lacks("#why")), "1-4:1 2-4~2")

	page = page.Press("D")
	equal(t, signsOn(page), "3-7:3 4-8~2 6=7")
	contains(t, valuesOf(page, "main", "data-say"), "5번부터 8번 칸까지 안개가 걷혔어요", "4~8번을 걷는 동안 위아래가 딱 2회 바뀌어요")

	page = page.Press("UR")
	equal(t, valuesOf(page, ".stop-view", "data-clear"), "8")
	equal(t, valuesOf(page, ".cell[data-inked]", "data-mark"), "D D U D")

	result := page.Press("UQ").Expect(200, failure)
	contains(t, result.Read("#share"), "🟩🟥⬜⬜⬜ 0:00 🌊")
	equal(t, result.Find("#splits a").Length(), 2)
	player.Get(todaysFog + "?column=8").Expect(200).Lacks("a[href$='column=9']")
	player.Get(todaysFog+"?column=9").Expect(404, "[ERROR]").Lacks("#why")
}

func TestFogHintsAndFallsSayWhy(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	page := hint(player.begin(todaysFog)).Lacks("#why").Expect(200, "같은 쪽일까요")
	equal(t, valuesOf(page, "[data-telling] [data-clue]", "data-clue"), "1-4:1 2-4~2")
	page = hint(page).Shows("#why")
	why := page.Read("#why")
	matches(t, valuesOf(page, "main", "data-say"), `^지그재그 2~4 때문에 .* 그래서 .*번은 아래예요\.$`)
	equal(t, marksOn(page), "hinted open open open open")

	fell := page.Press("U").Expect(200, askCommand).Shows(".guard #command-Q", "#hint").Lacks("#why")
	page = player.dash(fell.Press("RU").Lacks("#why").Press("R"), todaysPath[:8])
	player.wait(time.Hour + 5*time.Second)
	page = hint(page)
	result := player.dash(page, todaysPath[8:]).Expect(200, "5개 중 3개 해결", "힌트 1 · 추락 1")
	contains(t, result.Read("#share"), "🟥🟩🟨🟩🟩 10:00", todaysFog)

	review := player.Get(result.Find("#splits a").AttrOr("href", "")).Expect(200)
	equal(t, review.Read("#why"), why)
}

func TestFogRefusesWhatIsNoBridge(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	for _, path := range []string{"/2026-12-26", "/2025-12-31", "/2026-02-30", "/2026-1-5", "?month=2027-01", "?month=may"} {
		player.Get("/fog"+path).Expect(404, "[ERROR] 그 날짜의 퍼즐은 없어요.")
	}
	for _, path := range []string{easyFog[:len(easyFog)-1], easyFog + "0", "/fog/p9megtfj"} {
		player.Get(path).Expect(404, "[ERROR] 연습 다리 링크가")
	}
	player.Post("/fog/2026-12-26", url.Values{"begin": {"1"}}).Expect(404, "[ERROR]")
	player.Post("/fog", url.Values{"practice": {"extreme"}}).Expect(422, "[ERROR] 난이도는")
	equal(t, len(player.Cookies()), 0)
	for _, pasted := range []string{easyFog + ".", easyFog + "에서", "/fog/O9MEGTFJ", "/fog/2026-01-01)"} {
		player.Get(pasted).Expect(200).Shows("#begin")
	}
	player.begin(easyFog).Submit("move", "u").Expect(422, "[ERROR]").Shows("[data-clue]")
}

func TestFogActsOnceOnAFormSentTwice(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	porch := player.Get(easyFog)
	first := porch.Submit("begin", "1")
	player.wait(time.Minute)
	equal(t, porch.Submit("begin", "1").Expect(409, staleNotice).Read("#timer"), "1:00")
	hinted := hint(first)
	first.Submit("hint", "1").Expect(409).Lacks("#why")
	hinted.Press("U")
	equal(t, hinted.Submit("move", "U").Expect(409).Map(), "[ O ]\n[   ]")
	newFogPlayer(t).Post(easyFog, first.Fields("form", "move", "U")).Expect(409, "[ERROR]", "쿠키")
}

func TestFogPracticeNeverDisplacesTheDaysGame(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	unwarned := player.Get(mondaysFog)
	player.begin(todaysFog).Press("DD")
	player.begin("/fog/learn")
	player.Get(easyFog).Lacks(".notice").Submit("begin", "1").Press("U")
	warned := unwarned.Submit("begin", "1").Expect(409).Shows(`.notice a[href="` + easyFog + `"]`)
	player.Get("/fog").Shows(`.primary[href="`+todaysFog+`"]`, `.way[href="`+easyFog+`"]`)
	warned.Submit("begin", "1").Expect(200)
	equal(t, player.Get(todaysFog).Map(), "[   |   ]\n[ O | O ]")
	player.Get("/").Shows(`main .way[href="/daily"] .playing`)
}

func TestABrowsersPracticeGoesThroughTheDeckInOrder(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	deal := func(grade string) puzzle.ID {
		id, err := puzzle.ParseCode(path.Base(player.Post("/fog", url.Values{"practice": {grade}}).Mark("form:has([name=begin])", "action")))
		equal(t, err, nil)
		return id
	}
	first := deal("easy")
	deal("medium")
	equal(t, deal("easy"), first.Next())
}

func (p fogPlayer) standing() string {
	front := p.Get("/fog")
	return fmt.Sprintf("streak %s, days %s, best %s", front.Find("#run").AttrOr("data-days", "0"),
		valuesOf(front, ".month li:has(.icon)", "data-day"), strings.Join(strings.Fields(front.Read("[name=practice] small")), ""))
}

func TestFogRecords(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	today := player.begin(todaysFog)
	player.wait(100 * time.Second)
	player.dash(today, todaysPath).Expect(200, "내 최고 기록")
	player.dash(hint(player.begin(mondaysFog)), mondaysPath)
	equal(t, player.standing(), "streak 1, days crossed first, best 월요일수준화~목수준금~일수준")

	practice := player.Get("/fog").SubmitForm("form:has([name=practice])", "practice", "easy").Submit("begin", "1")
	player.wait(50 * time.Second)
	walk(player.Player, practice, answerTo(practice)).Expect(200, "내 최고 기록")
	lacks(t, player.dash(player.begin(easyFog), easyPath).Read("main"), "내 최고 기록") // It came by a link.
	player.wait(24 * time.Hour)
	player.solve(t, hint(player.begin("/fog")))
	equal(t, player.standing(), "streak 2, days crossed first crossed, best ★0:50화~목수준금~일수준")
}

func TestFogTutorial(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	page := player.Get("/fog").Expect(200, "처음이라면 배우기")
	page = player.Get(page.Find(".way[href$=learn]").AttrOr("href", ""))
	for _, signs := range []string{"1-3:3 3!4", "1-2:2 2-4~2 3-5~1", "1-3:2 1-3~2", "1-2:0 1-5#2 4!5", "1-2:2 1-5x 3=4", "1-2:2 2!3 2-3<4-5"} {
		page = page.SubmitForm("form:has(#begin)", "begin", "1").Expect(200).Shows("#coach").Lacks("#timer")
		equal(t, signsOn(page), signs)
		page = player.solve(t, page.Press(map[byte]string{'U': "DQ", 'D': "UQ"}[nextStop(t, page, "")[0]]).SubmitForm("form:has(#begin)", "begin", "1"))
	}
	page.Expect(200, "다 배웠어요").Shows(".primary[name=practice]")
	lacks(t, player.Get("/fog").Read("main"), "처음이라면")
	equal(t, player.standing(), "streak 0, days , best 월요일수준화~목수준금~일수준")
}

func TestFogCalendarRunsFromTheFirstDayToToday(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	equal(t, player.Get("/fog").Find(".month a").Length(), 25)
	equal(t, linksOf(player.Get("/fog"), ".months a"), "/fog?month=2026-11#calendar")
	january := player.Get("/fog?month=2026-01").Expect(200, "2026년 1월")
	equal(t, linksOf(january, ".months a"), "/fog?month=2026-02#calendar")
	equal(t, linksOf(january, ".month li:nth-child(11) a"), "/fog/2026-01-01") // A Thursday, after seven headings.
}

func TestAFirstVisitToTheFogIsUnder30KB(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/fog", "/fog?lang=en", "/daily", "/daily?lang=en", easyFog} {
		player, total := newFogPlayer(t), 0
		files := append(linkedFiles(player.Get(path)), strings.TrimSuffix(path, "?lang=en"))
		player.Header.Set("Accept-Encoding", "gzip")
		for _, file := range files {
			total += weigh(player.Get(file))
		}
		if t.Logf("%s: %d bytes in %d requests", path, total, len(files)); total >= 30_000 {
			t.Error("want under 30,000 bytes, headers included")
		}
	}
	lacks(t, strings.Join(linkedFiles(newFogPlayer(t).Get("/")), " "), "fog")
}

func TestFogCookiesAddAtMost600Bytes(t *testing.T) {
	t.Parallel()
	player, total := newFogPlayer(t), 0
	player.begin(todaysFog)
	player.begin(easyFog)
	for name, value := range player.Cookies() {
		total += len(name + "=" + value + "; ")
	}
	if t.Logf("%d bytes", total); total > 600 || len(player.Cookies()) != 3 {
		t.Errorf("%d bytes in %v", total, player.Cookies())
	}
}

func TestFogRecordsTravelInTheCodeAndAreCleared(t *testing.T) {
	t.Parallel()
	phone := newFogPlayer(t)
	laptop := fogPlayer{Player: playtest.NewPlayer(t, phone.Site.String()), elapsed: phone.elapsed}
	today := phone.begin(todaysFog)
	phone.wait(100 * time.Second)
	phone.dash(today, todaysPath)
	phone.wait(24 * time.Hour)
	laptop.solve(t, hint(laptop.begin("/fog")))

	pasted := "내 코드: " + phone.Get("/stats").Read("#my-code") + " 끝"
	records := laptop.Get("/stats").SubmitForm("#import", "code", pasted).Expect(200)
	equal(t, records.Read("#streak")+" "+records.Read("#fog-best-hard"), "2 1:40")
	equal(t, laptop.standing(), "streak 2, days first crossed, best 월요일수준화~목수준금~일수준")
	laptop.Get(todaysFog).Expect(200, "1:40")

	question := laptop.Get("/stats").SubmitForm("#clear")
	contains(t, laptop.standing(), "streak 2")
	question.Submit().Expect(200).Lacks("#fog-best-hard", "#my-code")
	equal(t, laptop.standing(), "streak 0, days , best 월요일수준화~목수준금~일수준")
}
