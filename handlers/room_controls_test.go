package handlers_test

import (
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

func TestEveryPhoneNamesTheHostAndHearsOfAHandOver(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나", "다")
	hostIs := func(name string) {
		t.Helper()
		for _, player := range players {
			equal(t, player.Get(c.path).Find("#host").Text(), name)
		}
	}
	hostIs("가")
	equal(t, players[2].Get(c.path).Mark("#live", "data-news"), "")
	c.race("20")
	stage := players[2].Get(c.path).Mark("#live", "data-stage")
	c.hostDoes("successor", c.host.Get(c.path+"?view=players").Mark("#member-2 [name=successor]", "value"))
	hostIs("나")
	differ(t, players[2].Get(c.path).Mark("#live", "data-stage"), stage)
	equal(t, players[2].Get(c.path).Mark("#live", "data-news"), "이제 나 님이 방장이에요")
	equal(t, players[1].Get(c.path).Mark("#live", "data-news"), "이제 내가 방장이에요")
	players[1].Get(c.path).Act("end", "1")
	hostIs("나")
	players[2].Get(c.path).Expect(200, "방장이 라운드를 끝냈어요.", "새 방장")
}

func TestEveryPressThatCannotBeUndoneIsGuarded(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	guards := func(page *playtest.Page, buttons ...string) {
		t.Helper()
		for _, button := range buttons {
			equal(t, page.Shows(button).Find(button).Length(), page.Find(".guard:not([open]) > div "+button).Length())
		}
	}
	guards(c.host.Get(c.path), "[name=leave]", "[name=remove]", "[name=successor]", "[name=reseat]")
	c.race("8")
	guards(c.fall(players[1]), "[value=Q]")
	across, _ := c.host.Get(c.path).Cross()
	guards(across.Shows("#end-now"), "[name=end]")
	guards(c.host.Get(c.path+"?view=players"), "[name=end]", "[name=leave]", "[name=remove]", "[name=names]")
	c.hostDoes("end", "1").Act("start", "survival")
	guards(players[1].Get(c.path), "[name=leave]")

	class := newClassroom(t, "present")
	class.seat("가")
	class.race("3")
	guards(class.host.Get(class.path), "[name=end]", "[name=leave]")
}

func TestTheHostBringsBackTheTotalsAfterAnyRound(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나")
	c.host.Get(c.path).Lacks("#to-results", "#show-totals")
	c.race("3")
	players[0].Get(c.path).Cross()
	players[1].Get(c.path).Cross()
	results := c.hostDoes("start", "survival").Mark("#to-results", "href")
	page := c.host.Get(results).Shows("#class-luck .spread", "a[download]")
	equal(t, page.Read("#overall tbody th"), "가나")
	players[0].Get(results).Expect(403)

	c.hostDoes("end", "1").Act("lobby", "1").Shows("#show-totals").Act("show", "totals").Shows("a[download]")
	equal(t, c.bigScreen().Shows("#class-luck .spread").Lacks("#show-round").Read("#overall tbody th"), "가나")
	c.hostDoes("show", c.host.Get(c.path).Mark("#show-round", "value")).Shows("#start")
}

func TestTheListOfPlayersNamesNoOneWhoWasRemoved(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("나쁜이름", "바보")
	c.hostDoes("remove", "1").Act("remove", "2")
	list := c.host.Get(c.path + "?view=players")
	lacks(t, list.HTML, "나쁜", "바보")
	equal(t, list.Mark("[name=readmit]", "aria-label"), "다시 받기: 1번 나○○")
	lacks(t, list.Act("readmit", "1").Expect(200).HTML, "나쁜")
}

func TestASeatThatIsGivenBackIsOfferedByName(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	c.visitor().Get(c.path).Lacks(".offered", "#seat-moved")
	before := c.host.Get(c.path).Mark("#live", "data-roster")
	lobby := c.hostDoes("reseat", "2").Shows("#keep-2")
	differ(t, lobby.Mark("#live", "data-roster"), before)
	form := c.visitor().Get(c.path)
	form.SubmitForm("form:has(.offered)", "name", form.Mark(".offered", "value")).Expect(200).Shows("#seat-2 .you")
	players[1].Get(c.path).Expect(200, "내 자리를 다른 브라우저로 옮겼거나")
	opener := newClassroom(t, "play")
	opener.host.Get(opener.path).Shows("#name").Lacks("#seat-moved")
}

func TestABrowserWhoseSeatHasMovedIsToldSoInALockedRoomToo(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나")
	c.hostDoes("lock", "on")
	c.hostDoes("reseat", "2")
	form := c.visitor().Get(c.path)
	form.SubmitForm("form:has(.offered)", "name", form.Mark(".offered", "value")).Expect(200)
	players[1].Get(c.path).Expect(403, "[ERROR]", "내 자리를 다른 브라우저로 옮겼거나")
	lacks(t, c.visitor().Get(c.path).Expect(403).HTML, "옮겼거나")
}

func TestAHostIsWarnedBeforeOpeningASecondRoom(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	equal(t, c.host.Get("/room").Mark("#still-open a", "href"), c.path)
	c.seat("가")[0].Get("/room").Lacks("#still-open")
}

func TestTheHostSeesWhoIsAwayBeforeAStart(t *testing.T) {
	t.Parallel()
	c, players := friends(t, "나", "다")
	c.host.Get(c.path).Lacks("#leave-out")
	giveUp := time.Now().Add(20 * time.Second)
	for !c.host.Get(c.path).Has("#leave-out") && time.Now().Before(giveUp) {
		c.wait(2 * time.Second)
		players[2].Get(c.path).Lacks("#away")
		time.Sleep(20 * time.Millisecond)
	}
	lobby := c.host.Get(c.path).Shows("#seat-2 [data-away]")
	equal(t, strings.TrimSpace(lobby.Read("#away .names")), "나")
	lobby.Act("leaveout", "1").Expect(200, "2명 모였어요").Lacks("#leave-out")
	players[1].Get(c.path).Shows("#left-out")
}
