package room_test

import (
	"fmt"
	"math"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

func TestARaceStartsAfterThreeSeconds(t *testing.T) {
	s := class(t, "a").start(race.Kind)
	early := s.byPlayer("a", room.Move, domain.Up)
	s.refuses(early, domain.ErrNotNow).refuses(s.Expiry(s.now), domain.ErrNotNow).lasts(3*second, room.Racing).do(early)
	equal(t, "when it began", s.field().Began, opened+3*second)
}

func TestAMoveCountsOnceAndOnlyFromItsPlayer(t *testing.T) {
	s := racing(t, "a b c").leave("b").remove("c")
	move := s.byPlayer("a", room.Move, s.holding("a"))
	s.do(move).refuses(move, room.ErrStale).refuses(s.byPlayer("a", room.Move), domain.ErrMove)
	s.refuses(s.byPlayer("a", room.Retry), domain.ErrNotNow).refuses(s.byPlayer("a", room.Quit), domain.ErrNotNow)
	s.refuses(s.byPlayer("b", room.Move, domain.Up), room.ErrNotSeated)
	s.refuses(s.byPlayer("c", room.Move, domain.Up), room.ErrRemoved)
	s.refuses(s.byPlayer("teacher", room.Move, domain.Up), room.ErrNotSeated)
	s.end().start(race.Kind).wait(course.CountdownTime).refuses(move, room.ErrStale)
}

func TestSeveralMovesGoInOneEvent(t *testing.T) {
	s := racing(t, "a")
	scout := *s
	first := scout.holding("a")
	second := scout.run("a", "O").holding("a")
	game := s.do(s.byPlayer("a", room.Move, first, second)).game("a")
	equal(t, "the position", game.Position(), 2)
}

func TestALatecomerStartsAtOnceAndOneWhoReturnsGoesOn(t *testing.T) {
	s := racing(t, "a b").run("a", "OXRO").join("late").run("late", "OO")
	before := s.game("a")
	after := s.leave("a").join("a").game("a")
	equal(t, "the game after a return", after, before)
	equal(t, "the field", fmt.Sprint(s.field().Racers, s.field().Crossed, s.field().At), "3 0 [1 1 1 0]")
}

func TestARaceEndsAtTheFirstOfItsLimits(t *testing.T) {
	equal(t, "all across or quit", racing(t, "a b").run("a", "OOO").run("b", "XQ").Phase(), room.Finished)
	equal(t, "the last runner is removed", racing(t, "a b").run("b", "O").run("a", "OOO").remove("b").Phase(), room.Finished)
	equal(t, "the host ends it", racing(t, "a").run("a", "O").end().Phase(), room.Finished)
	for name, c := range map[string]struct {
		room *session
		left room.Millis
	}{
		"all who moved are done":     {racing(t, "a idle").wait(5*second).run("a", "OOO"), 20 * second},
		"the only runner left":       {racing(t, "a b").run("b", "O").run("a", "OOO").wait(second).leave("b"), 20 * second},
		"a newcomer adds no time":    {racing(t, "a idle").run("a", "OOO").wait(5 * second).join("late"), 15 * second},
		"an idler sets off":          {racing(t, "a b").run("a", "OOO").wait(19*second).run("b", "O"), 60 * second},
		"no one moves":               {racing(t, "a"), 60 * second},
		"no one moves any more":      {racing(t, "a").wait(10*second).run("a", "X"), 60 * second},
		"30 seconds a column in all": {racing(t, "a").wait(50*second).run("a", "O"), 40 * second},
	} {
		t.Run(name, func(t *testing.T) {
			c.room.t = t
			c.room.lasts(c.left, room.Finished)
		})
	}
}

func TestARestartedClockGivesThePhaseItsWholeTime(t *testing.T) {
	for name, c := range map[string]struct {
		room *session
		left room.Millis
		next room.Phase
	}{
		"countdown": {class(t, "a").start(race.Kind), 3 * second, room.Racing},
		"race":      {racing(t, "a").run("a", "O"), 60 * second, room.Finished},
		"grace":     {racing(t, "a b").run("a", "OOO"), 20 * second, room.Finished},
		"pick":      {class(t, "a b").start(contest.Coffee), 10 * second, room.Reveal},
	} {
		t.Run(name, func(t *testing.T) {
			s := c.room
			s.t, s.now = t, s.now+10*minute
			overdue, restart := s.Expiry(s.now), s.ClockRestart(s.now)
			s.do(restart).refuses(restart, room.ErrStale).refuses(overdue, room.ErrStale)
			equal(t, "when the clock started", s.ClockStarted(), s.now)
			s.lasts(c.left, c.next)
		})
	}
	lobby := class(t, "a")
	lobby.refuses(lobby.ClockRestart(lobby.now), domain.ErrNotNow)
}

func TestACopyWithASlowClockDoesNotTurnTimeBack(t *testing.T) {
	s := racing(t, "a b").wait(9*second).run("a", "OOO")
	s.now -= 5 * second
	score, _ := s.run("b", "OOO").screen().Result().Score(2)
	equal(t, "the second's time", race.RunOf(score).Time, 9*second)
}

func TestPlacesAndPoints(t *testing.T) {
	type turn struct{ name, keys string }
	for _, c := range []struct {
		turns []turn
		want  string
	}{
		{nil, "a absent 0/0, b absent 0/0, c absent 0/0, d absent 0/0"},
		{[]turn{{"c", "XRXROOO"}, {"a", "OOO"}, {"b", "OO"}}, "c crossed 1/3, a crossed 2/2, b unfinished 3/1, d absent 0/0"},
		{[]turn{{"a", "O"}, {"b", "OOXR"}, {"c", "XQ"}}, "b unfinished 1/3, a unfinished 2/2, c quit 3/1, d absent 0/0"},
		{[]turn{{"a", "OXRX"}, {"b", "XROX"}, {"c", "OXQ"}, {"d", "X"}}, "b unfinished 1/4, c quit 1/4, a unfinished 3/2, d unfinished 4/1"},
	} {
		s := racing(t, "a b c d")
		for _, turn := range c.turns {
			s.run(turn.name, turn.keys)
		}
		equal(t, fmt.Sprint("the result of ", c.turns), scores(s.end().screen().Result()), c.want)
	}
}

func TestAScoreHoldsTheGamesFigures(t *testing.T) {
	score, _ := racing(t, "a").wait(1234).run("a", "OXRXROOXROOO").screen().Result().Score(1)
	want := room.Score{
		Player: room.Player{Seat: 1, Name: "a"}, Outcome: room.Crossed, Place: 1, Points: 1,
		Detail: race.Run{Run: course.Run{Attempts: 4, Unlucky: 2, Slips: 1, Time: 1234}, Guesses: course.Guesses{Count: 3, Fell: 0b110}},
	}
	equal(t, "the score", score, want)
}

func TestPointsAddUpOverRacesAndNotOverOtherRounds(t *testing.T) {
	s := racing(t, "a b c idle").run("a", "OOO").run("b", "OOO").run("c", "OOO").end()
	s.start(contest.Survival).pick("c", "a b idle").wait(contest.RevealTime)
	s.start(race.Kind).wait(course.CountdownTime).run("b", "OOO").run("a", "OOO").end()
	line := func(s room.Standing) string { return fmt.Sprintf("%d %s %d (+%d)", s.Rank, s.Name, s.Total, s.Gained) }
	equal(t, "the table", listed(s.screen().Standings(), line), "1 a 4 (+1), 1 b 4 (+2), 3 c 1 (+0)")
}

func TestPodiumAndAwards(t *testing.T) {
	s := racing(t, "a b c d e").run("a", "OXRXROOO").run("b", "XROXROOO").run("c", "XROOO").run("d", "OO").end()
	equal(t, "the podium", steps(s.screen().Result()), "1: 1, 2: 1, 3: 1")
	equal(t, "perfect memory", scorers(race.PerfectMemory(s.screen().Result())), "b, c")
	equal(t, "the luckiest", scorers(race.Luckiest(s.screen().Result())), "a, c")
	equal(t, "a podium of one", steps(racing(t, "a b").run("b", "X").end().screen().Result()), "1: 1")
}

func TestARemovedNameLeavesTheScreensAndStaysInTheResults(t *testing.T) {
	s := racing(t, "rude b").run("rude", "OOO").run("b", "OOO").remove("rude")
	equal(t, "the result on show", scorers(s.screen().Result().Scores), "b")
	equal(t, "the table's length", len(s.screen().Standings()), 1)
	equal(t, "the racers", s.field().Racers, 1)
	equal(t, "the results for the host", scorers(s.Results()[0].Scores), "rude, b")
}

func TestWhoIsRemovedInMidRoundHasARowButNoPlace(t *testing.T) {
	s := racing(t, "rude b").run("rude", "OOO").remove("rude").run("b", "OOO")
	equal(t, "a race's rows", scores(s.Results()[0]), "b crossed 1/1, rude crossed 0/0")
	equal(t, "on show", scorers(s.screen().Result().Scores), "b")
	s = class(t, "rude b").start(contest.Survival).remove("rude")
	equal(t, "survival's rows", scores(s.Results()[0]), "b chosen 0/0, rude out 0/0")
	equal(t, "on show", scorers(s.screen().Result().Scores), "b")
}

func TestLuckCoversAllRacesOfTheLength(t *testing.T) {
	s := racing(t, "a b idle").run("a", "XROOO").run("b", "XQ").end()
	s.do(s.starting(race.Kind, 4)).wait(course.CountdownTime).run("a", "OOOO").end()
	luck := s.start(race.Kind).wait(course.CountdownTime).run("a", "OOO").run("b", "XRXROXROOO").end().luck()
	equal(t, "the luck", fmt.Sprint(luck), "{3 [1 1 1 0] 2 3 1}")
	equal(t, "the mean", luck.Mean(), 1)
	equal(t, "the expected counts", fmt.Sprint(luck.Expected()), "[0.375 1.125 1.125 0.375]")
}

// Each of the 8 bridges of length 3 must be as likely as another, whatever the neighbour's is.
func TestBridgesAreEvenAndIndependent(t *testing.T) {
	const races = 1600
	pairs := map[string]int{}
	for i := range races {
		s := class(t, "a b")
		s.seed[0], s.seed[1] = byte(i), byte(i>>8)
		s.race()
		pairs[fmt.Sprint(s.bridge("a").Panels(), s.bridge("b").Panels())]++
	}
	checkEven(t, pairs, 64)
}

// checkEven is a chi-squared test, with a bound four standard deviations above its mean.
func checkEven(t *testing.T, counts map[string]int, outcomes int) {
	t.Helper()
	total, chiSquared := 0, 0.0
	for _, count := range counts {
		total += count
	}
	expected, freedom := float64(total)/float64(outcomes), float64(outcomes-1)
	for _, count := range counts {
		chiSquared += math.Pow(float64(count)-expected, 2) / expected
	}
	if bound := freedom + 4*math.Sqrt(2*freedom); len(counts) != outcomes || chiSquared > bound {
		t.Errorf("want %d even outcomes, got %v: chi-squared is %.1f, and may be %.1f", outcomes, counts, chiSquared, bound)
	}
}

// The hub tries an event on a room before it folds another into the same one.
func TestTwoEndingsOfOneRoundKeepTheirOwnResults(t *testing.T) {
	s := class(t, "a")
	for round := range 8 { // The results have spare capacity only at some counts.
		s.start(race.Kind).wait(course.CountdownTime)
		other := *s
		s.run("a", "OOO")
		other.end()
		equal(t, fmt.Sprint("round ", round+1), scores(s.screen().Result()), "a crossed 1/1")
	}
}
