package handlers_test

import (
	"encoding/json"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/broker"
	"bridge/handlers/internal/e2e/playtest"
)

// storedRoom is what a released binary left in its broker, with the cookies and the CSV that it gave out.
// The broker's own files would not do, since it deletes them after a day.
type storedRoom struct {
	Code       string
	At         time.Time
	Entries    [][]byte // The whole stream. A null is where a checkpoint was.
	Checkpoint []byte
	Seats      map[string]string
	CSV        []string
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

// The room played three races, two survivals and two coffees. Halfway, 떠난이 left and 나간이 was removed.
func TestARoomThatAReleaseStoredOpensWithItsSeatsAndResults(t *testing.T) {
	t.Parallel()
	var stored storedRoom
	file, err := os.ReadFile("testdata/room-bf91276.json")
	equal(t, err, nil)
	equal(t, json.Unmarshal(file, &stored), nil)
	for name, checkpoint := range map[string][]byte{"from its checkpoint": stored.Checkpoint, "from its first event": []byte("unreadable")} {
		t.Run(name, func(t *testing.T) {
			site, path := stored.serve(t, checkpoint), "/room/"+stored.Code
			browser := func(name string) *playtest.Player {
				player := playtest.NewPlayer(t, site)
				player.SetCookie("bridge_seat", stored.Seats[name])
				return player
			}
			equal(t, browser("host").Get(path+"/results.csv").Expect(200).HTML, strings.Join(stored.CSV, ""))
			equal(t, shown(browser("host").Get(path)), "지민,Zoë,=철수,민서")
			for _, name := range []string{"지민", "Zoë", "=철수", "민서"} {
				equal(t, browser(name).Get(path).Read("li:has(.you) bdi"), name)
			}
			browser("나간이").Get(path).Expect(403, "내보냈습니다")
			browser("떠난이").Join(path, "돌아온 이")
			browser("host").Get(path).Act("start", "coffee").Expect(200)
		})
	}
}
