package handlers_test

import (
	"cmp"
	"flag"
	"log"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// The specification's sentences, to the letter.
const (
	welcome    = "다리 건너기 게임을 시작합니다."
	askLength  = "다리의 길이를 입력해주세요."
	askMove    = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
	askCommand = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
	resultIs   = "최종 게임 결과"
	success    = "게임 성공 여부: 성공"
	failure    = "게임 성공 여부: 실패"
	badLength  = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다."
)

const staleNotice = "지난 화면의 입력"

// TestMain fixes the seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "20"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func serve(t testing.TB, config handlers.Config) string {
	config.RoomsDir = cmp.Or(config.RoomsDir, t.TempDir())
	app, err := handlers.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(app)
	t.Cleanup(func() {
		equal(t, app.Close(), nil)
		server.Close()
	})
	return server.URL
}

// newPlayer visits a site of its own, whose bridges repeat sides.
func newPlayer(t testing.TB, sides string) *playtest.Player {
	return playtest.NewPlayer(t, serve(t, playtest.Config(sides)))
}

func begin(player *playtest.Player, length string) *playtest.Page {
	return player.Get("/new").Submit("length", length).Expect(200)
}

func stopAtRedirects(player *playtest.Player) {
	player.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
}

func equal[V comparable](t testing.TB, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func differ[V comparable](t testing.TB, got, other V) {
	t.Helper()
	if got == other {
		t.Errorf("got %v, want anything else", got)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in %q", part, text)
		}
	}
}

func lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("want no %q in %q", part, text)
		}
	}
}

func matches(t testing.TB, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("want %q to match %s", text, pattern)
	}
}
