package handlers_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

func (c *classroom) results() [][]string {
	c.t.Helper()
	file := c.host.Get(c.path + "/results.csv").Expect(200)
	equal(c.t, file.Response.Header.Get("Content-Type"), "text/csv; charset=utf-8")
	table, marked := strings.CutPrefix(file.HTML, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if !marked || err != nil {
		c.t.Fatalf("byte order mark: %t, %v", marked, err)
	}
	return rows
}

func lines(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(strings.Join(row, ",") + "\n")
	}
	return text.String()
}

func TestARaceFromItsStartToItsCSV(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다", "라")
	c.hostDoes("start", "race", "length", "12")
	players[0].Get(c.path).Shows("[name=move][disabled]").Act("move", "U").Expect(409, "지금은 고를 때가 아니에요")
	c.wait(countdown)
	players[0].Get(c.path).Expect(200, askMove)

	c.wait(31500 * time.Millisecond)
	across, first := players[1].Get(c.path).Cross()
	across.Expect(200, "1등 · 0:31", success)
	equal(t, c.bigScreen().Mark(`[data-player=나]`, "data-at"), "12")
	c.wait(time.Second)
	_, second := players[0].Get(c.path).Cross()
	differ(t, first, second)
	c.fall(players[2]).Expect(200, askCommand).Press("Q").Expect(200, failure)

	c.wait(20 * time.Second)
	result := c.host.Get(c.path)
	equal(t, shown(result), "나,가,다")
	contains(t, result.Read("#share"), "🥇 나", c.path)
	players[0].Get(c.path).Expect(200, "2등 · +2점")
	players[3].Get(c.path).Expect(200, "이번 라운드는 뛰지 않았어요")
	falls := func(path string) string {
		return fmt.Sprintf("%d,%d,0", strings.Count(path, "D")+1, strings.Count(path, "D"))
	}
	equal(t, lines(c.results()), "round,kind,length,name,place,points,outcome,attempts,unlucky,slips,seconds,seat,out_at,fallen_stops,hinted_stops,stake,team,solved\n"+
		"1,race,12,나,1,3,crossed,"+falls(first)+",31.5,2,,,,,,\n1,race,12,가,2,2,crossed,"+falls(second)+",32.5,1,,,,,,\n"+
		"1,race,12,다,3,1,quit,1,1,0,,3,,,,,,\n1,race,12,라,,0,absent,,,,,4,,,,,,\n")
	equal(t, players[1].Get("/stats").Read("#games"), "0")
}

func TestPointsAddUpAndOnlyYouSeeAPlaceBelowFifth(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("P1", "P2", "P3", "P4", "P5", "Sixth", "Seventh")
	for range 2 {
		c.race("3")
		for _, player := range players {
			player.Get(c.path).Cross()
		}
	}
	equal(t, c.bigScreen().Read("#overall tbody"), "1P1+7142P2+6123P3+5104P4+485P5+36")
	equal(t, players[6].Get(c.path).Read("#overall tbody tr:last-child"), "7Seventh나+12")
	lacks(t, players[6].Get(c.path).Read("#overall"), "Sixth")
	equal(t, len(c.results()), 1+14)
}

func TestALargeRoomsBigScreenKeepsLanesForThoseStillRunning(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.crowd(70)
	c.race("3")
	firstSteps := slices.Repeat([]string{"U"}, len(players))
	for i, player := range players {
		if page := player.Get(c.path).Press("U"); page.Scene() == "fell" {
			firstSteps[i] = "D"
			page.Press("RD")
		}
	}
	for crossed, player := range players[:69] {
		page := c.bigScreen()
		equal(t, page.Find("[data-player]").Length(), 40)
		equal(t, page.Find("[data-state=done]").Length(), min(crossed, max(5, 40-(70-crossed))))
		player.Get(c.path).CrossFrom(firstSteps[crossed])
	}
}

func TestAPostActsOnceAndOnlyOnItsOwnScreen(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player, lobby := c.seat("가", "나")[0], c.host.Get(c.path)
	equal(t, lobby.Act("start", "race", "length", "21").Expect(422, badLength).Mark("#length", "value"), "21")
	lobby.Act("start", "chess").Expect(422, "[ERROR] 놀이 방식은")
	racing := lobby.Act("start", "race", "length", "20").Expect(200)
	lobby.Act("start", "race", "length", "20").Expect(409)
	c.wait(countdown)

	board := player.Get(c.path)
	board.Act("move", "u").Expect(422, "[ERROR]")
	moved := board.Act("move", "U").Expect(200).Map()
	equal(t, board.Act("move", "U").Expect(409).Map(), moved)

	racing.Act("end", "1").Expect(200)
	c.race("20")
	racing.Act("end", "1").Expect(409)
	equal(t, board.Act("move", "U").Expect(409).Map(), "")
}

