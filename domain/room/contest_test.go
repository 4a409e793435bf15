package room_test

import (
	"fmt"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
)

func TestWhoGoesOn(t *testing.T) {
	for _, c := range []struct {
		kind                       room.Kind
		standing, falling, on, out string
	}{
		{room.Survival, "a c", "b", "a, c", "b"},
		{room.Coffee, "a", "b c", "b, c", "a"},
		{room.Survival, "", "a b c", "a, b, c", ""},
		{room.Survival, "a b c", "", "a, b, c", ""},
		{room.Coffee, "a b c", "", "a, b, c", ""},
		{room.Coffee, "", "a b c", "a, b, c", ""},
	} {
		s := presented(t, "a b c").start(c.kind).pick(c.standing, c.falling)
		equal(t, fmt.Sprint(c, ": the phase"), s.Phase(), room.Reveal)
		equal(t, fmt.Sprint(c, ": who goes on"), names(s.Contenders()), c.on)
		equal(t, fmt.Sprint(c, ": who is out"), names(s.Columns()[0].Out), c.out)
		s.refuses(s.byPlayer("c", room.Move, domain.Up), domain.ErrNotNow).lasts(3*second, room.Picking)
	}
}

func TestTheLastOneLeftWinsOrPaysAndGetsNoPoints(t *testing.T) {
	for kind, want := range map[room.Kind]string{
		room.Survival: "a chosen 0/0, b out 0/0, c out 0/0", room.Coffee: "c chosen 0/0, a out 0/0, b out 0/0",
	} {
		s := presented(t, "a b c").start(kind).pick("a b c", "").wait(room.RevealTime).pick("a", "b c")
		if kind == room.Coffee {
			s.wait(room.RevealTime).refuses(s.byPlayer("a", room.Move, domain.Up), domain.ErrNotNow).pick("b", "c")
		}
		equal(t, "chosen before the reveal is over", s.chosen(), "")
		equal(t, "the result", scores(s.lasts(3*second, room.Finished).Result()), want)
		equal(t, "the chosen one", s.chosen(), want[:1])
		equal(t, "by lot", s.Contest().ByLot, false)
	}
}

func TestAPickIsFinalAndForOneColumn(t *testing.T) {
	s := presented(t, "a b").start(room.Survival)
	first := s.byPlayer("a", room.Move, domain.Up)
	s.do(first).refuses(s.byPlayer("a", room.Move, domain.Down), domain.ErrNotNow)
	s.refuses(s.byPlayer("b", room.Retry), domain.ErrNotNow)
	equal(t, "a's part", s.Part(id("a")), room.Part{Entered: true, Contending: true, Picked: true, Pick: domain.Up})
	s.do(s.byPlayer("b", room.Move, domain.Up)).wait(room.RevealTime).refuses(first, room.ErrStale)
}

func TestAPickIsSecretUntilTheReveal(t *testing.T) {
	seenAfter := func(side domain.Side) string {
		s := presented(t, "a b").start(room.Coffee)
		s.do(s.byPlayer("a", room.Move, side))
		return fmt.Sprint(s.Contest(), s.Contenders(), s.Columns(), s.Part(id("b")), s.Players(), s.Results(), s.Scene())
	}
	equal(t, "what others see after U and after D", seenAfter(domain.Up), seenAfter(domain.Down))
}

func TestAfterTenSecondsAPickIsDrawnForTheRest(t *testing.T) {
	s := presented(t, "a b c").start(room.Survival).wait(4*second).pick("a", "").leave("c").lasts(6*second, room.Reveal)
	column := s.Columns()[0]
	equal(t, "those on the column", len(column.Stood)+len(column.Fell), 3)
	equal(t, "a stood", s.Part(id("a")).Stood, true)
	equal(t, "b picked", s.Part(id("b")).Picked, false)
}

func TestAfterTwentyColumnsOneIsDrawnByLot(t *testing.T) {
	chosen := map[string]int{}
	for i := range 150 {
		s := presented(t, "a b c")
		s.seed[0] = byte(i)
		s.start(room.Coffee)
		for range 20 {
			s.pick("a b c", "").wait(room.RevealTime)
		}
		equal(t, "by lot", s.Contest().ByLot, true)
		chosen[s.chosen()]++
	}
	checkEven(t, chosen, 3)
}

func TestALatecomerWatches(t *testing.T) {
	s := presented(t, "a b").start(room.Survival).join("late")
	s.refuses(s.byPlayer("late", room.Move, domain.Up), domain.ErrNotNow)
	equal(t, "the latecomer's part", s.Part(id("late")), room.Part{})
	equal(t, "the result", scores(s.pick("b", "a").wait(room.RevealTime).Result()), "b chosen 0/0, a out 0/0")
	equal(t, "the counts", fmt.Sprint(s.Contest().Counts), "[2 1]")
}

func TestOneWhoIsRemovedDropsOut(t *testing.T) {
	contest := func() *session { return presented(t, "a b c").start(room.Survival) }
	equal(t, "the phase once the last to pick is removed", contest().pick("a", "b").remove("c").Phase(), room.Reveal)
	equal(t, "the phase once one who picked is removed", contest().pick("a", "b").remove("a").Phase(), room.Picking)
	equal(t, "the one left", contest().remove("a").remove("c").chosen(), "b")
	s := contest().pick("a", "b c").remove("a").wait(room.RevealTime)
	equal(t, "the result without the winner", scores(s.Result()), "b out 0/0, c out 0/0")
}

func TestIfTheHostEndsItNoOneIsChosen(t *testing.T) {
	s := presented(t, "a b").start(room.Survival).pick("a", "b").end()
	equal(t, "the chosen one", s.chosen(), "")
	equal(t, "the result", scores(s.Result()), "a out 0/0, b out 0/0")
}

// The host picks U, c has left, and the others' picks are drawn. Two who pick alike share their
// fate, which is their own doing, so only one here has a habit.
func TestNoSeatHasAnEdge(t *testing.T) {
	for _, kind := range []room.Kind{room.Survival, room.Coffee} {
		chosen := map[string]int{}
		for i := range 2500 {
			s := amongFriends(t, "a b c d e")
			s.seed[0], s.seed[1] = byte(i), byte(i>>8)
			for s.start(kind).leave("c"); s.Phase().InRound(); s.wait(s.Deadline() - s.now) {
				s.Room, _ = s.Apply(s.byPlayer("a", room.Move, domain.Up)) // Refused in a reveal, and once out.
			}
			chosen[s.chosen()]++
		}
		checkEven(t, chosen, 5)
	}
}
