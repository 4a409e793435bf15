package handlers_test

import (
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

const tallyTime = 3 * time.Second

func (c *classroom) pick(players []*playtest.Player, sides string) {
	c.t.Helper()
	for i, side := range sides {
		players[i].Get(c.path).Act("move", string(side)).Expect(200)
	}
}

// pass lets a phase run out. The next one's clock starts when a request finds that.
func (c *classroom) pass(spans ...time.Duration) {
	for _, span := range spans {
		c.wait(span)
		c.bigScreen()
	}
}

func TestSeveralWinnersAreChosenAndTheCSVGivesTheOrderOfTheRest(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("가", "나", "다", "라", "마")
	c.hostDoes("start", "survival", "winners", " ２ ", "stake", "치킨 2마리")
	c.pick(players, "UUUU")
	c.pass(pickTime, revealTime)
	c.pick(players, "UUDD")
	c.pass(revealTime)
	equal(t, c.column("outcome"), "chosen chosen out out out")
	equal(t, c.column("out_at"), "  2 2 1")
	if names := c.column("name"); names != "가 나 다 라 마" && names != "다 라 가 나 마" {
		t.Errorf("the rows are those of %s", names)
	}
}

func TestAPacedColumnIsRevealedOnceByEitherKindOfHost(t *testing.T) {
	t.Parallel()
	for _, role := range []string{"present", "play"} {
		c := newClassroom(t, role)
		players := c.seat("가", "나")
		if role == "play" {
			c.host.Join(c.path, "방장")
			players = append(players, c.host)
		}
		c.hostDoes("start", "coffee", "pace", "host")
		c.pick(players, strings.Repeat("U", len(players)))
		c.pass(time.Minute)
		players[0].Get(c.path).Act("reveal", "1").Expect(403)
		column := c.host.Get(c.path)
		column.Act("reveal", "1").Expect(200)
		column.Act("reveal", "1").Expect(409)
		c.pass(tallyTime, revealTime)
		column.Act("reveal", "1").Expect(409)
		c.hostDoes("reveal", "1")
	}
}

func TestTheDoorWarnsOnlyTheHostOfAnOpenRoom(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	link := `main a[href="` + c.path + `"]`
	c.host.Get("/room").Shows(link)
	c.seat("가")[0].Get("/room").Lacks(link)
	c.wait(12*time.Hour - time.Second)
	c.host.Get("/room").Shows(link)
	c.wait(time.Second)
	c.host.Get("/room").Lacks(link)
}

func TestAFogRaceFromItsStartToItsCSV(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.seat("찍기", "힌트", "생각")
	c.host.Get(c.path).Act("start", "fog", "grade", "evil").Expect(422, "[ERROR] 난이도")
	c.hostDoes("start", "fog", "grade", "easy")
	c.pass(countdown)
	players[0].Get(c.path).Act("extend", "1").Expect(403)
	c.hostDoes("extend", "1")

	c.listen(players[2], "") // A thinker whose page is open is not away.
	first := players[0].Get(c.path)
	wrong := map[byte]string{'U': "D", 'D': "U"}[nextStop(t, first, "")[0]]
	_, path := solveStops(t, first.Press(wrong+"R"), 2)
	c.wait(time.Minute)
	players[1].Get(c.path).Act("hint", "1").Expect(200).Press(path)
	c.wait(6 * time.Minute)
	players[2].Get(c.path).Press(path)
	equal(t, lines(c.results()[1:]), "1,fog,15,생각,1,3,crossed,1,,0,420.0,3,,0,0,,,2\n"+
		"1,fog,15,힌트,2,2,crossed,1,,0,60.0,2,,0,1,,,1\n1,fog,15,찍기,3,1,crossed,2,,0,0.0,1,,1,0,,,1\n")
}
