package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

func TestAResultKeepsTheNameThatItWasPlayedUnder(t *testing.T) {
	t.Parallel()
	s := friends(t, "a b").race().run("b", "OOO").end().start(contest.Coffee).pick("a", "b").wait(contest.RevealTime)
	s.leave("b").joinAs("b", "other")
	equal(t, "who pays", s.chosen(), "b")
	equal(t, "the result on show", scores(s.screen().Result()), "b chosen 0/0, a out 0/0")
	equal(t, "who fell", names(s.contest().Columns[0].Fell), "b")
	equal(t, "the earlier result", scorers(s.Results()[0].Scores), "b, a")
	equal(t, "the totals", s.screen().Standings()[0].Name, "other")

	dodger := friends(t, "a b").start(contest.Coffee).pick("a", "b").leave("b").joinAs("b", "other").wait(contest.RevealTime)
	equal(t, "who pays after a new name in the last reveal", dodger.chosen(), "b")
}

func TestOneWhoTakesANameThatAnotherSeatPlayedUnderIsNumbered(t *testing.T) {
	t.Parallel()
	s := class(t, "Ann").race().run("Ann", "OOO").leave("Ann").joinAs("Ann", "Anna").joinAs("second", "ａnn").race().run("second", "OOO").end()
	line := func(s room.Standing) string { return fmt.Sprint(s.Name, " ", s.Namesake) }
	equal(t, "the totals", listed(s.screen().Standings(), line), "Anna 0, ａnn 2")
}

func TestWhatIsDecidedStaysDecided(t *testing.T) {
	t.Parallel()
	s := friends(t, "host b").start(contest.Coffee).pick("b", "host").end()
	equal(t, "the result", scores(s.screen().Result()), "host chosen 0/0, b out 0/0")
	equal(t, "the ending", s.screen().Result().Ending, room.PlayedOut)
	equal(t, "a winner who leaves in the last reveal", class(t, "a b").start(contest.Survival).pick("a", "b").leave("a").wait(contest.RevealTime).chosen(), "a")
}

func TestThoseStillInWhenTheHostEndsItAreUnfinished(t *testing.T) {
	t.Parallel()
	early := class(t, "a b").start(contest.Survival).end().screen().Result()
	equal(t, "before the first reveal", scores(early), "a unfinished 0/0, b unfinished 0/0")
	equal(t, "the ending", early.Ending, room.EndedByHost)
	equal(t, "after one", scores(class(t, "a b c").start(contest.Survival).pick("b c", "a").end().screen().Result()), "b unfinished 0/0, c unfinished 0/0, a out 0/0")
}

func TestARaceSaysHowItEnded(t *testing.T) {
	t.Parallel()
	equal(t, "all across", class(t, "a").race().run("a", "OOO").screen().Result().Ending, room.PlayedOut)
	equal(t, "by the host", class(t, "a").race().end().screen().Result().Ending, room.EndedByHost)
	equal(t, "by the clock", class(t, "a").race().wait(minute).screen().Result().Ending, room.TimeUp)
}

func steps(result room.Result) string {
	return listed(result.Steps(), func(step room.Step) string { return fmt.Sprint(step.Place, ": ", len(step.Scores)) })
}

func TestAllWhoTieAreOnThePodium(t *testing.T) {
	t.Parallel()
	s := class(t, crowd(10)).race()
	for name := range strings.FieldsSeq(crowd(9)) {
		s.run(name, "O")
	}
	equal(t, "the steps", steps(s.run("p9", "X").end().screen().Result()), "1: 9")
}

func TestARemovedWinnerLeavesNoGapAndNoBar(t *testing.T) {
	t.Parallel()
	s := class(t, "rude b c idle").race().run("rude", "OOO").run("b", "OOO").run("c", "XROOO").end().remove("rude")
	equal(t, "the result on show", scores(s.screen().Result()), "b crossed 1/2, c crossed 2/1, idle absent 0/0")
	equal(t, "the chart", fmt.Sprint(s.luck()), "{3 [1 1 0 0] 1 2 0}")
	equal(t, "the result for the host", scores(s.Results()[0]), "rude crossed 1/3, b crossed 2/2, c crossed 3/1, idle absent 0/0")
}

