package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func beginParty(player *playtest.Player, names string, more ...string) *playtest.Page {
	return player.Get("/party/new").Submit(append([]string{"players", names, "length", "3"}, more...)...)
}

func ranking(result *playtest.Page) (rows string) {
	for _, row := range result.Find("#ranking tbody tr").EachIter() {
		rows += row.Text() + "|"
	}
	return rows
}

func TestEachFallHandsTheBridgeOn(t *testing.T) {
	t.Parallel()
	page := newPlayer(t, "UDD").Get("/party").Submit("players", "가, 나\n다", "length", "3")
	for _, turn := range []struct{ name, keys, next string }{{"가", "D", "나"}, {"나", "UU", "다"}, {"다", "UU", "가"}} {
		equal(t, page.Read("#turn"), turn.name)
		page = page.Press(turn.keys).Expect(200, askCommand, "다음 차례: "+turn.next).Press("R")
	}
	result := page.Press("UDD").Expect(200, success, "가 우승!", "총 시도한 횟수: 4 ")
	equal(t, ranking(result), "1가310|2나110|3다111|")
	equal(t, linkOn(result), "")
	equal(t, result.Find("main").AttrOr("data-say", ""), "가 우승!")
	result.Submit().Expect(200, askMove, "0 / 3칸").Press("DQ").Expect(200, "아무도 건너지 못했어요")
}

func TestABadPartyNamesTheCauseAndKeepsTheText(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for typed, cause := range map[string]string{
		"\n혼자 </textarea>":                 "2명 이상",
		strings.Repeat("x,", 17):           "16명까지",
		"a\n" + strings.Repeat("가", 500):   "너무 긴 이름: “" + strings.Repeat("가", 20) + "…”",
		"b; <i>" + strings.Repeat("a", 18): "너무 긴 이름: “<i>",
	} {
		page := beginParty(player, typed, "shuffle", "on").Expect(422, "[ERROR] ", cause)
		equal(t, page.Find("#players[aria-invalid]").Text(), typed)
		page.Shows("[name=shuffle][checked]", `#length[value="3"]`)
	}
	page := beginParty(player, "a,b", "length", "99").Expect(422, badLength)
	equal(t, page.Find("#players:not([aria-invalid])").Text(), "a,b")
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	const name = `"><img src=x>&lt`
	page := beginParty(newPlayer(t, "U"), name+"\n'b'")
	equal(t, page.Read("#turn"), name)
	result := page.Press("UUU").Expect(200, name+" 우승!")
	page.Lacks("img")
	result.Lacks("img")
	contains(t, order(result.Submit()), name, "'b'")
}

func TestShuffleChangesWhoStarts(t *testing.T) {
	t.Parallel()
	player, starters := newPlayer(t, "U"), map[string]bool{}
	for range 40 {
		starters[beginParty(player, "a,b", "shuffle", "on").Read("#turn")] = true
	}
	if !starters["a"] || !starters["b"] || len(starters) != 2 {
		t.Errorf("those who started: %v, want a and b", starters)
	}
}

func TestTheLargestPartyFitsItsCookie(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	stopAtRedirects(player)
	if size := len(beginParty(player, playtest.LargestParty()).Expect(303).Response.Header.Get("Set-Cookie")); size > 4096 {
		t.Errorf("the cookie has %d bytes", size)
	}
	player.Client.CheckRedirect = nil
	equal(t, player.Get("/party").Press("UUU").Find("#ranking tbody tr").Length(), 16)
}

func TestEachModeKeepsItsOwnGame(t *testing.T) {
	t.Parallel()
	link, player := dare(t)
	maps := map[string]string{
		"/":      begin(player, "3").Press("U").Map(),
		"/daily": beginAt(player, "/daily").Press("D").Map(),
		link:     player.Get(link).Press("UD").Map(),
		"/party": beginParty(player, "a,b").Press("UU").Map(),
	}
	player.Get("/party/new").Expect(200, "진행 중인 게임이 사라져요")
	for path, want := range maps {
		equal(t, player.Get(path).Map(), want)
	}
}
