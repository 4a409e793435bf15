package handlers_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

const colleagues = "하람\n도윤\n소담\n재하"

func sendDraw(player *playtest.Player, pairs ...string) *playtest.Page {
	return player.Upload("/draw", player.Get("/draw").Fields("#list", pairs...), playtest.File{})
}

// entriesOf skips to the result of the draw on a page, and returns the lines of its file after the seed.
func entriesOf(player *playtest.Player, show *playtest.Page) string {
	show.Expect(200).Act("end", "1").Expect(200)
	_, entries, _ := strings.Cut(player.Get(show.Response.Request.URL.Path+"/draws/1.txt").Expect(200).HTML, "\n")
	return strings.TrimSpace(entries)
}

func TestOnePostOpensARoomAndStartsItsDraw(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Get("/draw").Expect(200, "서버에 보관되고, 24시간 안에").Shows("#for-coffee[checked]").Lacks("#password")
	show := sendDraw(player, "players", colleagues+"*2", "for", "coffee").Expect(200, "커피")
	equal(t, entriesOf(player, show), colleagues+"\n재하")
	result := playtest.NewPlayer(t, player.Site.String()).Get(show.Response.Request.URL.Path).Expect(200).Lacks("#name")
	contains(t, colleagues, result.Shows("#chosen").Read("#chosen"))

	script := playtest.NewPlayer(t, player.Site.String())
	stopAtRedirects(script)
	matches(t, script.Post("/draw", url.Values{"players": {"a,b"}}).Expect(303).Response.Header.Get("Location"), `^/room/\d{8}$`)
}

func TestAPurposeStandsForItsGoalAndStake(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	result := func(pairs ...string) *playtest.Page {
		return sendDraw(player, append(pairs, "players", colleagues)...).Expect(200).Act("end", "1").Expect(200)
	}
	lacks(t, result("for", "presenter", "stake", "커피").Expect(200, "발표자").Read("body"), "커피")
	equal(t, strings.Count(result("for", "own", "stake", "설거지", "winners", "2").Expect(200, "설거지").Read("#chosen"), ", "), 1)
	result("for", "teams", "teams", "2", "winners", "x").Shows("#teams")
	result("goal", "order").Shows("#order")
	sendDraw(player, "players", colleagues, "for", "prize", "winners", "2", "goal", "list").Expect(200).Shows("#seal", `[name=stake][value="경품"]`).Lacks("#draw-stage")
}

func TestOnlyTheNamesAndTagsOfAConfirmedReadingAreDrawn(t *testing.T) {
	t.Parallel()
	const table = "사번\t부서\t이름\t연락처\n2041\t영업\t민수\t010-0000-0001\n2107\t개발\t민수\t010-0000-0002\n2230\t개발\t지영\t010-0000-0003"
	player := newPlayer(t, "U")
	page := sendDraw(player, "players", table).Expect(200).Shows("#reading")
	form := listForm(page, "confirm", "1")
	form["keep"] = []string{"민수 (개발)", "지영"}
	equal(t, entriesOf(player, resend(player, page, form)), "민수 (개발)\n지영")
	equal(t, entriesOf(player, sendDraw(player, "players", table, "confirm", "")), "민수 (영업)\n민수 (개발)\n지영")
}

func TestAReadingOfAThousandIsConfirmedWhole(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := player.Upload("/draw", nil, staff(t, 1000)).Expect(200, "1000명을 읽었어요")
	equal(t, strings.Count(entriesOf(player, resend(player, page, listForm(page, "confirm", "1"))), "\n"), 999)
}

func TestARefusedDrawKeepsItsFormAndOpensNoRoom(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.HostPassword = "우리 반 암호"
	player := playtest.NewPlayer(t, serve(t, config))
	for status, pairs := range map[int][]string{403: {"password", "hunter2"}, 422: {"password", "우리 반 암호", "winners", "4"}} {
		refused := sendDraw(player, append(pairs, "players", colleagues, "for", "prize")...).Expect(status, "[ERROR]").Shows("#for-prize[checked]", "#password")
		equal(t, refused.Find("#players").Text(), colleagues)
		equal(t, refused.Has("#password[aria-invalid]"), status == 403)
		lacks(t, refused.HTML, pairs[1])
	}
	player.Get("/").Lacks(".playing")
	sendDraw(player, "players", colleagues, "password", "우리 반 암호").Expect(200).Shows("#draw-stage")
}

func TestTheLastOfEveryoneOnceSimplyCrosses(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	sendDraw(player, "players", "하람").Expect(422)
	equal(t, sendDraw(player, "players", "하람", "once", "on", "winners", "2").Expect(200).Act("end", "1").Read("#chosen"), "하람")
}

func TestAPostCanOnlyFillTheFormIn(t *testing.T) {
	t.Parallel()
	page := newPlayer(t, "U").Post("/draw", url.Values{"players": {colleagues}, "fill": {"1"}}).Expect(200).Lacks("#reading", "#error", "[data-fresh]")
	equal(t, page.Find("#players").Text(), colleagues)
}

func TestNoScreenOfAClassMentionsCoffee(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"ko", "en"} {
		player := newPlayer(t, "U")
		player.Header.Set("Accept-Language", language)
		form := player.Get("/draw/lists")
		sent := listForm(form, "send", "1")
		sent.Set("players", colleagues)
		reading := resend(player, form, sent).Expect(200).Shows("#save[checked]")
		show := resend(player, reading, listForm(reading, "confirm", "1")).Expect(200)
		result := show.Act("end", "1").Shows("#chosen")
		for _, page := range []*playtest.Page{form, reading, show, result, player.Get(result.Find("#check").AttrOr("href", ""))} {
			lacks(t, strings.ToLower(page.Read("body")), "커피", "coffee")
		}
	}
}

// staff is a workbook as a company has one, with a title, four columns and some namesakes.
func staff(t testing.TB, people int) playtest.File {
	family, given, teams := []rune("김이박최정강조윤장임"), []rune("민서준지우현도하"), []string{"영업", "개발", "인사"}
	rows := []string{"송년회 참석자", "사번\t부서\t성명\t연락처"}
	for i := range people {
		name := string([]rune{family[i%10], given[i/10%8], given[i/80%8]})
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s\t010-0000-%04d", 2000+i, teams[i%3], name, i))
	}
	return workbook(t, "명단", strings.Join(rows, "\n"))
}

// BenchmarkDrawFromWorkbook is one post over loopback, from the file to the begun draw, with the broker's work.
func BenchmarkDrawFromWorkbook(b *testing.B) {
	for _, people := range []int{100, 1000} {
		b.Run(fmt.Sprint(people), func(b *testing.B) {
			site, file := serve(b, playtest.Config("U")), staff(b, people)
			for b.Loop() {
				host := playtest.NewPlayer(b, site)
				stopAtRedirects(host)
				host.Upload("/draw", url.Values{"confirm": {"1"}}, file).Expect(303)
			}
		})
	}
}