func TestTheChartOutlastsOtherRounds(t *testing.T) {
	t.Parallel()
	s := class(t, "a b")
	equal(t, "the length before any race", s.luck().Length, 0)
	s.race().run("a", "XROOO").end().start(contest.Coffee)
	equal(t, "in a coffee round", fmt.Sprint(s.luck()), "{3 [0 1 0 0] 1 1 0}")
	s.end().hostDoes(room.Event{Verb: room.ToLobby})
	equal(t, "in the lobby", fmt.Sprint(s.luck()), "{3 [0 1 0 0] 1 1 0}")
}

func TestTheHostPutsATopicOnTheBigScreenBetweenRounds(t *testing.T) {
	t.Parallel()
	totals := room.Board{Topic: room.TopicTotals, Step: 1}
	s := class(t, "a").hostDoes(room.Event{Verb: room.Show, Board: totals})
	equal(t, "the board", s.screen().Board, totals)
	s.refuses(s.byHost(room.Event{Verb: room.Show, Board: room.Board{Step: room.MaxStep + 1}}), room.ErrBoard)
	s.refuses(s.byHost(room.Event{Verb: room.Show, Board: room.Board{Topic: room.TopicReview}}), domain.ErrNotNow)
	s.race().refuses(s.byHost(room.Event{Verb: room.Show, Board: totals}), domain.ErrNotNow)
	equal(t, "the board after a round", s.end().screen().Board, room.Board{})
}

func TestAnOutageIsNoPartOfATime(t *testing.T) {
	t.Parallel()
	s := class(t, "a").race().wait(15*second).run("a", "O")
	s.now += 71 * second
	s.do(s.ClockRestart(s.now)).wait(5 * second)
	equal(t, "the race's clock", s.now-s.field().Began, 20*second)
	equal(t, "the time", race.RunOf(s.run("a", "OO").screen().Result().Scores[0]).Time, 20*second)
	equal(t, "the next race's", race.RunOf(s.race().wait(second).run("a", "OOO").screen().Result().Scores[0]).Time, second)
}

func TestARemovedNameStaysOutAndOffTheScreens(t *testing.T) {
	t.Parallel()
	s := class(t, "Rude b").race().run("Rude", "OOO").run("b", "OOO").leave("Rude").joinAs("Rude", "Ruder").remove("Rude").leave("b")
	for _, name := range []string{"Rude", "rude", "ＲＵＤＥ", "Ruder"} {
		s.refuses(room.Event{Verb: room.Join, By: id("b"), Name: name}, room.ErrNameStruck)
	}
	s.hostDoes(room.Event{Verb: room.Readmit, Seat: 1}).refuses(joining("Rude"), room.ErrNameStruck)
	shown := func() string { return fmt.Sprint(s.screen(), s.seenBy("teacher"), s.seenBy("b")) }
	equal(t, "on a screen once readmitted", strings.Contains(shown(), "Rude"), false)
	s.joinAs("Rude", "Polite")
	equal(t, "on a screen once back", strings.Contains(shown(), "Rude"), false)
	equal(t, "the points under the new name", s.screen().Standings()[0], room.Standing{Player: room.Player{Seat: 1, Name: "Polite"}, Rank: 1, Gained: 2, Total: 2})
}

func TestOneReadmittedInMidRaceGoesOnUnderANewName(t *testing.T) {
	t.Parallel()
	s := class(t, "rude b").race().run("rude", "O").remove("rude").hostDoes(room.Event{Verb: room.Readmit, Seat: 1})
	equal(t, "the result", scores(s.joinAs("rude", "nice").run("rude", "OO").end().screen().Result()), "nice crossed 1/1, b absent 0/0")
}

