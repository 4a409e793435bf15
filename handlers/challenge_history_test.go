package handlers_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

const ownChallenge = "내가 보낸 도전장"

// stranger is another browser on the player's site, with the same habits.
func stranger(t testing.TB, player *playtest.Player) *playtest.Player {
	other := playtest.NewPlayer(t, player.Site.String())
	other.Client.Transport, other.Header = player.Client.Transport, player.Header.Clone()
	return other
}

// versus is the ruling, then the player's attempts and the rival's.
func versus(page *playtest.Page) string {
	page.Lacks("[name=move]", "[name=command]")
	return page.Read("#versus caption") + " " + page.Read("#versus tbody tr:nth-child(2) td:first-of-type") + ":" + page.Read("#versus tbody tr:nth-child(2) td:last-child")
}

func gamesAndBest(player *playtest.Player) string {
	page := player.Get("/stats")
	return page.Read("#games") + " games, best " + page.Read("#best-3")
}

// inSeven crosses UDD on the seventh attempt.
const inSeven = "DRDRDRDRDRDRUDD"

func TestAReplyShowsTheSenderTheComparisonAtOnce(t *testing.T) {
	t.Parallel()
	a := newPlayer(t, "UDD")
	b, link := stranger(t, a), linkOn(begin(a, "3").Press(inSeven))
	equal(t, b.Get(link).Read("#rival"), "도전장: 친구는 7번 만에 건넜어요")
	result := b.Get(link).Press("DRUDD")
	equal(t, versus(result), "내가 이겼어요! 2:7")
	equal(t, versus(a.Get(linkOn(result))), "친구가 이겼어요 7:2")
	contains(t, a.Get(linkOn(result)+"?lang=en").Read("#headline"), "Your friend wins", "You: 7 attempts · Friend: 2 attempts")
	equal(t, gamesAndBest(a), "1 games, best 7")
	equal(t, gamesAndBest(b), "1 games, best 2")
}

func TestASenderKnowsTheirBridgeAfterAnyNumberOfGames(t *testing.T) {
	t.Parallel()
	a := newPlayer(t, "UDD")
	link := linkOn(begin(a, "3").Press(inSeven))
	reply := linkOn(stranger(t, a).Get(link).Press("DRUDD"))
	a.Header.Set("HX-Request", "true")
	for range 33 { // One more than the records remember.
		begin(a, "3").Press("DQ")
	}
	equal(t, versus(a.Get(link)), ownChallenge+" 7:–")
	equal(t, versus(a.Get(reply)), "친구가 이겼어요 7:2")
	equal(t, linkOn(a.Get(reply)), link)
}

func TestAQuitIsSentLikeAnyResult(t *testing.T) {
	t.Parallel()
	a := newPlayer(t, "UDD")
	link := linkOn(begin(a, "3").Press(inSeven))
	quit := stranger(t, a).Get(link).Press("DRUUQ")
	reply := linkOn(quit)
	differ(t, reply, link)
	contains(t, quit.Read("#share"), "2번째 시도에서 포기 "+reply)
	equal(t, a.Get(reply).Expect(200, "내가 이겼어요!", "나: 7번 시도 · 친구: 포기").Read("#versus tbody td:last-child"), "실패220")
	for keys, want := range map[string]string{inSeven: "내가 이겼어요! 7:2", "DQ": "비겼어요 1:2"} {
		equal(t, versus(stranger(t, a).Get(reply).Expect(200, "친구는 2번째 시도에서 포기했어요").Press(keys)), want)
	}
}

func TestAResultOutlastsAMoveOnAnotherLink(t *testing.T) {
	t.Parallel()
	first, friend := dare(t)
	second := linkOn(begin(stranger(t, friend), "3").Press("UDD"))
	stale := friend.Get(first)
	lost := stale.Press("DRDRUDD")
	underway := friend.Get(second).Lacks(".notice").Press("U")
	again := friend.Get(first)
	equal(t, versus(again), "친구가 이겼어요 3:2")
	equal(t, linkOn(again), linkOn(lost))
	equal(t, versus(stale.Submit("move", "U").Expect(409)), "친구가 이겼어요 3:2")
	equal(t, friend.Get(second).Map(), underway.Map())
}

func TestEveryLinkToABridgeIsOneGame(t *testing.T) {
	t.Parallel()
	original, b := dare(t)
	reply, c := linkOn(b.Get(original).Press(inSeven)), stranger(t, b)
	c.Get(reply).Press("DRDRU")
	result := c.Get(original).Expect(200, "친구는 2번 만에", "3번째 시도").Press("DD")
	equal(t, versus(result), "친구가 이겼어요 3:2")
	equal(t, versus(c.Get(reply)), "내가 이겼어요! 3:7")
	equal(t, versus(c.Get(linkOn(result))), "친구가 이겼어요 3:2") // Their own link: against the one they answered.
	equal(t, versus(b.Get(linkOn(result))), "친구가 이겼어요 7:3")
	equal(t, gamesAndBest(c), "1 games, best 3")
}

