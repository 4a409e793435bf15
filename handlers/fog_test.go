package handlers_test

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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

var fogSign = regexp.MustCompile(`^(\d+)[-=!](\d+)(?:([:~])(\d))?$`)

// nextStop works out the columns that the page's signs decide, by trying every filling.
func nextStop(t *testing.T, page *playtest.Page, crossed string) (found string) {
	paths, signs := []string{crossed}, strings.Fields(signsOn(page))
	for _, sign := range signs {
		m := fogSign.FindStringSubmatch(sign)
		from, _ := strconv.Atoi(m[1])
		to, _ := strconv.Atoi(m[2])
		for len(paths[0]) < to {
			paths = slices.Concat(paths, paths)
			for i := range paths {
				paths[i] += []string{"U", "D"}[2*i/len(paths)]
			}
		}
		paths = slices.DeleteFunc(paths, func(path string) bool {
			part := path[from-1 : to]
			changes := strings.Count(part, "UD") + strings.Count(part, "DU")
			if m[3] == "" {
				return changes != strings.Count(sign, "!")
			}
			return m[4] != strconv.Itoa(map[string]int{":": strings.Count(part, "U"), "~": changes}[m[3]])
		})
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
	for grade, stops := range map[string]int{"easy": 4, " Medium ": 4, "hard": 5} {
		porch := player.Get("/fog").SubmitForm("form:has([name=practice])", "practice", grade).Expect(200).Lacks("[data-clue]", "#error")
		link := porch.Response.Request.URL.String()
		matches(t, link, `/fog/[0-9a-v]{8}$`)
		first := porch.Submit("begin", "1")
		equal(t, signsOn(newFogPlayer(t).begin(porch.Response.Request.URL.Path)), signsOn(first))
		player.wait(161 * time.Second)
		contains(t, player.solve(t, first).Expect(200, resultIs, success).Find("#share").Text(), "\n"+strings.Repeat("🟩", stops)+" 2:41\n"+link)
	}
}

func TestFogShowsNothingOfAStopInFog(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	player.Get("/fog").Lacks("[data-clue]")
	page := player.begin(todaysFog).Expect(200, askMove).Press("DDU")
	equal(t, signsOn(page), "1-4:1 2-4~2")
	lacks(t, page.HTML, "4~8", "4-8~", "4번부터 8번")
	equal(t, signsOn(player.Get(todaysFog+"?column=6").Lacks(".why")), "1-4:1 2-4~2")

	page = page.Press("D")
	equal(t, signsOn(page), "3-7:3 4-8~2 6=7")
	contains(t, valuesOf(page, "main", "data-say"), "2구간의 안개가 걷혔어요", "4번부터 8번 칸까지 위아래가 2회 바뀌어요")

	page = page.Press("UR")
	equal(t, valuesOf(page, ".stop-view", "data-clear"), "8")
	equal(t, valuesOf(page, ".cell[aria-disabled]", "data-mark"), "D D U D D")

	result := page.Press("UQ").Expect(200, failure)
	contains(t, result.Read("#share"), "🟩🟥⬜⬜⬜ 0:00 🌊")
	equal(t, result.Find("#splits a").Length(), 2)
	player.Get(todaysFog + "?column=8").Expect(200).Lacks("a[href$='column=9']")
	player.Get(todaysFog+"?column=9").Expect(404, "[ERROR]").Lacks(".why")
}

func TestFogHintsAndFallsSayWhy(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	const why = "1번이 위라면 1~4 위 1에 맞는 2~4번은 아래 아래 아래뿐인데, 그러면 지그재그가 0회라 2~4 지그재그 2에 어긋나요."
	unspaced := strings.NewReplacer(" ", "").Replace
	page := hint(player.begin(todaysFog)).Lacks("#why")
	equal(t, valuesOf(page, "[data-telling]", "data-clue"), "1-4:1 2-4~2")
	page = hint(page)
	equal(t, unspaced(page.Read("#why")), unspaced(why))
	equal(t, unspaced(valuesOf(page, "main", "data-say")), unspaced(why))
	equal(t, marksOn(page), "hinted ahead ahead ahead ahead")

	fell := page.Press("U").Expect(200, askCommand).Shows(".guard #command-Q")
	equal(t, unspaced(fell.Read("#why")), unspaced(why))
	fell.Submit("hint", "1").Expect(409)
	page = player.dash(fell.Press("RU").Lacks("#why").Press("R"), todaysPath[:8])
	player.wait(time.Hour + 5*time.Second)
	page = hint(page)
	equal(t, valuesOf(page, "[data-clue]:not([data-telling])", "data-clue"), "11=12")
	result := player.dash(page, todaysPath[8:]).Expect(200, "5구간 중 3구간 해결", "힌트 1구간 · 추락 1구간")
	contains(t, result.Read("#share"), "🟥🟩🟨🟩🟩 1:00:05", todaysFog)

	review := player.Get(result.Find("#splits a").AttrOr("href", "")).Expect(200)
	equal(t, unspaced(review.Read("#reasons [aria-current=true]")), unspaced(why))
	equal(t, review.Find("#reasons li").Length(), 4)
}

func TestFogRefusesWhatIsNoBridge(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	for _, path := range []string{"/2026-12-26", "/2025-12-31", "/2026-02-30", "/2026-1-5", "?month=2027-01", "?month=may"} {
		player.Get("/fog"+path).Expect(404, "[ERROR] 그 날짜의 안개 다리는 없어요.")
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
	player.Get("/").Shows(`main .way[href="/fog"] .playing`)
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
	equal(t, player.standing(), "streak 1, days crossed first, best 12칸16칸★1:40")

	practice := player.begin(easyFog)
	player.wait(50 * time.Second)
	player.dash(practice, easyPath)
	for _, again := range [][2]string{{mondaysFog, mondaysPath}, {easyFog, easyPath}} {
		contains(t, player.dash(player.Get(again[0]).Shows("#known").Submit("begin", "1"), again[1]).Read("#share"), "다시 한 판")
	}
	player.wait(24 * time.Hour)
	player.solve(t, hint(player.begin("/fog")))
	equal(t, player.standing(), "streak 2, days crossed first crossed, best ★0:5016칸★1:40")
}

func TestFogFormHasAnHourOfGrace(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		drawn, posted time.Duration // After 23:00.
		status        int
		streak        string
	}{
		"in the hour":          {59 * time.Minute, 119 * time.Minute, 200, "streak 1"},
		"after it":             {59 * time.Minute, 120 * time.Minute, 409, "streak 0"},
		"drawn after midnight": {61 * time.Minute, 62 * time.Minute, 200, "streak 0"},
	} {
		player := newFogPlayer(t)
		player.wait(11*time.Hour + c.drawn)
		porch := player.Get(todaysFog)
		player.wait(c.posted - c.drawn)
		page := porch.Submit("begin", "1").Expect(c.status)
		if c.status == 409 {
			page = page.Shows("#notice", "#past").Submit("begin", "1")
		}
		player.dash(page, todaysPath)
		contains(t, name+": "+player.standing(), c.streak, "days first")
	}
}

func TestFogTutorial(t *testing.T) {
	t.Parallel()
	player := newFogPlayer(t)
	page := player.Get("/fog").Expect(200, "처음이라면 배우기")
	page = player.Get(page.Find(".way[href$=learn]").AttrOr("href", ""))
	for _, signs := range []string{"1-3:3 3!4", "1-2:2 2-4~2 3-5~1", "1-3:2 1-3~2"} {
		page = page.SubmitForm("form:has(#begin)", "begin", "1").Expect(200).Shows("#coach").Lacks("#timer")
		equal(t, signsOn(page), signs)
		page = player.solve(t, page.Press("DQ").SubmitForm("form:has(#begin)", "begin", "1"))
	}
	page.Expect(200, "다 배웠어요").Shows(".primary[name=practice]")
	lacks(t, player.Get("/fog").Read("main"), "처음이라면")
	equal(t, player.standing(), "streak 0, days , best 12칸16칸20칸")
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
	for _, path := range []string{"/fog", "/fog?lang=en", todaysFog} {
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
	equal(t, records.Read("#fog-streak")+" "+records.Read("#fog-best-hard"), "2 1:40")
	equal(t, laptop.standing(), "streak 2, days first crossed, best 12칸16칸★1:40")
	laptop.Get(todaysFog).Shows("#known")

	question := laptop.Get("/stats").SubmitForm("#clear").Shows("#fog-too")
	contains(t, laptop.standing(), "streak 2")
	question.Submit().Expect(200).Lacks("#fog-streak", "#my-code")
	equal(t, laptop.standing(), "streak 0, days , best 12칸16칸20칸")
}

func TestTheDailysResultLeadsToTheFog(t *testing.T) {
	t.Parallel()
	result, _ := newFogPlayer(t).Get("/daily").Cross()
	result.Shows(`main a[href="/fog"]`)
}

func TestAKeptFogViewIsWhatWouldBeDrawn(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"?lang=ko", "?lang=en"} {
		onItsDay, later := newFogPlayer(t), newFogPlayer(t)
		later.wait(24 * time.Hour)
		pages := []*playtest.Page{onItsDay.begin(todaysFog + language), later.begin(todaysFog + language)}
		for _, press := range "HHDDUURDDUDDHDR" + "DDUDDU" {
			var views [2]string
			for i, page := range pages {
				switch press {
				case 'H':
					pages[i] = hint(page)
				default:
					pages[i] = page.Press(string(press))
				}
				views[i], _ = pages[i].Find(".stop-view").Html()
			}
			if views[0] != views[1] || views[0] == "" {
				t.Fatalf("after %c:\n%s\nis not\n%s", press, views[0], views[1])
			}
		}
	}
}
