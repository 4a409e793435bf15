package handlers_test

import "testing"

func TestTheBrowserPicksTheLanguage(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for header, want := range map[string]string{
		"": "ko", "ko-KR,ko;q=0.9,en;q=0.8": "ko", "en-US,en;q=0.9,ko;q=0.8": "en", "fr": "en", "*": "en",
		"fr,ko;q=0.5": "ko", "en;q=0.2,KO;q=0.7": "ko", "ko;q=0": "en", "!!,ko": "ko", "kok": "en", "und-KR": "en",
	} {
		player.Header.Set("Accept-Language", header)
		if got := player.Get("/").Find("html").AttrOr("lang", ""); got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}

func TestAChosenLanguageIsRemembered(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Header.Set("Accept-Language", "ko")
	player.Get("/?lang=en").Submit("length", "2").Expect(422, "[ERROR] The length must be a whole number from 3 to 20.")
	begin(player, "3").Press("UUU").Expect(200, "Outcome: Success", "Total attempts: 1")
	player.Get("/?lang=xx").Expect(200, "Final result")
	player.Get("/?lang=ko")
	player.Get("/").Expect(200, resultIs)
}
