package handlers_test

import (
	"crypto/sha256"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/xuri/excelize/v2"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

type cue struct {
	Key     string
	Act     string
	Lasts   time.Duration
	Elapsed int
	Sides   string
	Holds   []int
}

func (c cue) columns() int {
	return len(strings.Fields(c.Sides))
}

func cueOf(t testing.TB, page *playtest.Page) (beat cue) {
	t.Helper()
	if err := json.Unmarshal([]byte(page.Shows("#beat").Mark("#beat", "data-json")), &beat); err != nil {
		t.Fatal(err)
	}
	return beat
}

// drawn starts a draw, and skips to its result.
func (c *classroom) drawn(pairs ...string) *playtest.Page {
	c.t.Helper()
	return c.hostDoes(append(pairs, "start", "draw")...).Act("end", "1").Expect(http.StatusOK)
}

func texts(found *goquery.Selection) []string {
	return found.Map(func(_ int, each *goquery.Selection) string { return strings.TrimSpace(each.Text()) })
}

func (c *classroom) table() (rows [][]string) {
	rows, err := csv.NewReader(strings.NewReader(c.host.Get(c.path + "/results.csv").HTML)).ReadAll()
	equal(c.t, err, nil)
	return rows[1:]
}

func TestADrawShowsNoColumnAndNoSeedBeforeItsTime(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player, seen := c.seat("하람", "도윤", "소담", "재하", "유나")[0], ""
	seal := player.Get(c.path).Mark("#seal", "data-seal")
	c.host.Get(c.path).SubmitForm(".setup", "start", "draw", "word", " 붕어빵 ").Expect(http.StatusOK)
	for landed, page := 0, c.bigScreen(); page.Scene() == "draw-show"; page = c.bigScreen() {
		beat := cueOf(t, page)
		if beat.Act == "land" {
			landed++
			equal(t, len(beat.Holds), landed-1)
		}
		equal(t, beat.columns(), landed)
		c.host.Get(c.path + "/draws/1.txt").Expect(http.StatusNotFound)
		seen += page.Lacks("#chosen").HTML + c.await(c.listen(player, ""), "").Data
		c.wait(beat.Lasts * time.Millisecond)
	}
	file := c.visitor().Get(c.path + "/draws/1.txt").Expect(http.StatusOK).HTML
	equal(t, file[32:], "\n하람\n도윤\n소담\n재하\n유나\n")
	equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(file))), seal)
	equal(t, strings.Contains(seen, file[:32]), false)
	equal(t, player.Get(c.path+"/draws/1").Expect(http.StatusOK, "운영자도 순서를 알 수 없었어요").Mark("#word", "data-word"), "붕어빵")
}

func TestALateWatcherJoinsAtTheRightMomentAndWithoutAScriptGetsTheTable(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나", "다")
	c.hostDoes("start", "draw", "pace", "host")
	c.wait(time.Second)
	c.bigScreen()
	c.wait(time.Hour)
	page := c.bigScreen().Lacks("#reveal", "#end")
	equal(t, cueOf(t, page).Elapsed, 3_600_000)
	contains(t, page.Find("main noscript").Text(), `<table id="columns">`, "1번째 칸", "가")
	equal(t, cueOf(t, c.host.Get(c.path).SubmitForm(".reveal", "reveal", "1").Expect(http.StatusOK)).Act, "break")
}

func TestADrawsRefusalsKeepTheForm(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나")
	lobby := c.host.Get(c.path)
	for _, bad := range [][]string{{"goal", "list"}, {"goal", "teams", "teams", "1"}, {"goal", "teams", "teams", "3"}, {"winners", "2"}, {"word", strings.Repeat("가", 41)}} {
		equal(t, lobby.Act(append(bad, "start", "draw", "stake", "TV")...).Expect(http.StatusUnprocessableEntity, "[ERROR]").Mark("#stake", "value"), "TV")
	}
	c.seat("다")
	refused := lobby.SubmitForm(".setup", "start", "draw").Expect(http.StatusConflict, "봉인 번호가 달라졌어요")
	equal(t, refused.SubmitForm(".setup", "start", "draw").Expect(http.StatusOK).Scene(), "draw-show")
}

