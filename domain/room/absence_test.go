package room_test

import (
	"fmt"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
)

var reasons = map[contest.Reason]string{contest.NoReason: "-", contest.ByPick: "pick", contest.ByDraw: "draw", contest.NoPick: "no pick", contest.LeftRoom: "left"}

// fates writes each line as "name outcome column reason".
func fates(result room.Result) string {
	return listed(result.Scores, func(s room.Score) string {
		return fmt.Sprintf("%s %v %d %s", s.Name, s.Outcome, contest.ExitOf(s).Column, reasons[contest.ExitOf(s).Reason])
	})
}

func TestInSurvivalALeaverIsOutAtOnce(t *testing.T) {
	t.Parallel()
	equal(t, "of two", fates(class(t, "a b").start(contest.Survival).pick("a", "").leave("a").screen().Result()), "b chosen 1 -, a out 1 left")
	s := class(t, "a b c d").start(contest.Survival).pick("a b", "c").leave("d")
	equal(t, "the phase once the last to pick has left", s.Phase(), room.Reveal)
	equal(t, "who wins when one of the last two leaves in a reveal", s.leave("a").chosen(), "b")
	back := class(t, "a b c").start(contest.Survival).leave("a").join("a")
	back.refuses(back.byPlayer("a", room.Move, domain.Up), domain.ErrNotNow)
}

func TestInSurvivalWhoeverMakesNoPickIsOut(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d").start(contest.Survival).pick("", "a b").lasts(10*second, room.Reveal)
	equal(t, "who goes on when all who picked fell", names(s.contest().Contenders), "a, b")
	equal(t, "who made no pick", names(s.contest().Columns[0].Missed), "c, d")
	equal(t, "c's part", s.part("c"), contest.Part{Entered: true, Exit: contest.Exit{Column: 1, Reason: contest.NoPick}})
	s.wait(contest.RevealTime).pick("", "b").wait(contest.PickTime + contest.RevealTime)
	equal(t, "the result", fates(s.screen().Result()), "b chosen 2 pick, a out 2 no pick, c out 1 no pick, d out 1 no pick")
}

func TestAColumnWithNoPickIsPlayedAgainThreeTimesAtMost(t *testing.T) {
	t.Parallel()
	s := class(t, "a b").start(contest.Survival).wait(20 * second)
	equal(t, "the column and its replays", [2]int{s.contest().Column, s.contest().Replays}, [2]int{1, 2})
	equal(t, "revealed", len(s.contest().Columns), 0)
	s.pick("a b", "").wait(contest.RevealTime).wait(20*second).lasts(10*second, room.Finished)
	equal(t, "the result", fates(s.screen().Result()), "a out 2 no pick, b out 2 no pick")
	equal(t, "the ending", s.screen().Result().Ending, room.NobodyPicked)
}

func TestLeavingDoesNotDodgeTheCoffeeOrHoldItUp(t *testing.T) {
	t.Parallel()
	paid := map[string]int{}
	for i := range 600 {
		s := class(t, "a b c")
		s.seed[0], s.seed[1] = byte(i), byte(i>>8)
		s.start(contest.Coffee).leave("b").leave("c").do(s.byPlayer("a", room.Move, domain.Up))
		equal(t, "the phase once the one who stayed has picked", s.Phase(), room.Reveal)
		paid[s.wait(5*minute).chosen()]++
	}
	checkEven(t, paid, 3)
}

func TestADrawnPickIsTold(t *testing.T) {
	t.Parallel()
	s := class(t, "a b").start(contest.Coffee).pick("a", "")
	equal(t, "drawn before the reveal", s.part("b").Drawn, false)
	part, column := s.wait(contest.PickTime).part("b"), s.contest().Columns[0]
	equal(t, "drawn", part.Drawn && !part.Picked && !s.part("a").Drawn, true)
	equal(t, "the drawn side held", part.Pick == column.Holding, part.Stood)
}

func (s *session) away(names ...string) *session {
	e := room.Event{Verb: room.RollCall, On: true}
	for _, name := range names {
		e.Seats = append(e.Seats, s.seat(name))
	}
	return s.do(e)
}

func TestThoseWhoAreAwayAreLeftOutInOnePress(t *testing.T) {
	t.Parallel()
	s := friends(t, "host a b c").race().run("a", "OOO").end().away("host", "a", "b", "c").do(room.Event{Verb: room.RollCall, Seats: []room.Seat{4}})
	equal(t, "away", names(s.seenBy(s.host).Away), "a, b")
	s.hostDoes(room.Event{Verb: room.Lock, On: true}).hostDoes(room.Event{Verb: room.LeaveOut})
	equal(t, "the players", names(s.Players()), "host, c")
	equal(t, "a is told why", s.LeftOut(id("a")), true)
	equal(t, "away after a return", names(s.join("a").seenBy(s.host).Away), "")
	equal(t, "a's points", s.screen().Standings()[0].Total, 1)
	equal(t, "one who left by choice is told", s.away("c").leave("c").LeftOut(id("c")), false)
}

