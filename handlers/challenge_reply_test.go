package handlers_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"bridge/handlers/internal/e2e/playtest"
)

func attemptsCompared(page *playtest.Page) string {
	return strings.Join(page.Find("#versus tbody tr:nth-child(2) td").Map(func(_ int, cell *goquery.Selection) string { return cell.Text() }), " ")
}

// replied has a founder cross in 4 attempts, and 민수 answer in 1.
func replied(t *testing.T) (founder *playtest.Player, link, reply string) {
	founder = newPlayer(t, "UDD")
	link = linkOn(begin(founder, "3").Press("DRDRDRUDD"))
	friend := stranger(t, founder)
	friend.Post("/name", url.Values{"name": {"민수"}})
	return founder, link, linkOn(friend.Get(link).Press("UDD"))
}

func TestAReplyShowsBothResultsToAnyoneAndLetsThemPlay(t *testing.T) {
	t.Parallel()
	founder, link, reply := replied(t)
	newcomer := stranger(t, founder)
	newcomer.Get(link).Lacks("#versus")
	page := newcomer.Get(reply).Expect(200, askMove)
	equal(t, attemptsCompared(page), "4 1")
	contains(t, page.Read("#versus thead"), "첫 완주자", "민수")
	contains(t, page.Read("#versus + p"), "내 결과가 위에 있다면 끝")
	equal(t, len(newcomer.Cookies()), 0)
	equal(t, attemptsCompared(page.Press("DRUDD")), "2 4 1")
	equal(t, attemptsCompared(newcomer.Get(link)), "2 4")
}

func TestAFoundersOwnLinkShowsTheLatestReply(t *testing.T) {
	t.Parallel()
	founder, link, reply := replied(t)
	founder.Get(link).Expect(200, ownChallenge)
	contains(t, founder.Get(reply+"?lang=en").Read("#headline"), "민수 wins", "You: 4 attempts · Friend: 1 attempt")
	equal(t, versus(founder.Get(link)), "민수 wins 4:1")
	founder.Get(linkOn(stranger(t, founder).Get(link).Press("DQ")))
	begin(founder, "3").Press("UDD")
	contains(t, founder.Get(link).Read("#headline"), "You win!", "You: 4 attempts · Friend: gave up")
	equal(t, linkOn(founder.Get(link)), link)
	equal(t, gamesAndBest(founder), "2 games, best 1")
}

func TestQuittingAChallengeIsGuarded(t *testing.T) {
	t.Parallel()
	link, friend := dare(t)
	contains(t, friend.Get(link).Press("D").Read("#command-Q-warning"), "다시 도전할 수 없어요")
}

func TestAnUnfinishedChallengeIsDroppedLastAndOnlyAfterAWarning(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	player.Header.Set("HX-Request", "true")
	own := linkOn(begin(player, "3").Press("UDD"))
	all := links(stranger(t, player), 22)
	early := player.Get(all[21])
	for i, link := range all[:21] {
		player.Get(link).Lacks(".notice").Press(map[bool]string{false: "U", true: "UDD"}[i == 5])
	}
	player.Get(linkOn(stranger(t, player).Get(own).Press("UDD"))).Shows("#versus")
	player.Get(all[0]).Expect(200, "1 / 3칸").Lacks(".notice")

	warned := early.Submit("move", "U").Expect(409, "가장 오래된 것이 사라져요")
	equal(t, player.Site.String()+warned.Find(".notes a").AttrOr("href", ""), all[0])
	warned.Press("U").Expect(200, "1 / 3칸").Lacks(".notice")
	player.Get(all[1]).Expect(200, "1 / 3칸")
	player.Get(all[0]).Expect(200, "0 / 3칸")
}

func TestAReplyNamesItsTwoPlayersAndTheWinnerInAnyBrowser(t *testing.T) {
	t.Parallel()
	founder, _, passedOn := replied(t)
	last := stranger(t, founder)
	last.Post("/name", url.Values{"name": {"Zoë"}})
	reply := linkOn(last.Get(passedOn).Press("DRUDD"))
	page := stranger(t, founder).Get(reply)
	equal(t, page.Read("#versus thead")+" "+attemptsCompared(page)+" "+page.Read("#ruling"), "민수Zoë 1 2 민수 님이 이겼어요")
	equal(t, attemptsCompared(founder.Get(reply)), "4 1 2")

	moved := stranger(t, founder)
	importCode(moved, codeOf(last))
	equal(t, versus(moved.Get(reply)), "민수 님이 이겼어요 2:1")
}
