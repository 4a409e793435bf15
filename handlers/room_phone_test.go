package handlers_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// friends is a room of a playing host, 가, and guests. The host comes first.
func friends(t *testing.T, guests ...string) (*classroom, []*playtest.Player) {
	c := newClassroom(t, "play")
	c.host.Join(c.path, "가")
	return c, append([]*playtest.Player{c.host}, c.seat(guests...)...)
}

// part has two players pick opposite sides, and returns who stood and who fell.
func (c *classroom) part(up, down *playtest.Player) (stood, fell *playtest.Player) {
	c.t.Helper()
	up.Get(c.path).Act("move", "U").Expect(200)
	if down.Get(c.path).Act("move", "D").Expect(200).Mark(".reveal", "data-side") == "U" {
		return up, down
	}
	return down, up
}

func reloads(page *playtest.Page) bool {
	return strings.Contains(page.HTML, `http-equiv="refresh"`)
}

func TestTheLobbyGivesTheRulesAndTheLastResult(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	lobby := players[1].Get(c.path).Lacks("#last-result")
	contains(t, lobby.Read("#how"), "달리기 각자 자기 다리를", "살아남기 한 다리에서", "끝까지 떨어진 사람이 사요")

	c.hostDoes("start", "coffee")
	c.part(players[0], players[1])
	c.wait(revealTime)
	payer := c.host.Get(c.path).Find("#chosen").Text()
	c.hostDoes("lobby", "1")
	equal(t, players[1].Get(c.path).Lacks("#chosen").Read("#last-result p"), "☕\uFE0F "+payer+" 당첨")

	c.race("3")
	players[1].Get(c.path).Cross()
	c.hostDoes("end", "1").Act("lobby", "1")
	equal(t, players[1].Get(c.path).Read("#last-result small"), "지난 라운드 · 달리기 · 나 1등")
	equal(t, players[1].Get(c.path).Read("#last-result p"), "🥇 나")
}

func TestCoffeeSaysWhatIsGoodNewsAndWhyThisPersonPays(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	equal(t, c.hostDoes("start", "coffee").Read("#aside"), "시간 안에 고르지 않으면 대신 뽑아요.")
	stood, fell := c.part(players[0], players[1])
	equal(t, stood.Get(c.path).Shows(".toll[data-spared]").Read("#fate"), "살았다! 커피는 면했어요")
	equal(t, fell.Get(c.path).Lacks("#drawn").Read("#fate"), "내가 뽑혔어요!")
	c.wait(revealTime)
	result := stood.Get(c.path)
	equal(t, result.Read("#why"), "1번째 칸에서 남은 사람 중 혼자 떨어졌어요.")
	equal(t, result.Read("#own-end"), "나는 1번째 칸에서 버텨서 빠졌어요")
	equal(t, result.Read("#exits-title"), "버텨서 빠진 사람")
}

func TestADrawnPickIsOwnedUpTo(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	c.hostDoes("start", "coffee").Act("move", "U")
	c.wait(pickTime)
	c.host.Get(c.path).Lacks("#drawn")
	reveal := players[1].Get(c.path + "?lang=en")
	upHeld, stood := reveal.Mark(".reveal", "data-side") == "U", reveal.Has(".crowd [data-player=나]")
	side := map[bool]string{true: "Up", false: "Down"}[upHeld == stood]
	equal(t, reveal.Read("#drawn"), "You made no pick, so "+side+" was drawn for you.")
}

func TestWhoeverOnlyWatchesIsToldWhy(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나", "다")
	equal(t, c.hostDoes("start", "survival").Read("#aside"), "시간 안에 고르지 않으면 탈락이에요.")
	equal(t, c.visitor().Join(c.path, "지각").Read("h1"), "시작한 뒤에 들어와서, 다음 판부터 함께해요")
	c.wait(pickTime)
	contains(t, c.host.Get(c.path).Read(".tag"), "아무도 고르지 않아", "(1/3)")
	players[0].Get(c.path).Act("move", "U")
	players[1].Get(c.path).Act("move", "U")
	c.wait(pickTime)
	equal(t, players[2].Get(c.path).Read("#fate"), "시간 안에 고르지 않아 탈락했어요")
	c.wait(revealTime)
	equal(t, players[2].Get(c.path).Read("h1"), "시간 안에 고르지 않아 탈락했어요")
}

func TestAWinnerByOthersAbsenceIsNotSaidToHaveStood(t *testing.T) {
	t.Parallel()
	c, _ := friends(t, "나")
	c.hostDoes("start", "survival").Act("move", "U")
	c.wait(pickTime)
	c.bigScreen()
	c.wait(revealTime)
	equal(t, c.host.Get(c.path).Read("#why"), "다른 사람이 모두 빠져서 끝까지 남았어요.")
}

func TestADeadlineShowsOnceItIsNear(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	c.race("3")
	players[1].Get(c.path).Shows(".deadline[hidden]")
	c.wait(35 * time.Second)
	equal(t, players[1].Get(c.path).Read(".deadline:not([hidden])"), "끝나기까지 0:25")
	c.wait(25 * time.Second)
	players[1].Get(c.path).Expect(200, "시간이 다 되어 끝났어요.").Shows(".closing [hidden]")
	c.wait(12*time.Hour - 5*time.Minute - time.Minute - countdown)
	equal(t, players[1].Get(c.path).Read(".deadline:not([hidden])"), "방이 닫히기까지 5:00")
}