// redone runs a check page's own lines, and returns the seal and the order that they print.
func redone(t *testing.T, check *playtest.Page, file, lines string, command ...string) (printed []string) {
	folder := t.TempDir()
	name := "draw-" + strings.Split(check.Response.Request.URL.Path, "/")[2] + "-2.txt"
	equal(t, os.WriteFile(filepath.Join(folder, name), []byte(file), 0o600), nil)
	run := exec.Command(command[0], append(command[1:], check.Find(lines).Text())...)
	run.Dir = folder
	output, err := run.CombinedOutput()
	equal(t, err, nil)
	for line := range strings.Lines(string(output)) {
		printed = append(printed, line[:12]+strings.TrimRight(line[64:], "\r\n"))
	}
	return printed
}

func TestTheCheckPagesOwnLinesRedoTheDraw(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("하람", `O'Neil $HOME`, `a\n "b"`, "-n", "%s 😀", "재하")
	c.drawn()
	result := c.drawn("winners", "2", "word", "it's  ‘$(id)’ `%d` \\ 붕어빵")
	check, file := c.visitor().Get(result.Mark("#check", "href")), c.visitor().Get(c.path+"/draws/2.txt").HTML
	equal(t, check.Expect(http.StatusOK, "앞서 뽑혀서 빠짐", "다시 계산해 볼 수만").Find("#file").Text(), file)
	want, order := []string{check.Mark("#seal", "data-seal")[:12]}, texts(check.Find("#tickets tbody th"))[:5]
	for i, name := range order {
		want = append(want, texts(check.Find("#tickets code"))[i]+" "+name)
	}
	equal(t, result.Find("#chosen").Text(), strings.Join(order[:2], ", "))
	for lines, command := range map[string][]string{"#shell": {"sh", "-c"}, "#powershell": {"pwsh", "-NoProfile", "-Command"}} {
		if _, err := exec.LookPath(command[0]); err == nil {
			equal(t, strings.Join(redone(t, check, file, lines, command...), "\n"), strings.Join(want, "\n"))
		}
	}
}

func TestAnOrderIsSteppedThroughAndTeamsAreDealtRound(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가", "나", "다", "라", "마")[0]
	page := c.drawn("goal", "order")
	order := strings.Split(shown(page), ",")[1:]
	equal(t, page.Act("show", page.Mark("[data-advance]", "value")).Read("#current"), order[1])
	equal(t, player.Get(c.path).Expect(http.StatusOK, fmt.Sprint(slices.Index(order, "가")+1, "번째 순서예요")).Read("#current"), order[1])
	teams := c.drawn("goal", "teams", "stake", "=1")
	for i, row := range c.table()[5:] {
		equal(t, fmt.Sprint(row[1], row[4], row[15], row[16]), fmt.Sprint("draw", i+1, "'=1", i%2+1))
		teams.Shows(fmt.Sprintf(`[data-team="%s"] [data-player=%q]`, row[16], row[3]))
	}
	contains(t, teams.Read("#share"), "1팀: ", "2팀: ", c.path+"/draws/2")
}

func TestALockAndARemovalHideADraw(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	names := []string{"하람", "도윤", "소담"}
	c.seat(names...)
	winner := c.drawn().Read("#chosen")
	c.hostDoes("remove", fmt.Sprint(slices.Index(names, winner)+1))
	for _, path := range []string{"/screen", "?view=winners", "/draws/1"} {
		equal(t, strings.Contains(c.host.Get(c.path+path).Expect(http.StatusOK).HTML, winner), false)
	}
	c.visitor().Get(c.path + "/draws/1.txt").Expect(http.StatusForbidden)
	contains(t, c.host.Get(c.path+"/draws/1.txt").Expect(http.StatusOK).HTML, winner)
	c.hostDoes("lock", "on")
	for _, path := range []string{"?view=winners", "/draws/1", "/draws/1.txt", "/winners.xlsx", "?view=prizes"} {
		c.visitor().Get(c.path + path).Expect(http.StatusForbidden)
	}
}

