package handlers_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

// samples are what a player stored with a release. Never regenerate a file of them: add the next version beside it.
type samples struct {
	Secret, Token, Code           string
	OwnToken                      string // Of a challenge that the cookies' owner sent.
	Changed                       string // A cookie that says that records were imported.
	Cookies, Spares, Codes, Links map[string]string
}

func readSamples(t testing.TB) samples {
	return samplesIn(t, "sealed-v1.json")
}

func samplesIn(t testing.TB, file string) (stored samples) {
	data, err := os.ReadFile("testdata/" + file)
	if err != nil || json.Unmarshal(data, &stored) != nil {
		t.Fatalf("reading the samples: %v", err)
	}
	return stored
}

// inMemory answers requests without a network, which a synctest bubble cannot wait on.
type inMemory struct{ http.Handler }

func (m inMemory) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	m.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

func (s samples) visitor(t testing.TB, now func() time.Time) *playtest.Player {
	config := playtest.Config("U")
	config.Secrets, config.Now = []string{s.Secret}, now
	player := playtest.NewPlayer(t, "http://bridge.test")
	player.Client.Transport = inMemory{playtest.Open(t, config)}
	return player
}

// The bubble moves time.Now itself, so an expiry would be caught even inside a library.
func TestVersion1SamplesOpenWholeAtAnyTime(t *testing.T) {
	t.Parallel()
	stored := readSamples(t)
	for _, year := range []int{2027, 2126} {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(time.Until(time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)))
			owner, stranger := stored.visitor(t, time.Now), stored.visitor(t, time.Now)
			for name, value := range stored.Cookies {
				owner.SetCookie(name, value)
			}
			expectSampleRecords(t, owner)
			expectSampleGames(t, owner, stored.Token)
			stranger.Get("/stats").SubmitForm("#import", "code", stored.Code)
			expectSampleRecords(t, stranger)
			equal(t, stranger.Get("/c/"+stored.Token).Press("UDDUD").Read("#versus tbody td:last-child"), "성공421")
		})
	}
}

func expectSampleRecords(t *testing.T, player *playtest.Player) {
	page := player.Get("/stats")
	for id, want := range map[string]string{
		"games": "2", "crossings": "2", "longest": "1", "all-unlucky": "8", "all-slips": "1", "best-5": "4", "best-10": "7",
	} {
		equal(t, id+" "+page.Read("#"+id), id+" "+want)
	}
}

func expectSampleGames(t *testing.T, player *playtest.Player, token string) {
	free := player.Get("/").Expect(200, "Choose a panel.", "Attempt 3")
	equal(t, free.Map(), "[ O |   ]\n[   | O ]")
	equal(t, free.Press("DUD").Expect(200, "Outcome: Success").Read("#unlucky, #slips"), "11")
	player.Get("/daily?day=2026-12-25").Expect(200, "Dec 25", "Outcome: Success", "Total attempts: 7 ")
	challenge := player.Get("/c/"+token).Expect(200, "Column 3 broke", "Your friend crossed on attempt 4")
	challenge.Press("RUDDUD").Expect(200, "You win!")
	party := player.Get("/party")
	equal(t, ranking(party.Press("UD")), "1😀500|2철수110|3Zoë011|")
}

func TestTheSamplesOfASeatANameAndChallengesOpenWhole(t *testing.T) {
	t.Parallel()
	stored := samplesIn(t, "sealed-together-v1.json")
	noon := func() time.Time { return playtest.Noon }
	owner := stored.visitor(t, noon)
	for name, value := range stored.Cookies {
		owner.SetCookie(name, value)
	}
	equal(t, versus(owner.Get("/c/"+stored.Token)), "내가 이겼어요! 2:7")
	equal(t, versus(stored.visitor(t, noon).Get("/c/"+stored.Token).Expect(200, "Zoë").Press("UDD")), "내가 이겼어요! 1:7")
	owner.Get("/c/"+stored.OwnToken).Expect(200, ownChallenge)
	equal(t, owner.Get("/name").Mark("#name", "value"), "지민")
	equal(t, owner.Get("/party/new").Find("#players").Text(), "a\nb\nc\nd\ne")
	owner.Get("/").Shows(`a[href="/room/65049833"]`)
}
