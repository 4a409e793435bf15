package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// causes puts each error of the pasted lists in the page's words.
var causes = map[string][]string{
	"the same name twice":   {"Every name must be different. Duplicate: “"},
	"too few":               {"at least 2 players"},
	"how to separate names": {"Separate the names with new lines or commas"},
	"too long, and that an emoji may count as several; quotes no half of one": {"at most 20", "“Sophia Williams 👨\u200d👩\u200d👧\u200d👦”", "emoji may count as several"},
	"17 found, 16 at most, and that a live room takes more":                   {"has 17 names", "at most 16", "A live room takes more"},
}

func TestPastedListsAreRead(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Header.Set("Accept-Language", "en")
	for _, list := range readPasted(t).Players {
		page := beginParty(player, strings.ReplaceAll(list.Typed, "\n", "\r\n")) // As a browser sends it.
		if list.Error == "" {
			equal(t, order(page), strings.Join(list.Names, "|")+"|")
			continue
		}
		differ(t, len(causes[list.Error]), 0)
		contains(t, page.Expect(422).Read("#error"), causes[list.Error]...)
	}
}

func TestAnErrorNamesEveryCauseAndEveryNameAtFault(t *testing.T) {
	t.Parallel()
	long, family := strings.Repeat("가", 21), strings.Repeat("a", 19)+"👨\u200d👩\u200d👧"
	message := beginParty(newPlayer(t, "U"), "Kim,Lee,Cy,kim,Lee,"+long+","+family+"z").Expect(422).Read("#error")
	contains(t, message, "중복된 이름: “kim”, “Lee”", "너무 긴 이름: “"+strings.Repeat("가", 20)+"…”, “"+family+"…”", "이모지")
	lacks(t, message, "Cy", "2명 이상")
	lacks(t, beginParty(newPlayer(t, "U"), "a,"+long).Read("#error"), "이모지", "중복")
}

func otherReading(page *playtest.Page) string {
	return page.Find("#other-reading").AttrOr("value", "")
}

func TestADoubtfulListStartsAsReadAndOnePressTakesTheOtherReading(t *testing.T) {
	t.Parallel()
	player := seededPlayer(t, "U")
	page := beginParty(player, "Ann,Lee\nBob,Kim\nCy,Park", "length", "7", "shuffle", "on").Expect(200, "6명으로 읽었어요", "이렇게 3명으로")
	equal(t, page.Fields("#correction").Get("shuffle"), "on")
	corrected := page.SubmitForm("#correction", "player", "Ann", "instead", otherReading(page)).Expect(200, "3명으로 읽었어요", "0 / 7칸").Lacks("#other-reading")
	contains(t, order(corrected), "Ann Lee|", "Bob Kim|", "Cy Park|")
	corrected.Press("U").Lacks("#as-read")
}

func TestARefusedListIsShownAsReadWithTheOtherReading(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"Ann Bob Cy": "Ann|Bob|Cy|", "Ann,Kim\nBob,Kim": "Ann Kim|Bob Kim|"} {
		refused := beginParty(newPlayer(t, "U"), typed).Expect(422, "명으로 읽었어요").Shows(".names li", "#party-setup #other-reading")
		started := refused.Submit("players", typed, "length", "7", "instead", otherReading(refused))
		equal(t, order(started.Expect(200, "0 / 7칸")), want)
	}
}

func TestCorrectingShowsTheNamesInTheOrderTyped(t *testing.T) {
	t.Parallel()
	player := seededPlayer(t, "U")
	for _, more := range [][]string{{"shuffle", "on"}, nil} {
		page := beginParty(player, "- a\n- b\n- c\n- d\n- e", more...)
		form := player.Get(page.Find("#as-read a").AttrOr("href", "")).Lacks(".notice")
		equal(t, form.Find("#players").Text(), "a\nb\nc\nd\ne")
		equal(t, form.Has("[name=shuffle][checked]"), more != nil)
		equal(t, order(page) == "a|b|c|d|e|", more == nil)
	}
}

func TestARematchKeepsNamesThatLookLikeAList(t *testing.T) {
	t.Parallel()
	rematch := beginParty(newPlayer(t, "U"), `"1. Kim", "2. Kim", "Name"`).Press("UUU").Submit()
	contains(t, order(rematch), "1. Kim|", "2. Kim|", "Name|")
}