func TestOnlyCoffeeIsAForfeit(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나", "다", "라")
	c.drawn("stake", "coffee").Expect(http.StatusOK, "님이 사요").Shows(`.heroes [href="#cup-front"]`)
	equal(t, strings.Contains(c.drawn("stake", "발표자").Find("main").Text(), "커피"), false)
	c.hostDoes("prizes", "커피")
	c.drawn("stake", "커피").Expect(http.StatusOK, "당첨").Lacks(`.heroes [href="#cup-front"]`)
}

// spaceBar presses what the space bar would.
func spaceBar(page *playtest.Page) *playtest.Page {
	button := page.Shows("[data-advance]").Find("[data-advance]")
	return page.SubmitForm("form:has([data-advance])", button.AttrOr("name", ""), button.AttrOr("value", "")).Expect(http.StatusOK)
}

func TestTheHostEditsThePrizesAndLosesNoPaste(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	prizes := func(page *playtest.Page) string {
		return strings.Join(texts(page.Find("#prizes li > :not(button)")), " ")
	}
	page := c.host.Get(c.path+"?view=prizes").Submit("add", "TV\n커피 쿠폰 5\n아이폰 15 x2").Submit("up", "1").Submit("add", "펜").Submit("drop", "1")
	equal(t, prizes(page), "커피 쿠폰 5명 아이폰 15 2명 펜 1명")
	paste := "시계\n" + strings.Repeat("가", 21)
	page = page.Submit("add", paste).Expect(http.StatusUnprocessableEntity, "20자")
	equal(t, page.Find("#add").Text()+prizes(page), paste+"커피 쿠폰 5명 아이폰 15 2명 펜 1명")
}

// newRestartingClassroom is on a server that stops and starts again after each post.
func newRestartingClassroom(t *testing.T) *classroom {
	c := &classroom{t: t}
	config := c.clock.config()
	config.RoomsDir, config.Chance = t.TempDir(), rand.NewPCG(1, 2)
	var app atomic.Pointer[handlers.App]
	var posted atomic.Bool
	app.Store(playtest.Open(t, config))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if posted.Swap(r.Method == http.MethodPost) {
			equal(t, app.Load().Close(), nil)
			app.Store(playtest.Open(t, config))
		}
		app.Load().ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	c.site = server.URL
	c.host = c.visitor()
	c.path = c.host.OpenRoom("present")
	return c
}

func TestAnEveningOfPrizesWithARestartAfterEachPress(t *testing.T) {
	t.Parallel()
	c := newRestartingClassroom(t)
	names := []string{"=1+1", "0101", "3/4", "TRUE", "소담", "재하"}
	phones := c.seat(names...)
	phone := func(name string) *playtest.Page { return phones[slices.Index(names, name)].Get(c.path).Lacks("#error") }
	ready := spaceBar(c.hostDoes("prizes", "쿠폰 2\nTV")).Expect(http.StatusOK, "6명 중 2명")
	coupons := strings.Split(spaceBar(ready).Act("end", "1").Read("#chosen"), ", ")
	equal(t, phone(coupons[0]).Read("#own"), "축하해요, 당첨되셨어요! · 쿠폰")

	redraw := c.host.Get(c.path + "?view=winners").Shows("#redraw-1-" + fmt.Sprint(slices.Index(names, coupons[0])+1))
	result := redraw.SubmitForm("form.redraw", "redraw", redraw.Mark("[name=redraw]", "value"), "word", "호떡").Expect(http.StatusOK).Act("end", "1")
	standIn := result.Read("#chosen")
	equal(t, result.Mark("#chosen", "data-struck"), coupons[0])
	contains(t, phone(coupons[0]).Lacks("#holdings").Read("#own"), "자리에 없어")
	contains(t, phone(coupons[1]).Read("#holdings"), "쿠폰")

	ready = spaceBar(result).Expect(http.StatusOK, "마지막 경품", "3명 중 1명", "앞서 뽑힌 2명")
	ready.SubmitForm(".launching", "start", "survival").Expect(http.StatusOK)
	phone(standIn).Expect(http.StatusOK, "앞서 뽑히셔서").Lacks("#move-U")
	last := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == standIn || slices.Contains(coupons, name) })[0]
	phone(last).Act("move", "U")
	for range 2 {
		c.wait(pickTime)
		c.bigScreen()
	}
	phone(last).Expect(http.StatusOK, "당첨되셨어요! · TV")
	equal(t, spaceBar(c.host.Get(c.path)).Lacks("[data-advance]").Find("[data-winner]").Length(), 4)

	book, err := excelize.OpenReader(strings.NewReader(c.host.Get(c.path + "/winners.xlsx").Expect(http.StatusOK).HTML))
	equal(t, err, nil)
	rows, _ := book.GetRows("Sheet1")
	equal(t, strings.Join(rows[0], " "), "prize name tag outcome time seal word")
	for i, want := range [][]string{{"쿠폰", coupons[0], "", "absent"}, {"쿠폰", standIn, "", "chosen"}, {"쿠폰", coupons[1], "", "chosen"}, {"TV", last, "", "chosen"}} {
		kind, _ := book.GetCellType("Sheet1", fmt.Sprint("B", i+2))
		equal(t, fmt.Sprint(rows[i+1][:4], kind), fmt.Sprint(want, excelize.CellTypeSharedString))
	}
	equal(t, fmt.Sprint(rows[2][5:]), fmt.Sprint([]string{c.host.Get(c.path+"/draws/2").Mark("#seal", "data-seal"), "호떡"}))
	equal(t, c.table()[0][6]+" "+c.table()[0][15], "absent 쿠폰")
}