func TestTwoFriendsWithOneScoreAreTwoPeople(t *testing.T) {
	t.Parallel()
	original, b := dare(t)
	c := stranger(t, b)
	b.Get(original).Press("UDD")
	equal(t, versus(b.Get(linkOn(c.Get(original).Press("UDD")))), "비겼어요 1:1")
}

// links returns that many challenges, each to a bridge of its own.
func links(sender *playtest.Player, count int) (all []string) {
	for range count {
		all = append(all, linkOn(begin(sender, "3").Press("DRUDD")))
	}
	return all
}

func TestABrowserKeepsItsLastTwentyBridges(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	player.Header.Set("HX-Request", "true")
	all, maps := links(stranger(t, player), 21), map[string]string{}
	for i, link := range all {
		maps[link] = player.Get(link).Press([]string{"DQ", "UD", "UDD", "UU"}[i%4]).Read("main")
	}
	for _, link := range all[1:] {
		equal(t, player.Get(link).Read("main"), maps[link])
	}
	before := gamesAndBest(player)
	replay := player.Get(all[0]).Expect(200, "해 본 다리라").Press("UDD")
	equal(t, versus(replay)+linkOn(replay), "연습 경기였어요 1:2")
	equal(t, player.Get("/stats").Read("#games"), strings.Fields(before)[0])
}

func TestYourOwnReplyBringsBackAResultThatWasDropped(t *testing.T) {
	t.Parallel()
	link, player := dare(t)
	reply := linkOn(player.Get(link).Press("DRDQ"))
	player.SetCookie("bridge_challenges", "")
	equal(t, versus(player.Get(reply).Expect(200, failure)), "친구가 이겼어요 2:2")
}

func TestTheMenuListsChallengesInProgress(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	sender := stranger(t, player)
	sender.Post("/name", url.Values{"name": {"민수"}})
	all := links(sender, 3)
	for i, keys := range []string{"U", "UDD", "UD"} {
		player.Get(all[i]).Press(keys)
	}
	var rows []string
	for _, row := range player.Get("/help").Find(`#modes a[href^="/c/"]`).EachIter() {
		contains(t, row.Text(), "민수")
		rows = append(rows, player.Site.String()+row.AttrOr("href", ""))
	}
	equal(t, fmt.Sprint(rows), fmt.Sprint([]string{all[2], all[0]}))
	reply := linkOn(stranger(t, player).Get(all[0]).Press("UDD"))
	contains(t, player.Get(reply).Read(`#modes a[href$="`+reply[len(reply)-20:]+`"]`), "지금 여기")
}

func TestRecordCodesCarryNoChallengeHistory(t *testing.T) {
	t.Parallel()
	link, player := dare(t)
	player.Get(link).Press("UDD")
	other := stranger(t, player)
	other.Get("/stats").SubmitForm("#import", "code", player.Get("/stats").Read("#my-code"))
	equal(t, gamesAndBest(other), "1 games, best 1")
	other.Get(link).Expect(200, askMove)
}

func rename(page *playtest.Page, player *playtest.Player, name string) *playtest.Page {
	return player.Get(page.Find("#sender").AttrOr("href", "")).Submit("name", name)
}

func TestASenderMayAddANameAndTakeItOff(t *testing.T) {
	t.Parallel()
	const name = "<b>민수"
	original, b := dare(t)
	unnamed := b.Get(original).Press("UDD").Expect(200, "내 이름 넣기")
	named := rename(unnamed, b, "  "+name+" ").Expect(200, "보내는 이름: "+name, "내가 이겼어요!")
	invited := stranger(t, b).Get(linkOn(named)).Expect(200, name+" 님은 1번 만에")
	contains(t, invited.Find(`[property="og:description"]`).AttrOr("content", ""), name)
	lost := invited.Press("DQ").Expect(200, name+" 님이 이겼어요").Lacks("main bdi b")
	equal(t, lost.Read("#versus thead [translate=no]"), name)
	equal(t, linkOn(rename(named, b, " ")), linkOn(unnamed))
	equal(t, versus(b.Get(linkOn(named))), "내가 이겼어요! 1:2")
}

func TestALongNameIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	link, player := dare(t)
	long := strings.Repeat("가", 21)
	refused := rename(player.Get(link).Press("UDD"), player, long).Expect(422, "[ERROR] 이름은 20자까지")
	refused.Shows(`#name[aria-invalid][value="`+long+`"]`).Submit("name", "가").Expect(200, "보내는 이름: 가")
}
