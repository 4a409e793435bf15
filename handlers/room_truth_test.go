package handlers_test

import (
	"testing"
	"time"
)

func TestTheLoserOfALotIsNotToldOfAPanel(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"survival", "coffee"} {
		c, players := friends(t, "나")
		c.hostDoes("start", kind)
		for range 20 {
			players[0].Get(c.path).Act("move", "U").Expect(200)
			players[1].Get(c.path).Act("move", "U").Expect(200)
			c.wait(revealTime)
		}
		loser := players[map[string]int{"가": 1, "나": 0}[c.bigScreen().Read("#chosen")]]
		equal(t, loser.Get(c.path).Read("#own-end"), "끝까지 남았지만 제비에서 뽑히지 않았어요")
	}
}

func TestLeavingARoundSaysWhatItCosts(t *testing.T) {
	t.Parallel()
	for kind, cost := range map[string]string{"survival": "바로 탈락해요", "coffee": "이번 판에서 빠지지 않아요"} {
		c, players := friends(t, "나")
		c.hostDoes("start", kind)
		contains(t, players[1].Get(c.path).Read("#exit"), cost)
	}
}

func TestTheTotalsShowTheLatestRoundThatGavePoints(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	for _, racer := range players {
		c.race("3")
		racer.Get(c.path).Cross()
		c.hostDoes("end", "1")
	}
	c.hostDoes("start", "survival").Act("end", "1")
	totals := c.host.Get(c.path + "?view=results")
	contains(t, totals.Read("#overall thead"), "2라운드")
	equal(t, totals.Find("#overall td:nth-child(3)").Text(), "–+1")
}

func TestOneWithNoPhoneWhoWinsIsNotSaidToHaveFallen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.hostDoes("players", "가\n나")
	for c.hostDoes("start", "survival"); !c.bigScreen().Has("#chosen"); {
		c.wait(revealTime)
	}
	contains(t, c.bigScreen().Read("main"), "혼자 살아남았어요! 고르지 않아")
}

func TestOneOnTheListWhoLeavesIsToldThatTheyStayIn(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.hostDoes("players", "가\n나")
	listed := c.seat("가")[0]
	c.hostDoes("start", "survival")
	contains(t, listed.Get(c.path).Read("#exit"), "이번 판에서 빠지지 않아요")
}

func TestAnOpenerWhoTookNoNameIsNotToldOfAMovedSeat(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "play")
	guest := c.seat("나")[0]
	c.wait(3 * time.Minute)
	guest.Get(c.path).Act("takeover", "1").Expect(200)
	lacks(t, c.host.Get(c.path).Shows("#name").Read("main"), "옮겼")
	guest.Get(c.path).Act("lock", "on").Expect(200)
	c.host.Get(c.path).Expect(403, "방이 잠겨 있습니다")
}

func TestANewHostIsNewsOnlyAtFirst(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	c.hostDoes("successor", "2")
	equal(t, players[1].Get(c.path).Mark("#live", "data-news"), "이제 내가 방장이에요")
	c.wait(20 * time.Second)
	equal(t, players[1].Get(c.path).Lacks(".flash").Mark("#live", "data-news"), "")
}

func TestAPushCorrectsHowManyAreLeft(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나", "다", "라")
	c.hostDoes("start", "survival")
	before := players[1].Get(c.path)
	players[3].Get(c.path).Act("leave", "1")
	after := players[1].Get(c.path)
	equal(t, after.Read("[data-live] #left")+" "+after.Read("#turnout"), "3명 남았어요 0/3명 골랐어요")
	differ(t, after.Mark("#live", "data-roster"), before.Mark("#live", "data-roster"))
}

func TestAGuestTakesOverAPacedColumnFromAHostWhoHasGone(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나", "다")
	c.hostDoes("start", "coffee", "pace", "host")
	guest := players[1]
	guest.Get(c.path).Act("move", "U").Expect(200)
	c.wait(3*time.Minute - time.Second)
	guest.Get(c.path).Lacks("[name=takeover]").Act("takeover", "1").Expect(409)
	c.wait(time.Second)
	guest.Get(c.path).Shows("#take-over-now").Act("takeover", "1").Expect(200).Act("reveal", "1").Expect(200).Shows("#sides")
}

func TestALatecomerSeesNoSignUntilLetIn(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가")
	c.hostDoes("start", "fog")
	c.pass(countdown)
	late := c.seat("늦음")[0]
	late.Get(c.path).Shows("#outside").Lacks("[data-puzzle]").Act("move", "U").Expect(409).Act("letin", "all").Expect(403)
	c.hostDoes("letin", c.host.Get(c.path).Mark("[name=letin]", "value")).Lacks("[name=letin]")
	late.Get(c.path).Shows("[data-puzzle]").Act("move", "U").Expect(200)
}
