package handlers_test

import (
	"net/url"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// linksOf lists where the links that selector finds lead.
func linksOf(page *playtest.Page, selector string) string {
	var links []string
	for _, link := range page.Find(selector).EachIter() {
		links = append(links, link.AttrOr("href", ""))
	}
	return strings.Join(links, " ")
}

func TestEveryPageHasTheModeMenu(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for path, here := range map[string]string{
		"/": "/", "/new": "/", "/daily": "/daily", "/party": "/party", "/party/new": "/party", "/room": "/room", "/draw": "/draw", "/draw/lists": "/draw",
		todaysFog: "/daily", mondaysFog: "", easyFog: "", "/help": "", "/stats": "", "/nowhere": "",
	} {
		page := player.Get(path)
		equal(t, linksOf(page, "#modes .ways a"), "/ /daily /draw /party /room")
		equal(t, linksOf(page, "#modes [aria-current=true]"), here)
	}
}

func TestTheMenuShowsTheGamesInProgress(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	challenge := begin(playtest.NewPlayer(t, player.Site.String()), "3").Press("UUU").Read("#challenge")
	player.Get("/help").Lacks("#modes .playing")
	begin(player, "5").Press("DRUU")
	player.Get("/party").Submit("players", "<민지>,철수", "length", "4")
	beginAt(player, "/daily")
	player.Get(challenge).Shows(`#modes [aria-current=true][href^="/c/"]`).Press("U")
	page := player.Get("/help")
	matches(t, linksOf(page, "#modes a:has(.playing)"), `^/ /daily /c/\S+ /party$`)
	equal(t, page.Read(`#modes .way[href="/"] small`), "2 / 5칸 · 2번째 시도")
	equal(t, page.Read(`#modes .way[href="/party"] bdi`), "<민지>")
	equal(t, player.Get(linksOf(page, `#modes [href^="/c/"]`)).Map(), "[ O ]\n[   ]")
	player.Get("/").Press("UUU")
	player.Get("/help").Lacks(`#modes [href="/"] .playing`)
}

func TestTheMenuSaysNothingThatAMoveWouldOutdate(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	before := player.Get("/").Read("#modes")
	equal(t, begin(player, "5").Press("UU").Read("#modes"), before)
	player.Header.Set("HX-Request", "true")
	player.Get("/").Press("U").Lacks("#modes", ".ways")
}

func TestNothingLeadsToRoomsWhereTheyAreOff(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.Rooms = "off"
	player := playtest.NewPlayer(t, serve(t, config))
	player.Get("/").Lacks(`a[href^="/room"]`, `a[href^="/draw"]`)
	lacks(t, player.Get("/help").Read("main h2"), "실시간 방")
	contains(t, newPlayer(t, "U").Get("/help").Read("main h2"), "실시간 방")
}

func TestHomeHasTheGameAndThenFourChoicesThatSayWhatTheyAreFor(t *testing.T) {
	t.Parallel()
	home := newPlayer(t, "U").Get("/").Shows("main form + nav")
	equal(t, linksOf(home, "main nav a"), "/daily /draw /party /room")
	matches(t, home.Read("main nav"), "^오늘의 퍼즐 #359 하루 한 판.*뽑기 이름만 넣으면.*폰 하나로 같이 한 대를.*실시간 방 각자 폰으로")
}

func TestHomeAndTheFreeResultShowTodaysDailyAndTheStreak(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	const row = `main .way[href="/daily"]`
	untouched := player.Get("/").Expect(200, askLength).Lacks(".streak").Read(row)
	solveDaily(player)
	for _, page := range []*playtest.Page{player.Get("/"), begin(player, "3").Press("UUU")} {
		equal(t, page.Read(row+" .streak"), "1일 연속")
		differ(t, page.Read(row), untouched)
	}
}

func TestTheWayBackNamesItsGameAndSurvivesADetour(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	follow := func(page *playtest.Page, link string) *playtest.Page {
		player.Header.Set("Referer", page.Response.Request.URL.String())
		address, _ := page.Response.Request.URL.Parse(page.Find(link).AttrOr("href", ""))
		return player.Get(address.String())
	}
	help := follow(player.Get("/daily"), `.top [href="/help"]`)
	equal(t, help.Read("main .primary"), "퍼즐로 돌아가기")
	help = follow(follow(follow(help, "[hreflang]"), `.top [href^="/stats"]`), `.top [href^="/help"]`)
	equal(t, help.Read("main .primary")+" "+linksOf(help, "main .primary"), "Back to the puzzle /daily")
}

func TestTheWayBackStaysOnTheSite(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for back, want := range map[string]string{
		"https://other.test/party": "/party", "//other.test": "/", `/\other.test`: "/", "javascript:alert(1)": "/", "/help": "/", "%": "/",
	} {
		equal(t, linksOf(player.Get("/help?back="+url.QueryEscape(back)), "main .primary"), want)
	}
}

func TestALanguageSwitchKeepsTheQuery(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	equal(t, linksOf(player.Get("/new?length=7&lang=en"), "#modes [hreflang]"), "?lang=ko&length=7")
}

func TestAChoiceOfLanguageLeavesTheAddressOnlyOnceItIsRemembered(t *testing.T) {
	t.Parallel()
	browser, cookieless := newPlayer(t, "U"), newPlayer(t, "U")
	cookieless.Client.Jar = nil
	for player, want := range map[*playtest.Player]string{browser: "length=7", cookieless: "lang=en&lang-check=1&length=7"} {
		player.Header.Set("Accept", "text/html")
		page := player.Get("/new?length=7&lang=en").Expect(200, "Enter the length")
		equal(t, page.Response.Request.URL.RawQuery, want)
	}
}

func TestTheMenuLeadsBackToASeatInARoomUntilItIsLeft(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	room := player.Get("/room").SubmitForm("form:has([name=open])", "open", "play").Submit("name", "민지").Expect(200)
	path := room.Response.Request.URL.Path
	equal(t, linksOf(room, "#modes [aria-current=true]"), path)
	equal(t, linksOf(player.Get("/"), ".way:has(.playing)"), path+" "+path)
	player.Get(path).Submit("leave", "1")
	player.Get("/").Lacks(".playing")
}
