package room_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/race"
)

// listing reads "name*3" as three chances, and "_" as a space.
func (s *session) listing(people string) room.Event {
	e := room.Event{Verb: room.List}
	for person := range strings.FieldsSeq(people) {
		name, times, _ := strings.Cut(strings.ReplaceAll(person, "_", " "), "*")
		chances, _ := strconv.Atoi(times)
		e.People = append(e.People, room.Listing{Name: name, Chances: chances})
	}
	return s.byHost(e)
}

func (s *session) list(people string) *session {
	s.t.Helper()
	return s.do(s.listing(people))
}

func (s *session) lock() *session {
	return s.hostDoes(room.Event{Verb: room.Lock, On: true})
}

func naming(browser, name string) room.Event {
	return room.Event{Verb: room.Join, By: id(browser), Name: name}
}

// who writes those on phones, and then those without.
func (s *session) who() string {
	return names(s.screen().Players) + " | " + names(s.screen().Listed)
}

func TestAListAddsNobodyTwice(t *testing.T) {
	t.Parallel()
	s := class(t, "Ann gone").race().run("gone", "OOO").end().leave("gone").list("ann*3 Bob gone BOB")
	equal(t, "who is in", s.who(), "Ann | gone, Bob")
	equal(t, "the chances", fmt.Sprint(s.screen().Chances), "[0 3 1 1]")
	equal(t, "the points of one who had left", s.screen().Standings()[0].Name, "gone")
	equal(t, "the same list again", s.Try(s.listing("ann*3 Bob gone")), room.ErrNoChange)
	s.race().refuses(s.listing("late"), domain.ErrNotNow)
}

func TestARoomHoldsAThousandEntriesAndThreeHundredPhones(t *testing.T) {
	t.Parallel()
	s := class(t, "a").list(crowd(997) + " twice*2")
	s.refuses(s.listing("more"), room.ErrEntries).refuses(s.listing("p0*2"), room.ErrEntries).refuses(joining("new"), room.ErrFull)
	s.join(crowd(299)).refuses(joining("p299"), room.ErrFull)
	s.hostDoes(room.Event{Verb: room.Remove, Seat: 500}).list("instead").refuses(s.byHost(room.Event{Verb: room.Readmit, Seat: 500}), room.ErrEntries)
}

func TestSidesAreDrawnForThoseWithNoPhone(t *testing.T) {
	t.Parallel()
	for _, kind := range []*room.Kind{contest.Survival, contest.Coffee} {
		chosen := map[string]int{}
		for i := range 400 {
			s := class(t, "a b").list("b c d")
			s.seed[0], s.seed[1] = byte(i), byte(i>>8)
			for s.start(kind).leave("b"); s.Phase().InRound(); s.wait(s.Deadline() - s.now) {
				s.Room, _ = s.Apply(s.byPlayer("a", room.Move, domain.Up)) // Refused in a reveal, and once out.
				equal(t, "a column waits for them", s.Phase() == room.Picking, false)
			}
			chosen[s.chosen()]++
		}
		checkEven(t, chosen, 4)
	}
	s := class(t, "idle").list("b c").start(contest.Survival).wait(contest.PickTime)
	equal(t, "a phone that makes no pick", names(s.contest().Columns[0].Missed), "idle")
}

func TestThoseWithNoPhoneAreNotPlacedInARace(t *testing.T) {
	t.Parallel()
	s := class(t, "").list("a b c")
	s.refuses(s.starting(race.Kind, 3), room.ErrTooFewPlayers).join("a").race().join("b").run("a", "OOO").run("b", "OOO")
	equal(t, "the result", scores(s.screen().Result()), "a crossed 1/2, b crossed 2/1")
}

func TestAPhoneTakesItsListedSeatAndLeavesItListed(t *testing.T) {
	t.Parallel()
	s := class(t, "").list("Ann*2 Bob").joinAs("phone", "ａnn").refuses(naming("second", "Ann"), room.ErrNameTaken)
	equal(t, "once claimed", s.who(), "Ann | Bob")
	equal(t, "once it has left", s.leave("phone").who(), " | Ann, Bob")
	equal(t, "once left out", s.joinAs("phone", "Ann").away("phone").hostDoes(room.Event{Verb: room.LeaveOut}).who(), " | Ann, Bob")
	equal(t, "back in a locked room", s.lock().joinAs("phone", "Ann").who(), "Ann | Bob")
	s.hostDoes(room.Event{Verb: room.Lock})
	equal(t, "under another listed name", s.leave("phone").joinAs("phone", "Bob").who(), "Bob | Ann")
	equal(t, "under a name of its own", s.leave("phone").joinAs("phone", "Cy").who(), "Cy | Ann, Bob")
	equal(t, "the chances", fmt.Sprint(s.screen().Chances), "[0 2 1 0]")
}

