package handlers_test

import (
	"strconv"
	"strings"
	"testing"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

// solveStops walks that many stops of a fog race, and returns the page and the path.
func solveStops(t *testing.T, page *playtest.Page, stops int) (*playtest.Page, string) {
	crossed := ""
	for range stops {
		stop := nextStop(t, page, crossed)
		page, crossed = page.Press(stop), crossed+stop
	}
	return page, crossed
}

func TestAFogRacesBigScreenIsTheSameOnAnyBridge(t *testing.T) {
	t.Parallel()
	var seen, paths []string
	for seed := range uint64(2) {
		c := newClassroom(t, "present", withSeed(seed), func(config *handlers.Config) { config.BaseURL = "http://bridge.example" })
		players := c.seat("가", "나")
		c.hostDoes("start", "fog", "grade", "hard")
		players[0].Get(c.path).Expect(200, "🟩가 많은 순").Lacks("[data-clue]")
		c.wait(countdown)
		page, path := solveStops(t, players[0].Get(c.path), 1)
		big := c.bigScreen().Expect(200, "15:00")
		equal(t, valuesOf(big, "[data-player]", "data-player")+" at "+valuesOf(big, "[data-player]", "data-at"), "나 가 at 0 1")
		camps, _ := big.Find("#camps").Html()
		seen, paths = append(seen, camps+strings.ReplaceAll(big.Read("main"), c.code()[:4]+" "+c.code()[4:], "")), append(paths, path+signsOn(page))
	}
	differ(t, paths[0], paths[1])
	equalText(t, seen[0], seen[1])
}

func TestTheReviewFollowsTheChainAndNamesNobody(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("김민지", "이서준")
	c.hostDoes("start", "fog", "grade", "medium")
	c.wait(countdown)
	var path string
	for _, player := range players {
		page, crossed := solveStops(t, player.Get(c.path), 1)
		path = crossed + nextStop(t, page, crossed)
		page.Press(map[byte]string{'U': "D", 'D': "U"}[path[6]]).Shows("#hint")
	}
	page := c.hostDoes("end", "1")
	press := func(button string) { page = page.Act("show", page.Mark(button, "value")).Expect(200) }

	press("#review")
	page.Shows(".ask", "#review-stop-1[aria-current=true]").Lacks("[data-telling]", ".cell[data-mark]")
	var order []int
	for ; page.Has("#beats"); press("#review-on") {
		tumbled := false
		lacks(t, page.HTML, "김민지", "이서준")
		for _, cell := range page.Find(".cell[data-told]").EachIter() {
			column, _ := strconv.Atoi(strings.TrimSpace(cell.Text()))
			order, tumbled = append(order, column), tumbled || column == 7
			equal(t, cell.AttrOr("data-mark", ""), path[column-1:column])
		}
		equal(t, page.Read("#tumbled"), map[bool]string{true: "여기서 추락 2회"}[tumbled])
	}
	page.Shows("#review", ".podium")
	equal(t, strings.HasPrefix(page.Find(".podium .gain").First().Text(), "🟩🟥 · +"), true)
	equal(t, len(order), len(path))
	differ(t, order[6], 7)
}

func TestAThinkerWithoutTheScriptIsHeardFromBeforeTheyCountAsAway(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가")[0]
	c.hostDoes("start", "fog")
	c.wait(countdown)
	player.Get(c.path).Expect(200, "힌트")
	contains(t, player.Get(c.path).HTML, `http-equiv="refresh" content="15`)
}
