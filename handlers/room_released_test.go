package handlers_test

import (
	"encoding/json"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/internal/live/broker"
)

// storedRoom is what a released binary left in its broker, with the cookies and the CSV that it gave out.
// The broker's own files would not do, since it deletes them after a day.
type storedRoom struct {
	Code        string
	At          time.Time
	Entries     [][]byte // The whole stream. A null is where a checkpoint was.
	Checkpoint  []byte
	Seats       map[string]string
	CSV         []string
	Name, Shown string // What it was doing, and the scene and players on its big screen.
	Ends        bool   // It is in mid-round, and the CSV is from after the host has ended that.
}

// serve puts the room back in a broker's folder, under the numbers that it had, and starts a site on that.
func (r storedRoom) serve(t *testing.T, checkpoint []byte) string {
	config := playtest.Config("U")
	config.RoomsDir, config.Now = t.TempDir(), func() time.Time { return r.At }
	b, err := broker.Open(broker.Config{Dir: config.RoomsDir, MaxBytes: 1 << 30, Retention: time.Hour, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range r.Entries {
		if entry == nil {
			equal(t, b.Log(r.Code).SaveCheckpoint(checkpoint), nil)
			continue
		}
		_, err := b.Log(r.Code).Append(entry)
		equal(t, err, nil)
	}
	equal(t, b.Close(), nil)
	return serve(t, config)
}

func readStored[T any](t *testing.T, name string) (stored T) {
	file, err := os.ReadFile("testdata/" + name)
	equal(t, err, nil)
	equal(t, json.Unmarshal(file, &stored), nil)
	return stored
}

// checkResults allows for the columns that have been added at the end since.
func (r storedRoom) checkResults(t *testing.T, host *playtest.Player) {
	rows := slices.Collect(strings.Lines(host.Get("/room/" + r.Code + "/results.csv").Expect(200).HTML))
	were := slices.Collect(strings.Lines(strings.Join(r.CSV, "")))
	equal(t, len(rows), len(were))
	for i, released := range were[:min(len(rows), len(were))] {
		if !strings.HasPrefix(strings.TrimSpace(rows[i])+",", strings.TrimSpace(released)+",") {
			t.Errorf("row %d is %q, and was %q", i, rows[i], released)
		}
	}
}

func TestARoomThatAReleaseStoredInAnyKindOfRoundGoesOn(t *testing.T) {
	t.Parallel()
	seats := readStored[storedRoom](t, "room-bf91276.json").Seats // The same browsers played in these.
	for _, stored := range readStored[[]storedRoom](t, "rooms-a23bb37.json") {
		t.Run(stored.Name, func(t *testing.T) {
			t.Parallel()
			site, path := stored.serve(t, stored.Checkpoint), "/room/"+stored.Code
			host, guest := playtest.NewPlayer(t, site), playtest.NewPlayer(t, site)
			host.SetCookie("bridge_seat", seats["host"])
			guest.SetCookie("bridge_seat", seats["지민"])
			screen := host.Get(path).Expect(200)
			players := screen.Find("[data-player]").Map(func(_ int, one *goquery.Selection) string {
				return one.AttrOr("data-player", "") + one.AttrOr("data-at", "")
			})
			equal(t, screen.Scene()+" "+strings.Join(players, ","), stored.Shown)
			guest.Get(path).Expect(200).Lacks("#name")
			if stored.Ends {
				screen.Act("end", "1").Expect(200)
			}
			stored.checkResults(t, host)
			host.Get(path).Act("start", "fog").Expect(200)
		})
	}
}

// The room played three races, two survivals and two coffees. Halfway, 떠난이 left and 나간이 was removed.
func TestARoomThatAReleaseStoredOpensWithItsSeatsAndResults(t *testing.T) {
	t.Parallel()
	stored := readStored[storedRoom](t, "room-bf91276.json")
	for name, checkpoint := range map[string][]byte{"from its checkpoint": stored.Checkpoint, "from its first event": []byte("unreadable")} {
		t.Run(name, func(t *testing.T) {
			site, path := stored.serve(t, checkpoint), "/room/"+stored.Code
			browser := func(name string) *playtest.Player {
				player := playtest.NewPlayer(t, site)
				player.SetCookie("bridge_seat", stored.Seats[name])
				return player
			}
			stored.checkResults(t, browser("host"))
			equal(t, shown(browser("host").Get(path)), "지민,Zoë,=철수,민서")
			for _, name := range []string{"지민", "Zoë", "=철수", "민서"} {
				equal(t, browser(name).Get(path).Read("li:has(.you) bdi"), name)
			}
			browser("나간이").Get(path).Expect(403, "내보냈습니다")
			browser("떠난이").Join(path, "돌아온 이")
			playtest.NewPlayer(t, site).Get(path).Submit("name", "나간이").Expect(422) // Struck by the upgrade.
			browser("host").Get(path).Act("start", "coffee", "stake", "치킨").Expect(200, "치킨")
		})
	}
}
