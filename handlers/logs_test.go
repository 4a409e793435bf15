package handlers_test

import (
	"bytes"
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// logOf returns what a site logged during play.
func logOf(t *testing.T, config handlers.Config, play func(*playtest.Player)) string {
	var log bytes.Buffer
	config.Log = slog.New(slog.NewTextHandler(&log, nil))
	server := httptest.NewServer(playtest.Open(t, config))
	defer server.Close()
	play(playtest.NewPlayer(t, server.URL))
	server.Close() // It waits for the handlers, which log after they reply.
	return log.String()
}

type brokenGenerator struct{}

func (brokenGenerator) Generate() int { panic("out of numbers") }

func TestAPanicGivesAPageAndOneLogLine(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.Generator = brokenGenerator{}
	log := logOf(t, config, func(player *playtest.Player) {
		page := player.Get("/").Submit("length", "3").Expect(500, "[ERROR] 서버에 문제가")
		lacks(t, page.HTML, "out of numbers")
		player.Get("/nowhere").Expect(404)
	})
	if strings.Count(log, "\n") != 1 || !strings.Contains(log, "out of numbers") || !strings.Contains(log, "MakeBridge") || strings.Contains(log, "0x") {
		t.Errorf("log: %s", log)
	}
}

func TestTheAccessLogHoldsNothingPrivate(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.AccessLog = true
	private := []string{playtest.Secret, "Alice"}
	log := logOf(t, config, func(player *playtest.Player) {
		player.Header.Set("HX-Request", "true")
		link := linkOn(begin(player, "3").Press("UUU"))
		_, token, _ := strings.Cut(link, "/c/")
		stranger(t, player).Get(link).Press("U")
		player.Get("/typo/" + token + "?t=" + token).Expect(404)
		beginParty(player, "Alice").Expect(422)
		private = append(private, token, player.Cookies()["bridge_free"])
	})
	equal(t, strings.Count(log, "msg=request"), 10)
	contains(t, log, "method=POST route=/c/* status=200", "status=422")
	for _, secret := range private {
		lacks(t, log, secret)
	}
}