func TestGivenNamesKeepEveryTypedOneOffTheScreens(t *testing.T) {
	t.Parallel()
	given := func(name string) room.Event {
		return room.Event{Verb: room.Join, By: id(name), Name: "Kind " + name, On: true}
	}
	s := class(t, "typed").do(given("b")).race().run("typed", "OOO").run("b", "OOO").hostDoes(room.Event{Verb: room.GiveNames, On: true})
	equal(t, "the players", names(s.Players()), "Kind b")
	equal(t, "on a screen", strings.Contains(fmt.Sprint(s.screen(), s.seenBy("teacher"), s.seenBy("b")), "typed"), false)
	s.refuses(joining("typed"), room.ErrNameTyped).do(given("typed"))
	equal(t, "the leader", s.screen().Standings()[0].Name, "Kind typed")
	s.hostDoes(room.Event{Verb: room.GiveNames}).join("free")
}

func TestANameKeepsItsLaneAndANewcomerTakesOnlyTheFreedOne(t *testing.T) {
	t.Parallel()
	s := class(t, crowd(150))
	s.do(s.starting(race.Kind, 10)).wait(course.CountdownTime)
	seats := func() (all []room.Seat) {
		for _, racer := range s.field().Lanes {
			all = append(all, racer.Seat)
		}
		return all
	}
	for move, before := 0, seats(); move < 1400; move++ {
		name := fmt.Sprint("p", move*move%149*move%150)
		if game := s.game(name); !game.Phase().Finished() {
			s.run(name, "O")
		}
		after := seats()
		for lane, seat := range after {
			if was := slices.Index(before, seat); was >= 0 && was != lane {
				t.Fatalf("seat %d went from lane %d to %d", seat, was, lane)
			}
		}
		before = after
	}
	var across []int
	for _, racer := range s.field().Lanes {
		if racer.Phase == domain.Crossed && racer.Place <= 5 {
			across = append(across, racer.Place)
		}
	}
	equal(t, "the lanes", len(seats()), race.MaxLanes)
	equal(t, "the first five across who are shown", len(across), 5)
	shown := seats()
	for _, score := range s.end().screen().Result().Scores {
		if score.Outcome == room.Unfinished {
			equal(t, "the leader of those still running is shown", slices.Contains(shown, score.Seat), true)
			break
		}
	}
}

func TestOneWhoFallsAtTheFirstStepTakesTheLaneOfOneWhoHasNotSetOff(t *testing.T) {
	t.Parallel()
	s := class(t, crowd(race.MaxLanes)+" last").race().run("last", "X")
	equal(t, "the first lane", s.field().Lanes[0].Name, "last")
}

func TestInASmallRaceEveryoneHasALaneBySeat(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c").race().run("c", "OO").remove("b")
	lanes := func() string { return listed(s.field().Lanes, func(r race.Racer) string { return r.Name }) }
	equal(t, "with one removed", lanes(), "a, , c")
	s.join("late later")
	equal(t, "with latecomers", lanes(), "a, late, c, later")
}

func TestEveryFirstStepIsCounted(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c idle").race().run("b", "OOO").run("a", "XRXROOXROOO").run("c", "OX").end()
	chance := s.chance()
	equal(t, "the steps, by column and then by seat", fmt.Sprint(chance.Held), "[false true true true true false false true]")
	equal(t, "the leaves", chance.Leaves, [8]int{0b000: 1, 0b101: 1})
	equal(t, "the shares", fmt.Sprint(chance.Shares(3)), "[{2 1} {5 4} {8 5}]")
	equal(t, "a path that is not its own mirror", s.race().run("a", "XROOO").end().chance().Leaves[0b100], 1)
	equal(t, "the shares of no steps", len(class(t, "").chance().Shares(3)), 0)
}
