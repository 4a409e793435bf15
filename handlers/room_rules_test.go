package handlers_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// column lists one column of the CSV, by its heading.
func (c *classroom) column(heading string) string {
	c.t.Helper()
	rows := c.results()
	var cells []string
	for i, name := range rows[0] {
		for _, row := range rows[1:] {
			if name == heading {
				cells = append(cells, row[i])
			}
		}
	}
	return strings.Join(cells, " ")
}

// version changes whenever an event that counts is stored.
func (c *classroom) version() string {
	c.t.Helper()
	return c.bigScreen().Mark("#live", "data-version")
}

func (c *classroom) leave(player *playtest.Player) {
	c.t.Helper()
	player.Get(c.path).Act("leave", "1").Expect(200)
}

func TestWhoPaysDoesNotChangeWithTheirName(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나")
	c.hostDoes("start", "coffee")
	spared, payer := c.split(players, "가", "나")
	c.hostDoes("end", "1") // In the last reveal.
	for i, name := range []string{"다", "라"} {
		c.leave(players[i])
		equal(t, players[i].Join(c.path, name).Read("#chosen"), payer)
	}
	equal(t, c.column("name")+", "+c.column("outcome")+", "+c.column("out_at"), payer+" "+spared+", chosen out,  1")
}

func TestTheCSVTellsNamesakesApartAndKeepsNumbersAsText(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	first := c.seat("3-12", "0312")[0]
	c.hostDoes("start", "survival").Act("end", "1").Expect(200)
	c.leave(first)
	first.Join(c.path, "12")
	c.seat("3-12")
	c.hostDoes("start", "survival").Act("end", "1").Expect(200)
	equal(t, c.column("name"), "'3-12 '0312 12 '0312 '3-12")
	equal(t, c.column("seat"), "1 2 1 2 3")
	equal(t, c.column("outcome"), "unfinished unfinished unfinished unfinished unfinished")
}

func TestARemovedNameIsRefusedInAnyCaseOrWidth(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("Rude", "나")
	c.hostDoes("remove", "1")
	c.hostDoes("lock", "on")
	c.leave(players[1])
	c.hostDoes("readmit", "1")
	for _, name := range []string{"Rude", "rUDE", "Ｒｕｄｅ"} {
		players[1].Get(c.path).Submit("name", name).Expect(422, "[ERROR] 방장이 내보낸 이름")
	}
	lacks(t, players[0].Get(c.path).Expect(200).HTML, "Rude")
}

func TestALatePickIsToldThatItCameTooLate(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다")
	c.hostDoes("start", "survival")
	open := players[2].Get(c.path)
	players[0].Get(c.path).Act("move", "U").Expect(200)
	players[1].Get(c.path).Act("move", "U").Expect(200)
	c.wait(pickTime)
	open.Act("move", "U").Expect(409, "선택이 마감돼서")
	c.wait(revealTime)
	open.Act("move", "U").Expect(409, "선택이 마감돼서")
}

func TestClosingTwiceLeadsToTheDoorAndHomeForgetsTheRoom(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest, lobby := c.seat("가")[0], c.host.Get(c.path)
	link := `a[href="` + c.path + `"]`
	guest.Get("/").Shows(link)
	equal(t, lobby.Act("leave", "1").Expect(200).Response.Request.URL.Path, "/room")
	lobby.Act("leave", "1").Expect(404, "방은 이미 닫혔습니다").Shows("#open")
	guest.Get("/").Lacks(link)
	c.host.Get("/room").Lacks(link)
}

func TestAStrayLeaveIsNotStoredAndAnOldPagesIsRefused(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가", "나")[0]
	old, before := player.Get(c.path), c.version()
	c.visitor().Post(c.path, url.Values{"leave": {"1"}}).Expect(200)
	equal(t, c.version(), before)
	c.race("3")
	old.Act("leave", "1").Expect(409).Shows("[name=move]")
	player.Post(c.path, url.Values{"leave": {"1"}}).Expect(200)
	player.Get(c.path).Shows("[name=name]")
}

