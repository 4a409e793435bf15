package room_test

import (
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/fograce"
)

func (s *session) hostGone() room.Event {
	return room.Event{Verb: room.HostGone, Seat: s.seat(s.host)}
}

func TestAPlayerTakesOverInMidRoundFromAHostWhoIsGone(t *testing.T) {
	t.Parallel()
	takeOver := room.Event{Verb: room.TakeOver, By: id("b")}
	s := friends(t, "a b c").startWith(contest.Coffee, room.Stakes{Paced: true})
	s.refuses(s.hostGone(), domain.ErrNotNow).away("a").refuses(takeOver, domain.ErrNotNow).do(s.hostGone())
	back, pressed := *s, *s
	back.do(room.Event{Verb: room.RollCall, Seats: []room.Seat{1}}).away("a").refuses(takeOver, domain.ErrNotNow)
	pressed.do(s.byPlayer("a", room.Move, domain.Up)).refuses(takeOver, domain.ErrNotNow)
	s.do(takeOver).refuses(s.revealing(), room.ErrNotHost).refuses(room.Event{Verb: room.TakeOver, By: id("c")}, domain.ErrNotNow)
	s.host = "b"
	equal(t, "the phase at the new host's press", s.do(s.revealing()).Phase(), room.Tally)
}

func TestNoOneTakesOverARoomWithAList(t *testing.T) {
	t.Parallel()
	s := friends(t, "a b").hostDoes(room.Event{Verb: room.List, People: []room.Listing{{Name: "c"}}})
	s.away("a").wait(60*minute).refuses(s.hostGone(), domain.ErrNotNow).refuses(room.Event{Verb: room.TakeOver, By: id("b")}, domain.ErrNotNow)
}

func TestAFogRaceEndsAMinuteAfterAllWhoAreThereHaveFinished(t *testing.T) {
	t.Parallel()
	deserted := func() *session {
		return friends(t, "host guest").startWith(fograce.Kind, room.Stakes{}).wait(course.CountdownTime + room.AwayAfter).away("host")
	}
	equal(t, "while the guest thinks", deserted().wait(4*minute).Phase(), room.Racing)
	crosses := func(s *session) *session { return s.run("guest", "XQ") }
	crosses(deserted().wait(minute)).lasts(minute, room.Finished)
	crosses(deserted()).hostDoes(room.Event{Verb: room.AddTime}).away("host").lasts(fograce.ExtraTime+minute, room.Finished)
	back := crosses(deserted()).wait(minute - 1).do(room.Event{Verb: room.RollCall, Seats: []room.Seat{1}}).wait(2 * minute)
	equal(t, "once the host is back", back.Phase(), room.Racing)
	back.away("host").lasts(minute-room.AwayAfter, room.Finished)
	s := crosses(deserted()).wait(50 * second)
	s.do(s.ClockRestart(s.now)).lasts(minute, room.Finished)
}

func TestALatecomerToAFogRaceWaitsForTheHost(t *testing.T) {
	t.Parallel()
	s := class(t, "a b early").leave("early").startWith(fograce.Kind, room.Stakes{}).wait(course.CountdownTime)
	s.join("scout late early").leave("scout").join("scout").run("early", "O")
	s.run("b", "O").leave("b").do(room.Event{Verb: room.Join, By: id("thief"), Name: "b", Claims: true})
	for _, name := range []string{"scout", "late", "thief"} {
		s.refuses(s.byPlayer(name, room.Move, domain.Up), domain.ErrNotNow)
		seen := s.seenBy(name).Play.(fograce.Seen)
		equal(t, name+" sees nothing", seen.Game == nil && seen.Sight == nil, true)
	}
	equal(t, "the host sees", names(s.seenBy("teacher").Late), "b, scout, late")
	letIn := room.Event{Verb: room.LetIn, Seat: s.seat("late"), By: id("a"), Ticket: s.HostTicket()}
	s.refuses(letIn, room.ErrNotHost).hostDoes(letIn).run("late", "O")
	all := *s
	all.hostDoes(room.Event{Verb: room.LetIn, On: true}).run("scout", "O").run("thief", "O")
	_, hasRow := s.end().Results()[0].Score(s.seat("scout"))
	equal(t, "a row for one who was kept out", hasRow, false)
	s.startWith(fograce.Kind, room.Stakes{}).wait(course.CountdownTime).run("scout", "O")
}
