package handlers_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func TestAPlainPostRedirectsAndTheScriptGetsAFragment(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	page := begin(player, "3")
	equal(t, page.Response.Request.URL.RequestURI(), "/")
	stopAtRedirects(player)
	equal(t, page.Submit("move", "U").Expect(303).Response.Header.Get("Location"), "/")
	player.Header.Set("HX-Request", "true")
	fragment := player.Get("/").Press("D").HTML
	if !strings.HasPrefix(fragment, "<main") || !strings.HasSuffix(fragment, "</main>") {
		t.Errorf("not a fragment: %s", fragment)
	}
}

func TestAGetChangesNothing(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	page := begin(player, "3").Press("U")
	for _, path := range []string{"/", "/new?length=5", "/?" + page.Fields("form", "move", "D").Encode()} {
		header := player.Get(path).Expect(200).Response.Header
		equal(t, header.Get("Set-Cookie"), "")
		equal(t, header.Get("Cache-Control"), "no-store")
	}
	player.Post("/?move=D", page.Fields("form")).Expect(422)
}

func TestABadLengthIsKeptAsText(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, typed := range []string{"", "2", "5칸", `"><script>alert(1)</script>`} {
		page := player.Get("/").Submit("length", typed).Expect(422, askLength)
		equal(t, page.Read("[role=alert]"), badLength)
		equal(t, page.Find("#length[aria-invalid]").AttrOr("value", "missing"), typed)
		page.Lacks("main script")
	}
	equal(t, len(player.Cookies()), 0)
}

func TestADoubleSubmitMovesNothing(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UUU")
	form := player.Get("/")
	first := form.Submit("length", "3")
	form.Submit("length", "3").Expect(409, staleNotice, askMove)
	first.Press("U")
	again := first.Submit("move", "U").Expect(409, staleNotice)
	equal(t, again.Map(), "[ O ]\n[   ]")
	again.Lacks("[role=alert]")
	again.Press("UU").Expect(200, success)
}

func TestAFormOfAnotherGameOrAttemptIsStale(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UUU")
	earlierGame := begin(player, "3")
	firstAttempt := begin(player, "3")
	earlierGame.Submit("move", "U").Expect(409)
	firstAttempt.Press("DR")
	firstAttempt.Submit("move", "U").Expect(409)
	player.Post("/", url.Values{"move": {"U"}}).Expect(409)
}

func TestAnActionOutOfPhaseIsAConflict(t *testing.T) {
	t.Parallel()
	crossing := begin(newPlayer(t, "UUU"), "3")
	crossing.Submit("command", "Q").Expect(409, askMove)
	crossing.Submit("length", "5").Expect(409, askMove)
	fell := crossing.Press("D")
	fell.Submit("move", "U").Expect(409, askCommand)
	fell.Press("Q").Submit("command", "R").Expect(409, failure)
}

func TestPlayAgainKeepsTheLength(t *testing.T) {
	t.Parallel()
	result := begin(newPlayer(t, "UDDUD"), "4").Press("UDDU")
	equal(t, result.Submit().Expect(200, askMove, "0 / 4칸", "1번째 시도").Map(), "")
}

func TestNewWarnsOnlyOfAGameInProgress(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Get("/new").Lacks(".notice")
	begin(player, "3").Press("U")
	player.Get("/new").Expect(200, "진행 중인 게임이 사라져요").Submit("length", "x").Expect(422, badLength)
	equal(t, player.Get("/").Map(), "[ O ]\n[   ]")
	begin(player, "4").Press("UUUU")
	player.Get("/new").Lacks(".notice")
}

func TestNothingReceivedDependsOnUnrevealedPanels(t *testing.T) {
	t.Parallel()
	gameID := regexp.MustCompile(`name="game" value="\w+"|127\.0\.0\.1:\d+`)
	for _, keys := range []string{"", "U", "UU", "UUR", "UUQ"} {
		one, other := newPlayer(t, "UD"+strings.Repeat("D", 18)), newPlayer(t, "UD"+strings.Repeat("U", 18))
		a, b := begin(one, "20").Press(keys), begin(other, "20").Press(keys)
		equal(t, gameID.ReplaceAllString(a.HTML, ""), gameID.ReplaceAllString(b.HTML, ""))
		equal(t, len(one.Cookies()["bridge_free"]), len(other.Cookies()["bridge_free"]))
	}
}

func TestAnUnreadableCookieGivesTheStartScreen(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := begin(player, "3")
	whole := player.Cookies()["bridge_free"]
	for _, broken := range []string{"", "%%%", whole[:40], whole[1:] + "A"} {
		player.SetCookie("bridge_free", broken)
		player.Get("/").Expect(200, askLength)
		page.Submit("move", "U").Expect(409, askLength)
	}
	begin(player, "3").Expect(200, askMove)
}

func TestABrowserThatRefusesCookiesIsTold(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Client.Jar = nil
	begin(player, "3").Expect(200, "[ERROR] 브라우저가 쿠키를", askLength)
	player.Header.Set("HX-Request", "true")
	begin(player, "3").Submit("move", "U").Expect(409, "[ERROR] 브라우저가 쿠키를")
}

func TestTheCookieSuitsPlainHTTPUnlessTheSiteIsHTTPS(t *testing.T) {
	t.Parallel()
	for baseURL, secure := range map[string]string{"": "", "http://lan:8080": "", "https://bridge.test": "Secure; "} {
		config := playtest.Config("U")
		config.BaseURL = baseURL
		player := playtest.NewPlayer(t, serve(t, config))
		stopAtRedirects(player)
		cookie := player.Get("/").Submit("length", "3").Response.Header.Get("Set-Cookie")
		if !strings.HasSuffix(cookie, "Max-Age=34560000; HttpOnly; "+secure+"SameSite=Lax") {
			t.Errorf("%q: %s", baseURL, cookie)
		}
	}
}

func TestUnknownPathsAndMethodsArePages(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Get("/nowhere").Expect(404, "[ERROR] ", "다리 건너기")
	player.Get("/static/0/missing.css").Expect(404, "[ERROR] ")
	refused := player.Send("PUT", "/", nil).Expect(405, "[ERROR] ", "다리 건너기")
	contains(t, refused.Response.Header.Get("Allow"), "POST")
}

func TestEveryDetourLeadsOn(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, page := range []*playtest.Page{begin(player, "3").Press("UUU"), player.Get("/help")} {
		page.Shows(`#modes a[href="/daily"]`, `#modes a[href="/party"]`)
	}
	for from, back := range map[string]string{"/daily?lang=en": "/daily", "/c/a-b": "/c/a-b", "/party/new": "/party/new", "//other.test": "/"} {
		player.Header.Set("Referer", player.Site.String()+from)
		for _, path := range []string{"/help", "/stats"} {
			equal(t, player.Get(path).Find("a.primary").AttrOr("href", ""), back)
		}
	}
}
