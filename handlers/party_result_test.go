package handlers_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func order(page *playtest.Page) (names string) {
	for _, seat := range page.Find("#order li").EachIter() {
		names += seat.Text() + "|"
	}
	return names
}

func seededPlayer(t *testing.T, sides string) *playtest.Player {
	config := playtest.Config(sides)
	config.Chance = rand.NewPCG(1, 2)
	return playtest.NewPlayer(t, serve(t, config))
}

func TestShuffleIsTickedUntilItIsTakenOff(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Get("/party").Shows("[name=shuffle][checked]")
	beginParty(player, "alone").Expect(422).Lacks("[name=shuffle][checked]")
	equal(t, order(beginParty(player, "e,d,c,b,a")), "e|d|c|b|a|")
	player.Get("/party/new").Shows("[name=shuffle][checked]")
}

func TestARematchShufflesAgain(t *testing.T) {
	t.Parallel()
	page, starters := beginParty(seededPlayer(t, "U"), "a,b,c", "shuffle", "on"), map[string]bool{}
	for range 12 {
		page = page.Press("DQ").Submit()
		starters[page.Read("#turn")] = true
		equal(t, page.Find("#order li").Length(), 3)
	}
	equal(t, len(starters), 3)
}

func TestAnOrderThatWasNotShuffledStaysSo(t *testing.T) {
	t.Parallel()
	player := seededPlayer(t, "U")
	result := beginParty(player, "a,b,c,d,e,f").Press("DQ")
	player.Get(result.Find(".actions a").AttrOr("href", "")).Shows("#shuffle").Lacks("#shuffle[checked]")
	equal(t, order(result.Submit()), "a|b|c|d|e|f|")
}

func TestThoseWhoHadNoTurnAreUnranked(t *testing.T) {
	t.Parallel()
	result := beginParty(newPlayer(t, "UDD"), "Ann,Bob,Cy,Dee,Eli").Press("DRUURDQ")
	equal(t, ranking(result), "1Bob110|2Ann010|3Cy011|–Dee차례가 오지 않음|–Eli차례가 오지 않음|")
	equal(t, result.Read("#chosen")+" "+result.Read("[data-chosen] th"), "Cy Cy")
	result.Expect(200, "기억 실수가 1번으로 가장 많아요").Lacks("[data-winner]")
}

func TestTheLotIsTheSameOnEveryReloadAndDiffersBetweenGames(t *testing.T) {
	t.Parallel()
	player, drawn := seededPlayer(t, "U"), map[string]bool{}
	for range 8 {
		chosen := beginParty(player, "Ann,Bob,Cy").Press("UUU").Expect(200, "나머지 2명 중에서 제비").Read("#chosen")
		equal(t, player.Get("/party").Read("#chosen"), chosen)
		drawn[chosen] = true
	}
	if !drawn["Bob"] || !drawn["Cy"] || len(drawn) != 2 {
		t.Errorf("those who were drawn: %v, want Bob and Cy", drawn)
	}
}

func TestTheResultSaysWhyItChose(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	for game, why := range map[string]string{
		"a,b,c,d DRDRDRUDD": "기억 실수가 가장 많은 2명 중에서 제비를 뽑았어요.",
		"a,b DRDRUDD":       "기억 실수가 1번으로 가장 많아요.",
		"a,b,c,d DRUDD":     "아무도 기억 실수를 하지 않았어요. 우승자를 뺀 나머지 3명 중에서 제비를 뽑았어요.",
		"a,b,c,d DQ":        "아무도 기억 실수를 하지 않았어요. 4명 전원 중에서 제비를 뽑았어요.",
		"a,b UDD":           "아무도 기억 실수를 하지 않았어요. 우승자 말고는 한 명뿐이에요.",
	} {
		names, keys, _ := strings.Cut(game, " ")
		equal(t, beginParty(player, names).Press(keys).Read("#why"), why)
	}
}

func TestTheShareTextNamesBothAndTheChartIsTheGroups(t *testing.T) {
	t.Parallel()
	result := beginParty(newPlayer(t, "UDD"), "Ann,Bob").Press("DRUDD")
	contains(t, result.Read("#share"), "Bob 우승!", "커피는 Ann 님이")
	contains(t, result.Read(".odds"), "우리 운")
	lacks(t, result.Read("main"), "내 운")
	equal(t, result.Read("[data-winner] th"), "Bob")
}

func TestAFallSpeaksOfHandingOver(t *testing.T) {
	t.Parallel()
	page := beginParty(newPlayer(t, "U"), "Ann,Bob").Lacks("#handover").Press("DRD")
	equal(t, page.Read("#handover"), "Ann 님에게 넘겨주세요. 종료하면 모두의 게임이 끝나요.")
	equal(t, page.Read(`#order [aria-current="true"]`)+" "+page.Read("#next"), "Bob 다음 차례: Ann")
	page.Shows("#command-Q-warning")
}

func TestNoTranslatorReachesAName(t *testing.T) {
	t.Parallel()
	fell := beginParty(newPlayer(t, "U"), "Rose,Grace").Press("D")
	for _, page := range []*playtest.Page{fell, fell.Press("RUUU")} {
		page.Find(`[translate="no"], .unseen`).Remove()
		lacks(t, page.Read("main"), "Rose", "Grace")
	}
}

func TestTheSetUpPointsToRoomsWhereThereAreAny(t *testing.T) {
	t.Parallel()
	newPlayer(t, "U").Get("/party").Expect(200, "폰 하나를 돌려 가며").Shows(`main a[href="/room"]`)
	config := playtest.Config("U")
	config.Rooms = "off"
	refused := beginParty(playtest.NewPlayer(t, serve(t, config)), playtest.LargestParty()+"x").Expect(422, "17명")
	lacks(t, refused.Read("main"), "실시간 방")
}

func TestNamesSurviveAStaleRefusal(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/party", "/party/new"} {
		player := newPlayer(t, "U")
		form := player.Get(path)
		running := beginParty(player, "a,b").Press("U")
		refused := form.Submit("players", "1. 가람\n2. 나래", "length", "7").Expect(409, staleNotice, "진행 중인 게임이 사라져요")
		equal(t, refused.Shows(`#length[value="7"]`).Find("#players").Text(), "1. 가람\n2. 나래")
		equal(t, player.Get("/party").Map(), running.Map())
		equal(t, order(refused.Submit("players", "1. 가람\n2. 나래", "length", "7")), "가람|나래|")
	}
}

func TestASecondTapOnStartShowsTheParty(t *testing.T) {
	t.Parallel()
	form := newPlayer(t, "U").Get("/party")
	fields := []string{"players", "a,b,c,d,e", "length", "3", "shuffle", "on"}
	equal(t, order(form.Submit(fields...)), order(form.Submit(fields...).Expect(409, askMove)))
}
