package playtest

import (
	"cmp"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/settings"
)

// Secret is the secret of a test's site, unless the test gives another.
const Secret = "a secret for tests and for nothing else"

// Noon is when a test's site believes it is: noon on 2026-12-25 in Seoul.
var Noon = time.Date(2026, 12, 25, 3, 0, 0, 0, time.UTC)

// Config sets up a site whose bridges repeat the given sides, such as "UDD".
func Config(sides string) handlers.Config {
	return handlers.Config{
		Settings:  settings.Settings{Secrets: []string{Secret}, Zone: time.FixedZone("KST", 9*60*60)},
		Log:       slog.New(slog.DiscardHandler),
		Now:       func() time.Time { return Noon },
		Generator: &repeating{sides: sides},
	}
}

// Open opens a site for the length of a test.
func Open(t testing.TB, config handlers.Config) *handlers.App {
	t.Helper()
	config.RoomsDir = cmp.Or(config.RoomsDir, t.TempDir())
	app, err := handlers.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = app.Close() })
	return app
}

type repeating struct {
	sides string
	drawn atomic.Int64
}

func (r *repeating) Generate() int {
	next := int(r.drawn.Add(1)-1) % len(r.sides)
	return strings.IndexByte("DU", r.sides[next])
}

// LargestParty is 16 names of 20 four-byte code points each.
func LargestParty() (names string) {
	for i := range rune(16) {
		names += strings.Repeat(string('😀'+i), 20) + "\n"
	}
	return names
}
