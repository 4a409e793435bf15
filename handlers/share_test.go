package handlers_test

import (
	"image/png"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func TestTheShareTextCountsFallsAndPlacesNone(t *testing.T) {
	t.Parallel()
	config := playtest.Config("UDD" + "DUD")
	config.BaseURL = "https://bridge.test"
	site := serve(t, config)
	want := "다리 건너기\n🍊💥🌀🏁\n3칸, 3번 만에 성공\nhttps://bridge.test/"
	for _, keys := range []string{"UURDRUDD", "DUURDDRDUD"} {
		equal(t, begin(playtest.NewPlayer(t, site), "3").Press(keys).Find("#share").Text(), want)
	}
}

func TestTheShareTextStaysShort(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	result := begin(player, "3").Press(strings.Repeat("DR", 12) + "DQ")
	equal(t, result.Find("#share").Text(), "다리 건너기\n🍊💥🌀×12🌊\n3칸, 13번째 시도에서 포기\n"+player.Site.String()+"/")
}

func TestALinkPreviewHasAPicture(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := player.Get("/?utm_source=chat")
	equal(t, page.Find(`[property="og:url"]`).AttrOr("content", ""), player.Site.String()+"/")
	address := page.Find(`[property="og:image"]`).AttrOr("content", "")
	picture, err := png.DecodeConfig(strings.NewReader(player.Get(address).HTML))
	if err != nil || picture.Width != 1200 || picture.Height != 630 || !strings.HasPrefix(address, "http://") {
		t.Errorf("%s: %+v, %v", address, picture, err)
	}
}