func TestEveryoneWhoTiesIsOnThePodium(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.crowd(24)
	c.race("20")
	var fellAtOnce int
	for _, player := range players {
		if player.Get(c.path).Press("U").Scene() == "fell" {
			fellAtOnce++
		}
	}
	c.hostDoes("end", "1")
	podium, tied := players[0].Get(c.path).Find(".podium li"), len(players)-fellAtOnce
	equal(t, tied > 3 && podium.Length() == 1, true)
	equal(t, podium.Find("[data-player]").Length(), tied)
	equal(t, strings.Count(players[0].Get(c.path).Read("#share"), "🥇"), tied)
	contains(t, c.bigScreen().Read("#overall tbody tr:last-child"), fmt.Sprint("외 ", tied-5, "명"))
}

func TestOneWhoReturnsOnAnotherPhoneIsOfferedTheirSeat(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	first := c.seat("민지")[0]
	c.race("3")
	result, _ := first.Get(c.path).Cross()
	result.Act("leave", "1")
	offer := c.visitor().Get(c.path).Submit("name", "민지").Expect(422, "[ERROR] 이 이름으로 하던 자리가 남아 있습니다")
	equal(t, offer.Mark("button[name=claim]", "value"), "민지")
	offer.SubmitForm("form:has([name=claim])", "claim", "민지").Expect(200).Shows("#overall [data-own]")
	equal(t, c.host.Get(c.path+"?view=results").Read("#overall tbody th"), "민지")
}

func TestTwoSeatsThatPlayedUnderOneNameAreToldApart(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	first := c.seat("민지")[0]
	c.hostDoes("start", "race", "length", "3").Act("end", "1")
	c.leave(first)
	first.Join(c.path, "민")
	c.seat("민지")
	equal(t, c.host.Get(c.path+"?view=players").Read("#seat-2 summary .namesake"), "민지(2)")
}

func TestWithoutTheScriptARacerFollowsTheRoomAndAHostKeepsTheirChoices(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	equal(t, reloads(c.host.Get(c.path)), false)
	lobby := c.host.Get(c.path + "?start=coffee&length=7&stake=tea").Shows("#start-coffee[checked]")
	equal(t, lobby.Mark("#length", "value")+lobby.Mark("#stake", "value"), "7tea")
	c.race("20")
	equal(t, reloads(players[1].Get(c.path)) && reloads(c.fall(players[1])), true)
	equal(t, reloads(c.host.Get(c.path+"?view=players").Shows("#end")), false)
}

func TestAStakeTakesThePlaceOfCoffeeOnEveryScreen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나")
	noCoffee := func(says string) {
		t.Helper()
		for _, viewer := range append(players, c.host) {
			page := viewer.Get(c.path).Expect(200, says)
			lacks(t, page.Read("main")+page.Mark("main", "data-say"), "커피", "☕", "사요")
		}
	}
	players[0].Get(c.path).Expect(200, "커피 내기", "뽑기")
	c.hostDoes("start", "coffee", "stake", "<b>발표자")
	noCoffee("<b>발표자")
	c.part(players[0], players[1])
	noCoffee("<b>발표자")
	c.wait(revealTime)
	noCoffee("<b>발표자")
	equal(t, c.host.Get(c.path).Fields("form.again").Get("stake"), "<b>발표자")
	c.hostDoes("lobby", "1")
	contains(t, players[0].Get(c.path).Read("#last-result"), "<b>발표자")
}

func TestSeveralWinnersAreAllNamed(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나", "다")
	refused := c.host.Get(c.path).Act("start", "survival", "winners", "3").Expect(422, "[ERROR]")
	equal(t, refused.Shows("#options[open]").Mark("#winners[aria-invalid]", "value"), "3")
	c.hostDoes("start", "survival", "winners", "2")
	players[1].Get(c.path).Act("leave", "1")
	result := c.host.Get(c.path)
	equal(t, result.Find("#chosen").Text(), "가, 다")
	equal(t, result.Fields("form.again").Get("winners"), "2")
}

func TestAPacedColumnShowsNoClockAndThenBothSides(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다")
	c.hostDoes("start", "survival", "pace", "host")
	for i, player := range players {
		player.Get(c.path).Lacks("#clock", "#reveal").Act("move", "UUD"[i:i+1]).Expect(200, "방장이 공개하기를 기다려요")
	}
	contains(t, players[2].Get(c.path).Read("#aside"), "3번")
	c.hostDoes("reveal", "1")
	equal(t, players[0].Get(c.path).Lacks(".reveal").Read("#sides"), "위 2 : 1 아래")
}

func TestAGivenNameCannotBeTypedOver(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.visitor().Get(c.path).Shows("#name[data-suggested]")
	c.hostDoes("names", "given")
	form := c.visitor().Get(c.path).Shows("#name[readonly]", "#another")
	form.Submit("name", form.Mark("#name", "value")).Expect(200).Shows("#roster")
}
