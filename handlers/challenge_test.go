package handlers_test

import (
	"regexp"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func linkOn(page *playtest.Page) string {
	return page.Find("a#challenge").AttrOr("href", "")
}

// dare crosses UDD on the second attempt, and returns the link and a friend to send it to.
func dare(t *testing.T) (link string, friend *playtest.Player) {
	sender := newPlayer(t, "UDD")
	return linkOn(begin(sender, "3").Press("UURUDD")), playtest.NewPlayer(t, sender.Site.String())
}

func TestAFriendPlaysTheSameBridgeAndSeesBothResults(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"UDD":     "내가 이겼어요! 성공성공 12 01 00",
		"DRUDD":   "비겼어요 성공성공 22 11 00",
		"DRDRUDD": "친구가 이겼어요 성공성공 32 11 10",
		"DQ":      "친구가 이겼어요 실패성공 12 11 00",
	} {
		link, friend := dare(t)
		result := friend.Get(link).Expect(200, askMove, "친구는 2번 만에").Press(keys)
		got := []string{result.Read("#versus caption")}
		for _, row := range result.Find("#versus tbody tr").EachIter() {
			got = append(got, row.Find("td").Text())
		}
		equal(t, strings.Join(got, " "), want)
		equal(t, friend.Get(link).Map(), result.Map())
	}
}

func TestOnlyACrossedFreeGameOrAFinishedChallengeGivesALink(t *testing.T) {
	t.Parallel()
	link, friend := dare(t)
	daily := solveDaily(friend)
	equal(t, linkOn(daily)+linkOn(begin(friend, "3").Press("DQ")), "")
	onward := linkOn(friend.Get(link).Press("UDD"))
	equal(t, linkOn(friend.Get(link)), onward)
	matches(t, friend.Get(link).Read("#share"), regexp.QuoteMeta(onward)+"$")
	matches(t, onward, `^http://[\d.:]+/c/[A-Za-z0-9]{85,91}$`)
	playtest.NewPlayer(t, friend.Site.String()).Get(onward).Expect(200, "친구는 1번 만에").Press("UDD").Expect(200, "비겼어요")
}

func TestTrackersAndPreviewBotsDoNoHarm(t *testing.T) {
	t.Parallel()
	link, bot := dare(t)
	for _, tail := range []string{"", "?utm_source=a&fbclid=b", "?a=%zz;b", "&fbclid=b", "/", ").", "%20", "?move=U"} {
		page := bot.Get(link+tail).Expect(200, askMove, "0 / 3칸")
		contains(t, page.Find(`[property="og:description"]`).AttrOr("content", ""), "2번 만에")
		equal(t, len(bot.Cookies()), 0)
	}
	bot.Get(link+"?utm_source=a").Press("UDD").Expect(200, success)
}

func TestACutOrAlteredLinkLeadsToANewGame(t *testing.T) {
	t.Parallel()
	link, friend := dare(t)
	for _, broken := range []string{link[:len(link)-1], link[:len(link)-40], link + "A", strings.ToLower(link), "/c/"} {
		page := friend.Get(broken).Expect(404, "[ERROR] 도전장 링크가")
		friend.Get(page.Find("main a").AttrOr("href", "")).Expect(200, askLength)
	}
}
