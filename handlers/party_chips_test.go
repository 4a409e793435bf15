package handlers_test

import (
	"slices"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func chips(page *playtest.Page) (names []string) {
	for _, chip := range page.Find("#order [name=player]").EachIter() {
		names = append(names, chip.AttrOr("value", ""))
	}
	return names
}

// sendChips posts the page's chips as holding these names, with name, value pairs besides.
func sendChips(player *playtest.Player, page *playtest.Page, names []string, pairs ...string) *playtest.Page {
	fields := page.Fields("#correction", pairs...)
	fields["player"] = names
	return player.Post(page.Find("#correction").AttrOr("action", ""), fields)
}

func TestAChipIsCorrectedOrRemovedWithNoNewShuffle(t *testing.T) {
	t.Parallel()
	player := seededPlayer(t, "U")
	page := beginParty(player, "a,b,c,d,e,f", "length", "7", "shuffle", "on")
	names := chips(page)
	names[0], names[1], names[5] = "1. Ann", "2. Bob (Host)", " "
	page = sendChips(player, page, names, "drop", "2").Expect(200, "4명으로 읽었어요", "0 / 7칸")
	equal(t, order(page), "1. Ann|2. Bob (Host)|"+names[3]+"|"+names[4]+"|")
	equal(t, page.Press("U").Lacks("[name=player]", "[name=drop]").Press("DQ").Fields("form").Get("shuffle"), "on")
}

func TestAPlaceThatIsNotInTheListDropsNoOne(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := beginParty(player, "a,b,c")
	for _, place := range []string{"-1", "3", "x", ""} {
		page = sendChips(player, page, chips(page), "drop", place)
		equal(t, order(page), "a|b|c|")
	}
	sendChips(player, page, chips(page), "drop", "0").Shows("[name=player]").Lacks("[name=drop]")
}

func TestARefusedCorrectionLosesNeitherItselfNorTheParty(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := beginParty(player, "a,b,c")
	refused := sendChips(player, page, []string{"Ann", "b", strings.Repeat("c", 21)}).Expect(422, "너무 긴 이름")
	equal(t, refused.Find("#players").Text(), "Ann\nb\n"+strings.Repeat("c", 21))
	equal(t, order(player.Get("/party")), "a|b|c|")

	stepped := page.Press("U")
	equal(t, sendChips(player, page, []string{"x", "y"}).Expect(409).Find("#players").Text(), "x\ny")
	equal(t, player.Get("/party").Map(), stepped.Map())
}

func TestTooLongAListIsOfferedTheDrawOrCutDown(t *testing.T) {
	t.Parallel()
	names := strings.Split("abcdefghijklmnopqr", "")
	page := beginParty(newPlayer(t, "U"), strings.Join(names, ",")).Expect(422, "18명").Shows(`#party-setup #to-draw[formaction="/draw"]`)
	dropFirst := func() *playtest.Page {
		return page.Submit("players", page.Find("#players").Text(), "length", "3", "drop", "0")
	}
	page = dropFirst().Expect(422, "17명")
	equal(t, slices.Equal(chips(dropFirst()), names[2:]), true)
}

func TestAListAsLongAsTheDrawTakesIsOfferedToItWhole(t *testing.T) {
	t.Parallel()
	typed := strings.Repeat("남궁민수\n", 999) + "끝"
	refused := beginParty(newPlayer(t, "U"), typed).Expect(422, "1000명").Shows("#to-draw")
	equal(t, refused.Find("#players").Text(), typed)
	beginParty(newPlayer(t, "U"), strings.Repeat(typed, 4)).Expect(422, "16명까지")
}

func TestTheChipsOfARefusedListAreMarkedAndCorrected(t *testing.T) {
	t.Parallel()
	player, typed := newPlayer(t, "U"), "Kim\r\n"+strings.Repeat("x", 21)+"\r\nLee\r\nkim"
	refused := beginParty(player, typed).Expect(422).Shows("#refused #namesakes")
	refused.Shows("#player-0[data-namesake]", "#player-1[aria-invalid]", "#player-3[data-namesake]").Lacks("#player-2[aria-describedby]")
	send := func(text string) *playtest.Page {
		fields := player.Get("/party/new").Fields("form", "length", "3", "players", text, "chipped", refused.Fields("form").Get("chipped"))
		fields["player"] = []string{"Kim", "Max", "Lee", "Cy"}
		return player.Post("/party/new", fields).Expect(200)
	}
	equal(t, order(send(strings.ReplaceAll(typed, "\r", ""))), "Kim|Max|Lee|Cy|")
	equal(t, order(send("Ann,ann").Shows("#namesakes", "#player-1[data-namesake]")), "Ann (1)|ann (2)|")
}
