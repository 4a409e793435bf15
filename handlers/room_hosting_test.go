package handlers_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/internal/live/lan"
)

func TestOnlyOpeningARoomNeedsThePassword(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.HostPassword = "우리 반 암호"
	site := serve(t, config)
	host, guest := playtest.NewPlayer(t, site), playtest.NewPlayer(t, site)
	door := host.Get("/room").Shows("#open [type=password][name=password]")
	door.SubmitForm("#open", "open", "present").Expect(403, "[ERROR] 비밀번호가 맞지 않습니다")
	refused := door.SubmitForm("#open", "open", "play", "password", "hunter2").Expect(403).Shows("#open #error", "#password[aria-invalid]")
	lacks(t, refused.HTML, "hunter2", config.HostPassword)
	path := refused.SubmitForm("#open", "open", "present", "password", " 우리 반 암호 ").Expect(200).Response.Request.URL.Path

	guest.Get("/room").Submit("code", "1").Expect(422).Shows("#password").Lacks("#open #error")
	guest.Get("/room/00000000").Expect(404).Shows("#password")
	guest.Join(path, "지민")
	begin(guest, "3").Press("U")
	newPlayer(t, "U").Get("/room").Lacks("#password")
}

func listeningOn(addr string) func(*handlers.Config) {
	return func(config *handlers.Config) { config.Addr = addr }
}

func TestTheAddressIsChosenAtTheLaptopAlone(t *testing.T) {
	t.Parallel()
	room, own := newClassroom(t, "present", listeningOn(":8080")), lan.Addresses()
	choose := func(ip string) *playtest.Page {
		return room.host.Post(room.path+"/address", url.Values{"address": {ip}})
	}
	room.host.Client.Transport = asHost("localhost:8080")
	lobby := room.host.Get(room.path)
	equal(t, lobby.Has("#offline"), len(own) == 0)
	equal(t, lobby.Has("#chooser"), len(own) > 1)
	choose("203.0.113.99").Expect(422, "[ERROR] 이 컴퓨터에 지금은 없는 주소")
	for _, address := range own {
		link := "http://" + address.IP.String() + ":8080" + room.path
		equal(t, scan(t, choose(address.IP.String()).Expect(200)), link)
		room.await(room.listen(room.host, "?view=screen"), link)
	}

	room.host.Header.Set("X-Forwarded-For", "203.0.113.7")
	choose("127.0.0.1").Expect(403, "[ERROR]").Lacks("#chooser")
	room.host.Header.Del("X-Forwarded-For")
	room.host.Client.Transport = asHost("192.168.0.12:8080")
	choose("127.0.0.1").Expect(403, "[ERROR]").Lacks("#chooser")
}

func TestAPhoneThatClaimsToBeLocalhostChoosesNothing(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.Addr = ":8080"
	app := openApp(t, config)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.RemoteAddr = "192.168.0.7:50000"
		app.ServeHTTP(w, r)
	}))
	defer server.Close()
	phone := playtest.NewPlayer(t, server.URL)
	phone.Post(phone.OpenRoom("present")+"/address", url.Values{"address": {"192.168.0.1"}}).Expect(403).Lacks("#chooser")
}

func TestAProxyThatRewritesTheHostIsToldOfBaseURL(t *testing.T) {
	t.Parallel()
	open, closed := newClassroom(t, "present", listeningOn(":8080")), newClassroom(t, "present", listeningOn("127.0.0.1:8080"))
	for _, c := range []struct {
		room    *classroom
		host    string
		header  http.Header
		advised bool
	}{
		{closed, "127.0.0.1:8080", http.Header{}, true},
		{open, "127.0.0.1:8080", http.Header{"X-Forwarded-For": {"203.0.113.7"}}, true},
		{open, "bridge:8080", http.Header{"X-Forwarded-Host": {"games.example"}}, true},
		{open, "bridge:8080", http.Header{"Referer": {"https://games.example/room"}, "Sec-Fetch-Site": {"same-origin"}}, true},
		{open, "games.example", http.Header{"X-Forwarded-Host": {"games.example"}, "X-Forwarded-For": {"203.0.113.7"}}, false},
		{open, "games.example", http.Header{"Referer": {"https://chat.example/"}, "Sec-Fetch-Site": {"cross-site"}}, false},
		{open, "localhost:8080", http.Header{}, false},
	} {
		c.room.host.Client.Transport, c.room.host.Header = asHost(c.host), c.header
		if advice := c.room.host.Get(c.room.path).Expect(200).Read("#proxied code"); (advice == "-base-url") != c.advised {
			t.Errorf("%s with %v: %q", c.host, c.header, advice)
		}
	}
	open.host.Header = http.Header{"Origin": {"http://games.example"}}
	open.host.Post("/room", url.Values{"open": {"play"}}).Expect(403, "-base-url")
}

func TestARoomThatStaysEmptyForAMinuteOffersTheLikelyCauses(t *testing.T) {
	t.Parallel()
	const shownHints = "#hints section:not([hidden])"
	for origin, cause := range map[string]string{"http://192.168.0.12:8080": "방화벽", "http://games.example": "이 사이트를 막을"} {
		room := newClassroom(t, "play", func(config *handlers.Config) { config.BaseURL = origin })
		room.host.Join(room.path, "선생님")
		room.wait(59 * time.Second)
		room.bigScreen().Lacks(shownHints)
		room.wait(time.Second)
		contains(t, room.bigScreen().Read(shownHints), cause)
		room.seat("지민")
		room.bigScreen().Lacks("#hints section")
	}
}

func openApp(t *testing.T, config handlers.Config) *handlers.App {
	config.RoomsDir = cmp.Or(config.RoomsDir, t.TempDir())
	app, err := handlers.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { equal(t, app.Close(), nil) })
	return app
}

func TestMetricsCountRoomsAndNameNoOne(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.MetricsAddr, config.AccessLog = "localhost:9100", true
	app := openApp(t, config)
	site := httptest.NewServer(app)
	t.Cleanup(site.Close)
	scrape := func() string {
		reply := httptest.NewRecorder()
		app.Metrics().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return reply.Body.String()
	}
	contains(t, scrape(), "\nbridge_rooms 0\n", "\nbridge_broker_up 1\n", `bridge_refusals_total{limit="body"} 0`)

	room := &classroom{t: t, site: site.URL}
	room.host = room.visitor()
	room.path = room.host.OpenRoom("present")
	room.listen(room.seat("지민", "Sora")[0], "")
	room.host.Post("/", url.Values{"length": {strings.Repeat("9", 20<<10)}}).Expect(413)
	room.host.Get("/Sora").Expect(404)
	room.host.Send("SORA", room.path, nil).Expect(405)
	metrics := scrape()
	contains(t, metrics, "\nbridge_rooms 1\n", "\nbridge_players 2\n", "\nbridge_streams 1\n", `bridge_refusals_total{limit="body"} 1`,
		`bridge_requests_total{method="POST",route="/room/:code",status="303"} 2`, `bridge_requests_total{method="POST",route="/",status="413"} 1`,
		`bridge_request_duration_seconds_count{method="POST",route="/room/:code"} 2`, "\nbridge_broker_disk_limit_bytes 1.073741824e+09\n")
	matches(t, metrics, `\nbridge_broker_disk_bytes [1-9]`)
	lacks(t, strings.ToLower(metrics), room.path, "지민", "sora", "127.0.0.1")

	room.host.Get(room.path).Act("leave", "1")
	contains(t, scrape(), "\nbridge_rooms 0\n")
}
