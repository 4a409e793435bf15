package handlers_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

func beginFile(player *playtest.Player, names string, more ...string) *playtest.Page {
	return beginParty(player, names, append([]string{"rule", "file"}, more...)...)
}

func textsOf(page *playtest.Page, selector string) string {
	var texts []string
	for _, part := range page.Find(selector).EachIter() {
		texts = append(texts, strings.TrimSpace(part.Text()))
	}
	return strings.Join(texts, " ")
}

func TestAFileLeavesItsHolesOpenAndCrossesTogether(t *testing.T) {
	t.Parallel()
	page := beginFile(newPlayer(t, "UDDU"), "Ann,Bob,<Cy>,Dee", "length", "4").Press("UU").Expect(200, "Ann 탈락", "다음 차례: Bob")
	equal(t, page.Read("#turn"), "Ann")
	page = page.Press("R").Expect(200, askMove, "2 / 4칸", "건널 확률 25%").Shows(".deck .broken")
	equal(t, page.Read("#turn")+"\n"+page.Map(), "Bob\n[ O |   ]\n[   | O ]")
	equal(t, textsOf(page, ".board .hero"), "4 3 2")
	result := page.Press("DDR").Expect(200, success, "2명이 건넜어요!")
	equal(t, result.Find("#survivors").Text(), "<Cy>, Dee")
	equal(t, textsOf(result, "#fates tbody tr > *"), "1 Ann 6.3% 2칸째 추락 2 Bob 31.3% 4칸째 추락 3 <Cy> 68.8% 생존 4 Dee 93.8% 생존")
	contains(t, result.Read("#share"), "한 줄로 건너기 4칸", "💥 1. Ann (6.3%) 2칸째 추락", "🏁 4. Dee (93.8%)", "/party")
	result.Submit().Expect(200, "0 / 4칸", "1번 주자").Lacks(".deck .broken")
}

func TestWhenAllOfAFileFallNobodyCrosses(t *testing.T) {
	t.Parallel()
	result := beginFile(newPlayer(t, "U"), "a,b").Press("DRD").Expect(200, "아무도 건너지 못했어요").Shows("#survivors:empty")
	equal(t, textsOf(result, "#fates tbody td:last-child"), "1칸째 추락 2칸째 추락")
}

func TestEachNumberShowsItsChanceBeforeTheStart(t *testing.T) {
	t.Parallel()
	page := beginFile(newPlayer(t, "U"), "a,b,c,d,e,f,g,h", "length", "18").Shows(`#order li:first-child data[value="1/262144"]`)
	equal(t, textsOf(page, "#order data"), "0.00038% 0.0072% 0.066% 0.38% 1.5% 4.8% 11.9% 24%")
	page = beginFile(newPlayer(t, "U"), "a,b,c,d,e,f,g,h,i,j,k,l", "length", "10")
	equal(t, textsOf(page, "#order li:nth-child(n+9) data"), "98.9% 99.902% 100% 100%")
}

func TestNumbersAreDrawnInSightUnlessTheOrderIsFixed(t *testing.T) {
	t.Parallel()
	player := seededPlayer(t, "U")
	equal(t, textsOf(beginFile(player, "a,b,c,d,e,f").Lacks("[data-drawing]"), "#order bdi"), "a b c d e f")
	drawn := beginFile(player, "a,b,c,d,e,f", "shuffle", "on").Shows("[data-drawing]")
	differ(t, textsOf(drawn, "#order bdi"), "a b c d e f")
	drawn.Press("U").Lacks("[data-drawing]")
}

func TestAFileIsOfferedTheLengthThatHalfSurvive(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Get("/party").Shows("#rule-memory[checked]", "#clock-0[checked]")
	player.Get("/party?rule=file").Shows("#rule-file[checked]", `#length[value=""]`)
	page := beginFile(player, "a,b,c,d,e,f", "length", " ").Expect(200, "0 / 6칸", "평균 3명").Lacks("#fit", "#time")
	sendChips(player, page, chips(page), "drop", "0").Expect(200, "0 / 5칸", "1번 주자")
	page = beginFile(player, "a,b,c,d,e,f", "length", "18").Expect(200, "6칸으로 바꾸기")
	sendChips(player, page, chips(page), "fit", "1").Expect(200, "0 / 6칸")
	beginParty(player, "a,b", "length", "").Expect(422, badLength)
}

func TestABadRuleOrClockIsRefusedAndKeepsTheForm(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	equal(t, beginParty(player, "a,b", "rule", "line").Expect(422, "[ERROR] 규칙은").Read("#players"), "a,b")
	beginFile(player, "a,b", "clock", "soon").Expect(422, "[ERROR] 제한 시간은").Shows("#rule-file[checked]")
	beginFile(player, "a", "clock", "60", "length", "").Expect(422, "2명 이상").Shows("#clock-60[checked]").Lacks("#length[aria-invalid]")
}

func TestTheGroupsClockIsTheServers(t *testing.T) {
	t.Parallel()
	var passed atomic.Int64
	config := playtest.Config("U")
	config.Now = func() time.Time { return playtest.Noon.Add(time.Duration(passed.Load()) * time.Second) }
	player := playtest.NewPlayer(t, serve(t, config))
	page := beginFile(player, "a,b,c", "clock", "60").Lacks("#time[data-running]")
	passed.Store(100)
	page = page.Press("DR")
	passed.Store(118)
	equal(t, player.Get("/party").Read("#time"), "0:42")
	contains(t, player.Get("/party").HTML, `http-equiv="refresh" content="42"`)
	passed.Store(160)
	result := page.Submit("move", "U").Expect(409, "시간이 다 되어").Shows("#survivors:empty")
	equal(t, textsOf(result, "#fates tbody td:last-child"), "1칸째 추락 못 건넘 못 건넘")
	player.Get("/help").Lacks("#modes .playing")
	equal(t, result.Submit().Expect(200, askMove).Read("#time"), "1:00")
}