func TestOnePressLeavesOutThoseWhoAreAwayAndNoOneElse(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("closed", "polls", "streams")
	c.await(c.listen(players[2], ""), "data-stage")
	for range 3 {
		c.wait(9 * time.Second)
		players[1].Get(c.path)
	}
	c.seat("new")
	c.hostDoes("leaveout", "1")
	equal(t, shown(c.bigScreen()), "polls,streams,new")
	players[0].Join(c.path, "closed")
}

func TestTheHostGivesASeatToASecondBrowser(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	scanner, safari := c.seat("지민")[0], c.visitor()
	c.race("3")
	scanner.Get(c.path).Cross()
	safari.Get(c.path).Submit("name", "지민").Expect(422, "자리를 돌려")
	scanner.Get(c.path).Act("reseat", "1").Expect(403)
	c.hostDoes("lock", "on")
	c.hostDoes("reseat", "1")
	safari.Join(c.path, "지민")
	scanner.Get(c.path).Expect(403)
	c.race("3")
	safari.Get(c.path).Cross()
	equal(t, c.column("seat")+", "+c.column("points"), "1 1, 1 1")
}

func TestAHostWhoPicksASuccessorIsAGuestFromThen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "play")
	c.host.Join(c.path, "가")
	heir := c.seat("나", "다")[1]
	c.host.Get(c.path+"?view=players").Act("successor", "3").Expect(200).Lacks("[name=start]")
	heir.Get(c.path).Act("start", "coffee").Expect(200)
	c.host.Get(c.path + "?view=results").Expect(403)
}

func TestBadOptionsAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나", "다")
	lobby, before := c.host.Get(c.path), c.version()
	for sent, says := range map[string]string{
		"start=survival&winners=0": "뽑을 사람", "start=survival&winners=3": "뽑을 사람", "start=coffee&winners=two": "뽑을 사람",
		"start=coffee&winners=-1": "뽑을 사람", "start=coffee&winners=99999999": "뽑을 사람", "start=coffee&pace=fast": "진행 방식",
		"start=coffee&stake=" + strings.Repeat("a", 21): "20자", "names=any": "이름 방식",
		"show=everything": "할 수 없는", "show=totals:1000": "할 수 없는", "reseat=9": "할 수 없는", "successor=x": "할 수 없는",
	} {
		lobby.Act(strings.FieldsFunc(sent, func(r rune) bool { return r == '=' || r == '&' })...).Expect(422, "[ERROR]", says)
	}
	equal(t, c.version(), before)
	lobby.Act("start", "race", "length", "5", "winners", "0", "grade", "evil").Expect(200)
}

func TestALinkFillsInTheStartForm(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	form := c.host.Get(c.path + "?start=coffee&length=7")
	equal(t, form.Mark("[name=start][checked]", "value")+form.Mark("#length", "value"), "coffee7")
}

func TestGivenNamesLetNoTypedOneReachAScreen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	early := c.seat("먼저온욕")[0]
	c.hostDoes("names", "given")
	lacks(t, early.Get(c.path).HTML+c.bigScreen().HTML+c.host.Get(c.path+"?view=players").HTML, "먼저온욕")

	c.host.Get("/room").SubmitForm("#open", "open", "present", "names", "any").Expect(422, "[ERROR]")
	c.path = c.host.Get("/room").SubmitForm("#open", "open", "present", "names", "given").Expect(200).Response.Request.URL.Path
	pupil := c.visitor()
	lacks(t, pupil.Get(c.path).Submit("name", "나쁜말").Expect(422, "[ERROR]").HTML, "나쁜말")
	first, another := pupil.Get(c.path).Mark("[name=name]", "value"), pupil.Get(c.path+"?another=1&lang=en").Mark("[name=name]", "value")
	pupil.Join(c.path, another)
	c.visitor().Join(c.path, first)
	equal(t, shown(c.bigScreen()), another+","+first)
}

func TestHomeForgetsARoomThatTheServerHasLostOnceItWasLookedFor(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest, link := playtest.NewPlayer(t, newClassroom(t, "present", withSeed(7)).site), `a[href="`+c.path+`"]`
	guest.SetCookie("bridge_seat", c.seat("가")[0].Cookies()["bridge_seat"])
	guest.Get("/").Shows(link)
	guest.Get(c.path).Expect(404)
	guest.Get("/").Lacks(link)
}
