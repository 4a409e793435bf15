package room_test

import (
	"fmt"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
)

func TestWhoGoesOn(t *testing.T) {
	for _, c := range []struct {
		kind                       *room.Kind
		standing, falling, on, out string
	}{
		{contest.Survival, "a c", "b", "a, c", "b"},
		{contest.Coffee, "a", "b c", "b, c", "a"},
		{contest.Survival, "", "a b c", "a, b, c", ""},
		{contest.Survival, "a b c", "", "a, b, c", ""},
		{contest.Coffee, "a b c", "", "a, b, c", ""},
		{contest.Coffee, "", "a b c", "a, b, c", ""},
	} {
		s := class(t, "a b c").start(c.kind).pick(c.standing, c.falling)
		equal(t, fmt.Sprint(c, ": the phase"), s.Phase(), room.Reveal)
		equal(t, fmt.Sprint(c, ": who goes on"), names(s.contest().Contenders), c.on)
		equal(t, fmt.Sprint(c, ": who is out"), names(s.contest().Columns[0].Out), c.out)
		s.refuses(s.byPlayer("c", room.Move, domain.Up), domain.ErrNotNow).lasts(3*second, room.Picking)
	}
}

func TestTheLastOneLeftWinsOrPaysAndGetsNoPoints(t *testing.T) {
	for kind, want := range map[*room.Kind]string{
		contest.Survival: "a chosen 0/0, b out 0/0, c out 0/0", contest.Coffee: "c chosen 0/0, b out 0/0, a out 0/0",
	} {
		s := class(t, "a b c").start(kind).pick("a b c", "").wait(contest.RevealTime).pick("a", "b c")
		if kind == contest.Coffee {
			s.wait(contest.RevealTime).refuses(s.byPlayer("a", room.Move, domain.Up), domain.ErrNotNow).pick("b", "c")
		}
		equal(t, "chosen before the reveal is over", s.chosen(), "")
		equal(t, "the result", scores(s.lasts(3*second, room.Finished).screen().Result()), want)
		equal(t, "the chosen one", s.chosen(), want[:1])
		equal(t, "by lot", s.screen().Result().Ending == room.ByLot, false)
	}
}

func TestAPickIsFinalAndForOneColumn(t *testing.T) {
	s := class(t, "a b").start(contest.Survival)
	first := s.byPlayer("a", room.Move, domain.Up)
	s.do(first).refuses(s.byPlayer("a", room.Move, domain.Down), domain.ErrNotNow)
	s.refuses(s.byPlayer("b", room.Retry), domain.ErrNotNow)
	equal(t, "a's part", s.part("a"), contest.Part{Entered: true, Contending: true, Picked: true, Pick: domain.Up})
	s.do(s.byPlayer("b", room.Move, domain.Up)).wait(contest.RevealTime).refuses(first, room.ErrStale)
}

func TestAPickIsSecretUntilTheReveal(t *testing.T) {
	seenAfter := func(side domain.Side) string {
		s := class(t, "a b").start(contest.Coffee)
		s.do(s.byPlayer("a", room.Move, side))
		return fmt.Sprint(s.screen(), s.seenBy("b"))
	}
	equal(t, "what others see after U and after D", seenAfter(domain.Up), seenAfter(domain.Down))
}

func TestAfterTenSecondsAPickIsDrawnForTheRest(t *testing.T) {
	s := class(t, "a b c").start(contest.Coffee).wait(4*second).pick("a", "").leave("c").lasts(6*second, room.Reveal)
	column := s.contest().Columns[0]
	equal(t, "those on the column", len(column.Stood)+len(column.Fell), 3)
	equal(t, "a stood", s.part("a").Stood, true)
	equal(t, "b picked", s.part("b").Picked, false)
}

func TestAfterTwentyColumnsOneIsDrawnByLot(t *testing.T) {
	chosen := map[string]int{}
	for i := range 150 {
		s := class(t, "a b c")
		s.seed[0] = byte(i)
		s.start(contest.Coffee)
		for range 20 {
			s.pick("a b c", "").wait(contest.RevealTime)
		}
		equal(t, "by lot", s.screen().Result().Ending == room.ByLot, true)
		chosen[s.chosen()]++
	}
	checkEven(t, chosen, 3)
}

func TestALatecomerWatches(t *testing.T) {
	s := class(t, "a b").start(contest.Survival).join("late")
	s.refuses(s.byPlayer("late", room.Move, domain.Up), domain.ErrNotNow)
	equal(t, "the latecomer's part", s.part("late"), contest.Part{})
	equal(t, "the result", scores(s.pick("b", "a").wait(contest.RevealTime).screen().Result()), "b chosen 0/0, a out 0/0")
	equal(t, "the counts", fmt.Sprint(s.contest().Counts), "[2 1]")
}

func TestOneWhoIsRemovedDropsOut(t *testing.T) {
	three := func() *session { return class(t, "a b c").start(contest.Survival) }
	equal(t, "the phase once the last to pick is removed", three().pick("a", "b").remove("c").Phase(), room.Reveal)
	equal(t, "the phase once one who picked is removed", three().pick("a", "b").remove("a").Phase(), room.Picking)
	equal(t, "the one left", three().remove("a").remove("c").chosen(), "b")
	s := three().pick("a", "b c").remove("a").wait(contest.RevealTime)
	equal(t, "the result without the winner", scores(s.screen().Result()), "b out 0/0, c out 0/0")
}

func TestUnderTheFirstRulesIfTheHostEndsItNoOneIsChosen(t *testing.T) {
	s := underFirstRules(t, "a b").start(contest.Survival).pick("a", "b").end()
	equal(t, "the chosen one", s.chosen(), "")
	equal(t, "the result", scores(s.screen().Result()), "a out 0/0, b out 0/0")
}

// Under the first rules both kinds draw a missing pick. Here a picks U, c has left, and the others' picks are drawn. Two who pick alike share their
// fate, which is their own doing, so only one here has a habit.
func TestNoSeatHasAnEdge(t *testing.T) {
	for _, kind := range []*room.Kind{contest.Survival, contest.Coffee} {
		chosen := map[string]int{}
		for i := range 2500 {
			s := underFirstRules(t, "a b c d e")
			s.seed[0], s.seed[1] = byte(i), byte(i>>8)
			for s.start(kind).leave("c"); s.Phase().InRound(); s.wait(s.Deadline() - s.now) {
				s.Room, _ = s.Apply(s.byPlayer("a", room.Move, domain.Up)) // Refused in a reveal, and once out.
			}
			chosen[s.chosen()]++
		}
		checkEven(t, chosen, 5)
	}
}
