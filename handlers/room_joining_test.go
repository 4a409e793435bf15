package handlers_test

import (
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
	"bridge/views/text"
)

func TestTheDoorTakesACodeAsItIsPasted(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	shownCode := c.host.Get(c.path).Read("#room-code")
	equal(t, shownCode, c.code()[:4]+" "+c.code()[4:])
	for _, typed := range []string{shownCode, c.site + c.path + "로 와", "[오후 3:21] 코드 " + shownCode} {
		guest := c.visitor()
		stopAtRedirects(guest)
		equal(t, guest.Get("/room").Submit("code", typed).Expect(303).Response.Header.Get("Location"), c.path)
	}
	c.visitor().Get(c.path+"에서").Expect(200, "이름을 정해주세요")
}

func TestTheDoorKeepsWhatItRefuses(t *testing.T) {
	t.Parallel()
	door := newClassroom(t, "present").visitor().Get("/room")
	equal(t, door.Submit("code", "1234").Expect(422, "[ERROR] 참여 코드는").Mark("#code", "value"), "1234")
	equal(t, door.Submit("code", "1234 5678").Expect(404, "[ERROR] 이 코드의 방이 없").Mark("#code", "value"), "1234 5678")
	door.SubmitForm("#open", "open", "watch").Expect(422, "[ERROR]")
}

func TestAnUnknownOrClosedRoomIs404OnEveryPath(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest := c.seat("지민")[0]
	lobby := guest.Get(c.path)
	c.host.Get(c.path).SubmitForm("form:has(#leave)", "leave", "1").Expect(200, "방 만들기")
	lobby.Act("leave", "1").Expect(404, "[ERROR]")
	for _, path := range []string{c.path, "/room/12345678", "/room/12"} {
		for _, page := range []string{"", "/screen", "/events", "/results.csv"} {
			guest.Get(path+page).Expect(404, "[ERROR]")
		}
	}
}

func TestARoomClosesByItself(t *testing.T) {
	t.Parallel()
	empty, used := newClassroom(t, "present"), newClassroom(t, "present")
	used.seat("지민")
	for c, life := range map[*classroom]time.Duration{empty: 30 * time.Minute, used: 12 * time.Hour} {
		c.wait(life - time.Second)
		c.host.Get(c.path).Expect(200)
		c.wait(time.Second)
		c.host.Get(c.path).Expect(404)
	}
	used.host.Get("/").Lacks(`a[href="` + used.path + `"]`)
}

func TestLookingTakesNoSeatAndADoubleTapTakesOne(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.visitor().Get(c.path).Expect(200).Shows(`meta[property="og:title"]`)
	c.visitor().Send("HEAD", c.path, nil).Expect(200)
	equal(t, shown(c.bigScreen()), "")
	form := c.visitor().Get(c.path)
	var taps sync.WaitGroup
	for range 2 {
		taps.Go(func() { equal(t, form.Submit("name", "지민").Response.StatusCode, 200) })
	}
	taps.Wait()
	equal(t, shown(c.bigScreen()), "지민")
}

func TestABrowserThatRefusesCookiesIsToldAndTakesNoSeat(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest := c.visitor()
	guest.Client.Jar = nil
	guest.Get(c.path).Submit("name", "지민").Expect(409, "[ERROR]", "쿠키")
	equal(t, shown(c.bigScreen()), "")
}

func TestANameIsCheckedTidiedAndRemembered(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	first := c.seat("  Zoë \u200b Kim ")[0]
	form := c.visitor().Get(c.path)
	for name, why := range map[string]string{"zoe\u0308 KIM": "같은 이름", " \u3164": "입력해야", strings.Repeat("가", 21): "20자"} {
		equal(t, form.Submit("name", name).Expect(422, "[ERROR]", why).Mark("#name", "value"), name)
	}
	form.Submit("name", strings.Repeat("🇰🇷", 6)).Expect(200)
	equal(t, shown(c.bigScreen()), "Zoë Kim,"+strings.Repeat("🇰🇷", 6))

	second := c.visitor().OpenRoom("present")
	equal(t, first.Get(second).Mark("#name", "value"), "Zoë Kim")
	first.Join(second, "Zoë")
	equal(t, first.Get(c.path).Read(`li:has(.you) bdi`), "Zoë Kim")
}

func TestANameThatIsOfferedIsFree(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("지민", text.Korean.Room.Nicknames.Nth(3)) // Their forms were offered the first two.
	namesake := c.visitor()
	namesake.Get("/name").Submit("name", "지민")
	equal(t, namesake.Get(c.path).Mark("#name", "value"), text.Korean.Room.Nicknames.Nth(4))
}

func TestAClassIsOfferedNamesThatAllDiffer(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"ko", "en"} {
		c, forms := newClassroom(t, "present"), []*playtest.Page{}
		for range 40 {
			forms = append(forms, c.visitor().Get(c.path+"?lang="+language))
		}
		for _, form := range forms {
			form.Submit("name", form.Mark("#name", "value")).Expect(200).Shows("#live")
		}
	}
}

