package handlers_test

import (
	"math/rand/v2"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func order(page *playtest.Page) (names string) {
	for _, seat := range page.Find("#order bdi").EachIter() {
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
	result.Lacks("[data-winner]")
}

func TestAPartyNamesNoPayerAndHandsItsNamesToTheDraw(t *testing.T) {
	t.Parallel()
	player := seededPlayer(t, "U")
	for _, rule := range []string{"memory", "file"} {
		result := beginParty(player, `"1. Kim", "Bob", "Cy"`, "rule", rule, "shuffle", "on").Press("DQ").Lacks("#chosen")
		lacks(t, result.Read("main")+player.Get("/party/new").Read("main"), "커피", "☕")
		result.Shows(`form[action="/draw"] #to-draw[name=fill]`)
		form := result.SubmitForm(`form[action="/draw"]`, "fill", "1").Expect(200)
		equal(t, order(beginParty(player, form.Find("#players").Text())), "1. Kim|Bob|Cy|")
	}
}

func TestTheShareTextNamesTheWinnerAndTheChartIsTheGroups(t *testing.T) {
	t.Parallel()
	result := beginParty(newPlayer(t, "UDD"), "Ann,Bob").Press("DRUDD")
	contains(t, result.Read("#share"), "Bob 우승!")
	contains(t, result.Read(".odds"), "우리 운")
	lacks(t, result.Read("main"), "내 운")
	equal(t, result.Read("[data-winner] th"), "Bob")
}

func TestAFallSpeaksOfHandingOver(t *testing.T) {
	t.Parallel()
	page := beginParty(newPlayer(t, "U"), "Ann,Bob").Lacks("#handover").Press("DRD")
	equal(t, page.Read("#handover"), "Ann 님에게 넘겨주세요.")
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
	newPlayer(t, "U").Get("/party").Expect(200, "폰 하나나 화면 하나로").Shows(`main a[href="/room"]`)
	config := playtest.Config("U")
	config.Rooms = "off"
	refused := beginParty(playtest.NewPlayer(t, serve(t, config)), playtest.LargestParty()+"x").Expect(422, "17명")
	lacks(t, refused.Read("main"), "실시간 방", "뽑기")
	beginParty(playtest.NewPlayer(t, serve(t, config)), "a,b").Press("UUU").Lacks("#to-draw")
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