func TestTheHostGivesASeatBack(t *testing.T) {
	t.Parallel()
	offer := room.Event{Verb: room.OfferSeat, Seat: 1, On: true}
	claim := room.Event{Verb: room.Join, By: id("safari"), Name: "ann"}
	s := class(t, "Ann b").race().run("Ann", "OOO").end().race().run("Ann", "OO").refuses(claim, room.ErrNameTaken)
	s.hostDoes(room.Event{Verb: room.Lock, On: true}).hostDoes(offer).refuses(joining("other"), room.ErrLocked)
	equal(t, "the door of a locked room", s.Admits(id("safari")), nil)
	s.do(claim).refuses(s.byPlayer("Ann", room.Move, domain.Up), room.ErrNotSeated).run("safari", "O").end()
	equal(t, "the totals", s.screen().Standings()[0], room.Standing{Player: room.Player{Seat: 1, Name: "Ann"}, Rank: 1, Gained: 1, Total: 2})
	equal(t, "the door afterwards", s.Admits(id("third")), room.ErrLocked)

	s.hostDoes(offer).hostDoes(room.Event{Verb: room.OfferSeat, Seat: 1}).refuses(room.Event{Verb: room.Join, By: id("third"), Name: "Ann"}, room.ErrLocked)
	s.leave("safari").hostDoes(offer).leave("b").joinAs("b", "Ann")
	equal(t, "the seat of one who had another", s.seat("b"), 1)
	s.remove("b").refuses(s.byHost(offer), room.ErrNoSuchPlayer)
}

func TestAHostPicksASuccessor(t *testing.T) {
	t.Parallel()
	s := friends(t, "a b c").leave("b")
	equal(t, "handed over at first", s.screen().HandedOver > 0, false)
	s.refuses(s.byHost(room.Event{Verb: room.HandOver, Seat: 2}), room.ErrNoSuchPlayer).hostDoes(room.Event{Verb: room.HandOver, Seat: 3})
	equal(t, "the host", s.hostName(), "c")
	equal(t, "handed over", s.screen().HandedOver > 0, true)
	s.host = "c"
	equal(t, "still news in the next round", s.race().screen().HandedOver > 0, false)
	equal(t, "the heir when the longest seated is away", friends(t, "a b c").away("b").leave("a").hostName(), "c")
}

func TestHostingDoesNotReturnToTheHostWhoWentSilent(t *testing.T) {
	t.Parallel()
	s := friends(t, "a b c").wait(3 * minute).do(room.Event{Verb: room.TakeOver, By: id("b")})
	equal(t, "the heir", s.leave("b").hostName(), "c")
	equal(t, "the heir when only the silent one is left", s.leave("c").hostName(), "")
	equal(t, "the host once they ask", s.do(room.Event{Verb: room.TakeOver, By: id("a")}).hostName(), "a")
}

func TestALeaveFromAnOldPageIsRefused(t *testing.T) {
	t.Parallel()
	s := class(t, "a")
	leave, closing := s.byPlayer("a", room.Leave), s.byHost(room.Event{Verb: room.Leave})
	s.race().refuses(leave, room.ErrStale).refuses(closing, room.ErrStale)
	current := s.byPlayer("a", room.Leave)
	equal(t, "the players", s.run("a", "O").do(current).Headcount(), 0)
}

func TestWhatChangesNothingIsNotWorthStoring(t *testing.T) {
	t.Parallel()
	s := friends(t, "a b c").remove("c").wait(second)
	for name, e := range map[string]room.Event{
		"a stranger's leave": {Verb: room.Leave, By: id("x")}, "a second join": joining("b"), "a second removal": s.byHost(room.Event{Verb: room.Remove, Seat: 3}),
		"unlocking an open room": s.byHost(room.Event{Verb: room.Lock}), "leaving no one out": s.byHost(room.Event{Verb: room.LeaveOut}),
		"a roll call with no news": {Verb: room.RollCall, Seats: []room.Seat{2}},
	} {
		e.At = s.now
		equal(t, name, s.Try(e), room.ErrNoChange)
	}
	equal(t, "a leave", s.Try(room.Event{Verb: room.Leave, By: id("b")}), nil)
}

func TestTheHostOffersAllSeatsBackInOnePress(t *testing.T) {
	t.Parallel()
	s := friends(t, "host a b gone rude").race().run("a", "OOO").end().leave("gone").remove("rude").join("passer").leave("passer")
	s.hostDoes(room.Event{Verb: room.Lock, On: true}).hostDoes(room.Event{Verb: room.OfferSeats, On: true})
	equal(t, "on offer", names(s.screen().Offered), "a, b, gone")
	equal(t, "a's points in another browser", s.joinAs("other", "a").seenBy("other").Standings()[0].Seat, s.seat("other"))
	equal(t, "on offer once withdrawn", names(s.hostDoes(room.Event{Verb: room.OfferSeats}).screen().Offered), "")
}