func TestALockRefusesOnlyNewSeats(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	seated, form := c.seat("지민")[0], c.visitor().Get(c.path)
	c.hostDoes("lock", "on")
	c.visitor().Get(c.path).Expect(403, "[ERROR] 방이 잠겨")
	form.Submit("name", "서준").Expect(403, "[ERROR] 방이 잠겨")
	seated.Get(c.path).Expect(200)
	contains(t, seated.Get(c.path+"/screen").Read("main"), "잠긴 방")
	c.hostDoes("lock", "off")
	form.Submit("name", "서준").Expect(200)
}

func TestAFullRoomSaysSo(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.crowd(300)
	form := c.visitor().Get(c.path).Expect(200)
	form.Submit("name", "지각").Expect(409, "[ERROR] 방이 가득")
	players[0].Get(c.path).Act("leave", "1")
	form.Submit("name", "지각").Expect(200)
}

func TestRemovingBarsTheBrowserAndTheName(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	rascal := c.seat("말썽", "지민")[0]
	lobby := rascal.Get(c.path)
	c.hostDoes("remove", seatOf(c.host.Get(c.path), "말썽"))
	rascal.Get(c.path).Expect(403, "[ERROR] 방장이 이 방에서 내보냈습니다")
	lobby.Act("name", "착한 아이").Expect(403, "내보냈습니다")
	c.visitor().Get(c.path).Submit("name", "말썽").Expect(422, "내보낸 이름")
	list := c.host.Get(c.path + "?view=players")
	list.Act("readmit", list.Mark("[name=readmit]", "value")).Expect(200).Lacks("[name=readmit]")
	rascal.Join(c.path, "착한 아이")
	equal(t, shown(c.bigScreen()), "지민,착한 아이")
}

func TestOnlyTheHostHosts(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest := c.seat("지민", "서준")[0]
	for _, player := range []*playtest.Player{guest, c.visitor()} {
		for _, pairs := range [][]string{
			{"start", "race", "length", "5"}, {"start", "race", "length", "99"}, {"start", "coffee"},
			{"end", "1"}, {"lobby", "1"}, {"lock", "on"}, {"remove", "2"}, {"readmit", "2"},
		} {
			player.Post(c.path, c.host.Get(c.path).Ticket(pairs...)).Expect(403, "[ERROR] 방장만")
		}
		player.Get(c.path+"/results.csv").Expect(403, "[ERROR] 방장만")
		player.Get(c.path+"?view=players").Expect(403, "[ERROR] 방장만")
		player.Get(c.path + "/screen").Lacks("main button[name]")
	}
	guest.Post(c.path, url.Values{}).Expect(422, "[ERROR]")
}

func TestAPlayingHostHandsOverOrIsReplaced(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "play")
	c.host.Join(c.path, "방장").Shows("#start", "#qr")
	guests := c.seat("지민", "서준")
	c.hostDoes("leave", "1").Lacks(`a[href="` + c.path + `"]`)
	guests[0].Get(c.path).Shows("#start")
	guests[1].Get(c.path).Lacks("#start", "#take-over").Act("takeover", "1").Expect(409)
	c.wait(3 * time.Minute)
	guests[1].Get(c.path).Shows("#take-over").Act("takeover", "1").Expect(200).Shows("#start")
	guests[0].Get(c.path).Lacks("#start")
}

func TestWithRoomsOffNothingLeadsToThem(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.Rooms = "off"
	player := playtest.NewPlayer(t, serve(t, config))
	for _, path := range []string{"/room", "/room/12345678"} {
		player.Get(path).Expect(404, "[ERROR] 이 서버에서는")
	}
	for _, path := range []string{"/", "/help", "/party"} {
		player.Get(path).Lacks(`a[href^="/room"]`)
	}
}

func TestWithTheBrokerAwayRoomsAre503AndTheRestPlays(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.Rooms = "nats://" + playtest.FreeAddr(t)
	player := playtest.NewPlayer(t, serve(t, config))
	player.Get("/room/12345678").Expect(503, "[ERROR] 지금은 방에 연결할 수 없습니다").Shows("#retry")
	begin(player, "3").Press("UUU").Expect(200, success)
}

func TestJoiningCostsAPhone35KBAtMost(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present", func(config *handlers.Config) { config.BaseURL = "http://bridge.example" })
	c.crowd(40)
	guest, total := c.visitor(), 0
	form := guest.Get(c.path)
	paths := append(linkedFiles(form), c.path)
	guest.Header.Set("Accept-Encoding", "gzip")
	for _, path := range paths {
		total += weigh(guest.Get(path))
	}
	guest.Header.Set("HX-Request", "true")
	total += weigh(form.Submit("name", "지민")) + c.await(c.listen(guest, ""), "headcount").Size
	if t.Logf("%d bytes", total); total > 35_000 {
		t.Errorf("joining took %d bytes, want 35,000 at most", total)
	}
}

func TestOnlyRoomPagesLoadTheRoomsFiles(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	guest := c.seat("지민")[0]
	contains(t, strings.Join(linkedFiles(guest.Get(c.path)), " "), "/room.css", "/room.js")
	for _, path := range []string{"/", "/daily", "/party", "/stats", "/help"} {
		lacks(t, strings.Join(linkedFiles(guest.Get(path)), " "), "room.", "screen.")
	}
}