func TestAmongNamesakesAPhoneChoosesByTheTag(t *testing.T) {
	t.Parallel()
	s := class(t, "").list("Kim_(sales) Kim_(dev) Lee_(dev)").refuses(naming("a", "kim"), room.ErrWhichOne)
	equal(t, "the choice", names(s.Waiting("kim")), "Kim (sales), Kim (dev)")
	s.joinAs("a", "Kim(dev)").refuses(naming("b", "Kim"), room.ErrWhichOne).joinAs("c", "Lee")
	equal(t, "who is in", s.who(), "Kim (dev), Lee (dev) | Kim (sales)")
	s.joinAs("b", "Kim (sales)").refuses(naming("d", "Kim"), room.ErrNameTaken)
}

func TestSomeSeatsNeedTheHostsYes(t *testing.T) {
	t.Parallel()
	won := class(t, "b").list("a")
	won.start(contest.Survival).wait(minute)
	for name, s := range map[string]*session{
		"locked": class(t, "b").list("a").lock(), "won": won,
		"undone": class(t, "b").list("a").joinAs("wrong", "a").hostDoes(room.Event{Verb: room.Unclaim, Seat: 2}),
	} {
		s.joinAs("wrong", "a").refuses(joining("a"), room.ErrNameTaken)
		equal(t, name+": asking", s.who()+" | "+names(s.seenBy("teacher").Asking)+names(s.seenBy("b").Asking), "b | a | a")
		_, declined := s.hostDoes(room.Event{Verb: room.OfferSeat, Seat: 2}).joinAs("wrong", "a").Requested(id("wrong"))
		equal(t, name+": declined, even after asking again", declined, true)
		s.join("a").hostDoes(room.Event{Verb: room.OfferSeat, Seat: 2, On: true})
		equal(t, name+": the seats after a yes", [2]room.Seat{s.seat("a"), s.seat("wrong")}, [2]room.Seat{2, 0})
		equal(t, name+": who is in", s.who(), "b, a | ")
	}
}

func TestOnlyTheHostTakesAListedPersonOut(t *testing.T) {
	t.Parallel()
	s := class(t, "").list("a*2 b").join("a").remove("a").refuses(naming("other", "a"), room.ErrNameStruck)
	equal(t, "once removed", s.who(), " | b")
	equal(t, "once let back", s.hostDoes(room.Event{Verb: room.Readmit, Seat: 1}).who(), " | a, b")
	equal(t, "listed again after a removal", s.hostDoes(room.Event{Verb: room.Remove, Seat: 2}).list("b").join("b").who(), "b | a")
	equal(t, "where names are given", s.hostDoes(room.Event{Verb: room.GiveNames, On: true}).join("a").who(), "b, a | ")
}

func TestARoomThatTakesOnlyItsListLetsAnyoneWatch(t *testing.T) {
	t.Parallel()
	s := class(t, "")
	only := s.listing("a b")
	only.On = true
	s.do(only).refuses(joining("new"), room.ErrListOnly).join("a")
	equal(t, "who watches", [3]bool{s.Watches(id("new")), s.Watches(id("a")), s.Watches(id("teacher"))}, [3]bool{true, false, false})
	locked := *s
	equal(t, "watching once it is locked", locked.lock().Watches(id("new")), false)
	equal(t, "once the host says so", s.hostDoes(room.Event{Verb: room.Lock}).join("new").who(), "a, new | b")
}

func TestOneWhoComesBackOnAnotherPhoneIsOfferedTheirSeat(t *testing.T) {
	t.Parallel()
	s := class(t, "Kim b").race().run("Kim", "OOO").end().away("Kim").hostDoes(room.Event{Verb: room.LeaveOut})
	back := naming("other", "kim")
	s.refuses(back, room.ErrSeatKept)
	back.Claims = true
	equal(t, "the totals", s.do(back).seenBy("other").Standings()[0], room.Standing{Player: room.Player{Seat: s.seat("other"), Name: "Kim"}, Rank: 1, Gained: 1, Total: 1})
	equal(t, "with no points to lose", s.join("c").leave("c").joinAs("another", "c").Players()[2], room.Player{Seat: 3, Name: "c"})
}

func TestAPreparedRoomLastsUntilTheEvening(t *testing.T) {
	t.Parallel()
	class(t, "").list("a").lasts(12*60*minute, room.Closed)
	s := class(t, "").list("a").wait(11 * 60 * minute).hostDoes(room.Event{Verb: room.Prolong})
	equal(t, "a second press", s.Try(s.byHost(room.Event{Verb: room.Prolong})), room.ErrNoChange)
	s.lasts(11*60*minute, room.Closed)
}
