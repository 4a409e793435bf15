package site_test

import (
	"errors"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/views/text"
)

// replyTo serves a page whose handler fails with err.
func replyTo(err error, sentences site.Sentences) (status int, body string) {
	failing := site.Feature{Routes: []site.Route{{Path: "/", Get: func(*site.Visit) error { return err }}}, Sentences: sentences}
	s := &site.Site{Log: slog.New(slog.DiscardHandler), Store: store.NewStore(store.Settings{}), Features: []site.Feature{failing}}
	reply := httptest.NewRecorder()
	s.Router().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/?lang=en", nil))
	_, body, _ = strings.Cut(reply.Body.String(), "<main")
	return reply.Code, html.UnescapeString(strings.ReplaceAll(body, "</b>", ""))
}

func TestAnErrorWithNoSentenceGetsThoseOfItsKind(t *testing.T) {
	t.Parallel()
	says := text.English.Errors
	for kind, want := range map[fault.Kind]struct {
		status int
		shown  string
	}{
		fault.Internal:    {500, "[ERROR] " + says.Internal},
		fault.Malformed:   {400, "[ERROR] " + says.Malformed},
		fault.TooLarge:    {413, "[ERROR] " + says.TooLarge},
		fault.Invalid:     {422, "[ERROR] " + says.Invalid},
		fault.Stale:       {409, ">" + says.Stale},
		fault.Conflict:    {409, "[ERROR] " + says.Refused},
		fault.Forbidden:   {403, "[ERROR] " + says.Refused},
		fault.NotFound:    {404, "[ERROR] " + says.NotFound},
		fault.TooMany:     {429, "[ERROR] " + text.English.Room.Errors.TooFast},
		fault.Unavailable: {503, "[ERROR] " + says.Unreachable},
	} {
		status, body := replyTo(fmt.Errorf("wrapped: %w", fault.New(kind, "for the log alone")), nil)
		if status != want.status || !strings.Contains(body, want.shown) || strings.Contains(body, "for the log") {
			t.Errorf("kind %d gives %d, want %d and %q in\n%s", kind, status, want.status, want.shown, body)
		}
	}
}

func TestAFeatureWordsAnErrorButItsKindGivesTheStatus(t *testing.T) {
	t.Parallel()
	sentences := site.Sentences{room.ErrClosed: func(*text.Catalog) string { return "All gone." }}
	if status, body := replyTo(errors.Join(errors.New("disk"), room.ErrClosed), sentences); status != 404 || !strings.Contains(body, "[ERROR] All gone.") {
		t.Errorf("a closed room gives %d:\n%s", status, body)
	}
	if status, _ := replyTo(errors.New("disk"), sentences); status != 500 {
		t.Errorf("an error of no kind gives %d", status)
	}
}
