package handlers_test

import (
	"slices"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func marked(page *playtest.Page, mark string) (values []string) {
	for _, element := range page.Find("[" + mark + "]").Not("template *").EachIter() {
		values = append(values, element.AttrOr(mark, ""))
	}
	return values
}

func sorted(names []string) string {
	return strings.Join(slices.Sorted(slices.Values(names)), "|")
}

// causes puts each error of the pasted lists in the page's words.
var causes = map[string][]string{
	"too few":               {"at least 2 players"},
	"how to separate names": {"Separate the names with new lines or commas"},
	"17 found, 16 at most, and that the draw takes more": {"has 17 names", "at most 16", "The draw takes more"},
}

func TestPastedListsAreRead(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Header.Set("Accept-Language", "en")
	pasted := readPasted(t)
	for _, list := range slices.Concat(pasted.Players, pasted.Rosters, pasted.Lists) {
		page := beginParty(player, strings.ReplaceAll(list.Typed, "\n", "\r\n")) // As a browser sends it.
		if list.Error == "" {
			equal(t, sorted(marked(page, "data-read")), sorted(list.Names))
			contains(t, sorted(marked(page, "data-left-out")), list.LeftOut...)
			continue
		}
		differ(t, len(causes[list.Error]), 0)
		contains(t, page.Expect(422).Read("#error"), causes[list.Error]...)
	}
}

func TestAnErrorNamesEveryCauseAndEveryNameAtFault(t *testing.T) {
	t.Parallel()
	long, family := strings.Repeat("가", 22), strings.Repeat("👨\u200d👩\u200d👧", 6)
	message := beginParty(newPlayer(t, "U"), "a,b,c,d,e,f,g,h,i,j,k,l,m,n,Cy,"+long+","+family).Expect(422).Read("#error")
	contains(t, message, "17명", "너무 긴 이름: “"+strings.Repeat("가", 20)+"…”, “"+family+"”", "이모지")
	lacks(t, message, "Cy", "2명 이상")
}

func TestALineThatAPartyLeftOutCanBePutBack(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := beginParty(player, "1. Ann\n2. Bob\nJuan de la Cruz").Expect(200, "2명으로 읽었어요")
	page = sendChips(player, page, []string{"Anna", "Bob"}).Shows(`[data-left-out="Juan de la Cruz"][name=back]`)
	equal(t, order(sendChips(player, page, chips(page), "back", "Juan de la Cruz").Lacks("[data-left-out]")), "Anna|Bob|Juan de la Cruz|")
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
	for typed, want := range map[string]string{"Ann Bob Cy": "Ann|Bob|Cy|", "가 나 다": "가|나|다|"} {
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