func TestAWinnerWhosePhoneIsAwayIsMarkedAndKeepsThePrize(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나")
	c.hostDoes("prizes", "펜\nTV")
	c.drawn("stake", "펜").Shows("[data-winner]").Lacks("[data-winner] [data-away]")
	c.wait(time.Minute)
	winner := c.drawn("stake", "TV").Read("#chosen")
	board := c.host.Get(c.path + "?view=winners").Shows("[data-winner] [data-away]")
	equal(t, board.Mark(`[data-outcome="chosen"]`, "data-winner"), winner)
}

func TestSurvivalCountsOnlyPhonesAsPickersAndCrownsThoseWhoWinEarly(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	phones := c.seat("가", "나", "다", "라", "마", "바", "사", "아", "자", "차")
	c.hostDoes("players", "카\n타", "confirm", "1")
	c.hostDoes("start", "survival", "stake", "TV", "winners", "9").Expect(http.StatusOK, "0/10명 골랐어요")
	for i, phone := range phones {
		phone.Get(c.path).Act("move", string("UD"[i%2]))
	}
	for c.bigScreen().Find(".reveal").Length() == 0 {
		c.wait(time.Second)
	}
	page := c.bigScreen()
	won := page.Find("[data-won] #held li").Length()
	equal(t, page.Read("#places-left"), fmt.Sprint("남은 ", 9-won, "자리"))
	equal(t, strings.Contains(phones[0].Get(c.path).HTML, "당첨되셨어요! · TV"), strings.Contains(page.Read("#held"), "가"))
}

// heaviestColumn follows a draw among 1,000 on one phone, which must never have to fetch its page again.
func heaviestColumn(t testing.TB) int {
	c := newClassroom(t, "present")
	phone, names := c.seat("하람")[0], ""
	for i := range 999 {
		names += fmt.Sprintf("김%c%c\n", '가'+rune(i/40*28), '나'+rune(i%40*28))
	}
	c.hostDoes("players", names, "confirm", "1")
	page := c.hostDoes("start", "draw", "winners", "5")
	stage, events := phone.Get(c.path).Mark("#live", "data-stage"), c.listen(phone, "?brief=1")
	var columns []int
	for ; page.Scene() == "draw-show"; page = c.host.Get(c.path) {
		beat := cueOf(t, page)
		event := c.await(events, beat.Key+"&#34;")
		contains(t, event.Data, fmt.Sprintf("data-stage=%q", stage))
		if beat.columns() == len(columns) {
			columns = append(columns, 0)
		}
		columns[beat.columns()] += event.Size
		c.wait(beat.Lasts * time.Millisecond)
	}
	return slices.Max(columns)
}

func TestAPhoneGetsUnder5KBAColumn(t *testing.T) {
	t.Parallel()
	if size := heaviestColumn(t); size >= 5000 {
		t.Errorf("a column took %d bytes", size)
	}
}

func BenchmarkDrawColumn(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(heaviestColumn(b)), "bytes/column")
	}
}