func TestAPlayingHostEndsARaceFromAnyTurn(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "play")
	c.host.Join(c.path, "방장")
	c.race("20")
	c.fall(c.host).Act("end", "1").Expect(200, "1등")
}

func TestTheBigScreenCountsTheColumnsOfThisAttempt(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가")[0]
	c.race("20")
	advance(player.Get(c.path), 3)
	c.fall(player).Press("R")
	equal(t, c.bigScreen().Mark("[data-player]", "data-at"), "0")
}

func TestARestoredCookieUndoesNothingAndLeavingLosesNothing(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가", "나")[0]
	c.race("20")
	before := player.Cookies()["bridge_seat"]
	fallen := c.fall(player)
	player.SetCookie("bridge_seat", before)
	player.Get(c.path).Expect(200, askCommand).Act("leave", "1")
	equal(t, player.Join(c.path, "가").Map(), fallen.Map())
	c.visitor().Join(c.path, "지각").Expect(200, askMove)
}

// split has the players pick opposite sides, and returns who stood and who fell.
func (c *classroom) split(players []*playtest.Player, names ...string) (stood, fell string) {
	c.t.Helper()
	players[0].Get(c.path).Act("move", "U").Expect(200).Act("move", "D").Expect(409)
	players[1].Get(c.path).Act("move", "D").Expect(200).Act("move", "D").Expect(409, "반영하지 않았어요")
	if c.bigScreen().Mark(".reveal", "data-side") == "U" {
		return names[0], names[1]
	}
	return names[1], names[0]
}

func TestSurvivalNamesWhoStoodAndCoffeeWhoFell(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "play")
	c.host.Join(c.path, "가").Act("start", "coffee").Expect(409, "[ERROR] 이 놀이는 2명 이상")
	players := append([]*playtest.Player{c.host}, c.seat("나")...)

	c.hostDoes("start", "survival")
	c.visitor().Join(c.path, "구경").Expect(200, "시작한 뒤에 들어와서").Act("move", "U").Expect(409).Act("leave", "1")
	winner, loser := c.split(players, "가", "나")
	c.wait(revealTime)
	equal(t, players[1].Get(c.path).Read("#chosen")+c.bigScreen().Read("#chosen"), winner+winner)
	contains(t, players[1].Get(c.path).Read("#share"), "🏆 "+winner+" 우승")

	c.hostDoes("start", "coffee")
	spared, payer := c.split(players, "가", "나")
	c.wait(revealTime)
	contains(t, c.host.Get(c.path).Read("#share"), "☕\uFE0F "+payer+" 당첨")
	seat := map[string]string{"가": "1", "나": "2"}
	equal(t, lines(c.results()[1:]), "1,survival,,"+winner+",,0,chosen,,,,,"+seat[winner]+",,,,,,\n1,survival,,"+loser+",,0,out,,,,,"+seat[loser]+",1,,,,,\n"+
		"2,coffee,,"+payer+",,0,chosen,,,,,"+seat[payer]+",,,,,,\n2,coffee,,"+spared+",,0,out,,,,,"+seat[spared]+",1,,,,,\n")

	c.hostDoes("start", "coffee").Act("end", "1").Expect(200, "아무도 뽑히지 않았어요").Lacks("#chosen")
}

func TestARoundEndsThoughNoOnePicks(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나", "다")
	c.hostDoes("start", "coffee")
	for columns := 0; !c.bigScreen().Has("#chosen"); columns++ {
		equal(t, c.bigScreen().Scene(), "big-picking")
		c.wait(pickTime)
		equal(t, c.bigScreen().Scene(), "big-reveal")
		if c.wait(revealTime); columns > 20 {
			t.Fatal("the round goes on past 20 columns")
		}
	}
}

func TestAWaitingScreenRefreshesItselfWithoutTheScript(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	player := c.seat("가", "나")[0]
	refreshes := func() bool { return strings.Contains(player.Get(c.path).HTML, `http-equiv="refresh"`) }
	equal(t, refreshes(), true)
	c.hostDoes("start", "race", "length", "20")
	equal(t, refreshes(), true)
	c.wait(countdown)
	equal(t, refreshes(), true)
}

func TestASeatThatPostsTooFastIsTold(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	lobby := c.seat("가")[0].Get(c.path)
	for range 200 {
		lobby.Act("move", "U").Expect(409)
	}
	lobby.Act("move", "U").Expect(429, "[ERROR] 너무 빠르게")
}
