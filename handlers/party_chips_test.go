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
	refused := sendChips(player, page, []string{"Ann", "b", "ann"}).Expect(422, "중복된 이름")
	equal(t, refused.Find("#players").Text(), "Ann\nb\nann")
	equal(t, order(player.Get("/party")), "a|b|c|")

	stepped := page.Press("U")
	equal(t, sendChips(player, page, []string{"x", "y"}).Expect(409).Find("#players").Text(), "x\ny")
	equal(t, player.Get("/party").Map(), stepped.Map())
}

func TestTooLongAListIsOfferedARoomOrCutDown(t *testing.T) {
	t.Parallel()
	names := strings.Split("abcdefghijklmnopqr", "")
	page := beginParty(newPlayer(t, "U"), strings.Join(names, ",")).Expect(422, "18명").Shows(`#to-room[href="/room"]`)
	dropFirst := func() *playtest.Page {
		return page.Submit("players", page.Find("#players").Text(), "length", "3", "drop", "0")
	}
	page = dropFirst().Expect(422, "17명")
	equal(t, slices.Equal(chips(dropFirst()), names[2:]), true)
}
