package room_test

import (
	"testing"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

func TestOnlyAnOpenRoomTakesEvents(t *testing.T) {
	opening := room.Event{Verb: room.Open, By: id("a")}
	(&session{t: t}).refuses(joining("a"), room.ErrClosed).refuses(room.Event{Verb: room.Open}, room.ErrNotHost)
	s := class(t, "a").refuses(opening, room.ErrClosed).refuses(room.Event{Verb: 200}, domain.ErrNotNow)
	s.leave("teacher").refuses(joining("b"), room.ErrClosed).refuses(opening, room.ErrClosed)
}

func TestARoomClosesAfterTwelveHoursOrHalfAnHourEmpty(t *testing.T) {
	class(t, "").lasts(30*minute, room.Closed)
	class(t, "a").lasts(720*minute, room.Closed)
	class(t, "a").leave("a").lasts(720*minute, room.Closed)
	friends(t, "a").lasts(720*minute, room.Closed)
	class(t, "a b").wait(720*minute-second).start(contest.Coffee).lasts(second, room.Closed)
}

func TestABrowserHasOneSeat(t *testing.T) {
	s := class(t, "a b").do(room.Event{Verb: room.Join, By: id("a"), Name: "again"})
	equal(t, "the players after joining twice", names(s.Players()), "a, b")
	s.leave("a").leave("a").do(room.Event{Verb: room.Join, By: id("a"), Name: "back"})
	equal(t, "the players after a return", names(s.Players()), "b, back")
	equal(t, "the seat after a return", s.seat("a"), 1)
}

func TestWhoMayJoin(t *testing.T) {
	lock := func(s *session, on bool) *session { return s.do(s.byHost(room.Event{Verb: room.Lock, On: on})) }
	readmit := func(s *session) *session { return s.do(s.byHost(room.Event{Verb: room.Readmit, Seat: 1})) }
	named := func(name string) room.Event { return room.Event{Verb: room.Join, By: id("new"), Name: name} }
	for name, c := range map[string]struct {
		room *session
		join room.Event
		want error
	}{
		"a taken name":                {class(t, "Ann"), named("Ann"), room.ErrNameTaken},
		"one that reads the same":     {class(t, "Ann"), named("ａNN"), room.ErrNameTaken},
		"the name of one who left":    {class(t, "Ann").leave("Ann"), named("Ann"), nil},
		"the name of one removed":     {class(t, "Ann").remove("Ann"), named("Ann"), room.ErrNameStruck},
		"no identity":                 {class(t, ""), room.Event{Verb: room.Join, Name: "a"}, room.ErrNotSeated},
		"the presenter":               {class(t, ""), joining("teacher"), domain.ErrNotNow},
		"locked":                      {lock(class(t, "a"), true), joining("b"), room.ErrLocked},
		"unlocked again":              {lock(lock(class(t, "a"), true), false), joining("b"), nil},
		"locked, but not new":         {lock(class(t, "a").leave("a"), true), joining("a"), nil},
		"removed":                     {class(t, "a").remove("a"), joining("a"), room.ErrRemoved},
		"removed, and then left":      {class(t, "a").remove("a").leave("a"), joining("a"), room.ErrRemoved},
		"readmitted":                  {readmit(class(t, "a").remove("a")), room.Event{Verb: room.Join, By: id("a"), Name: "kind"}, nil},
		"the 300th":                   {class(t, crowd(299)), joining("a"), nil},
		"the 301st":                   {class(t, crowd(300)), joining("a"), room.ErrFull},
		"full, until someone left":    {class(t, crowd(300)).leave("p7"), joining("a"), nil},
		"full again before returning": {class(t, crowd(300)).leave("p7").join("a"), joining("p7"), room.ErrFull},
	} {
		t.Run(name, func(t *testing.T) {
			c.room.t = t
			c.room.refuses(c.join, c.want)
		})
	}
}

func TestOnlyTheHostsCurrentFormsCount(t *testing.T) {
	for _, verb := range []room.Verb{room.Lock, room.Remove, room.Readmit, room.Start, room.End, room.ToLobby} {
		s := class(t, "a b")
		form := s.byHost(room.Event{Verb: verb, Seat: 1})
		forged := form
		forged.By = id("a")
		s.refuses(forged, room.ErrNotHost).start(race.Kind).refuses(form, room.ErrStale).end().refuses(form, room.ErrStale)
	}
}

func TestAnEndDrawnInTheCountdownEndsTheRaceAndNoOther(t *testing.T) {
	s := class(t, "a").start(race.Kind)
	end := s.byHost(room.Event{Verb: room.End})
	s.wait(course.CountdownTime).do(end).start(race.Kind).refuses(end, room.ErrStale)
}

func TestWhatAHostCannotDo(t *testing.T) {
	s := friends(t, "a")
	s.refuses(s.byHost(room.Event{Verb: room.Remove, Seat: 1}), room.ErrNoSuchPlayer)
	s.refuses(s.byHost(room.Event{Verb: room.Remove, Seat: 2}), room.ErrNoSuchPlayer)
	s.refuses(s.byHost(room.Event{Verb: room.Readmit, Seat: 2}), room.ErrNoSuchPlayer)
	s.refuses(s.byHost(room.Event{Verb: room.End}), domain.ErrNotNow)
	s.refuses(s.byHost(room.Event{Verb: room.ToLobby}), domain.ErrNotNow)
	s.refuses(s.starting(race.Kind, 2), domain.ErrLength).refuses(s.starting(race.Kind, 21), domain.ErrLength)
	s.refuses(s.starting(nil, 3), room.ErrKind)
	s.refuses(s.starting(contest.Survival, 0), room.ErrTooFewPlayers).refuses(s.starting(contest.Coffee, 0), room.ErrTooFewPlayers)
	s.start(race.Kind).refuses(s.starting(race.Kind, 3), domain.ErrNotNow)
	empty := class(t, "")
	empty.refuses(empty.starting(race.Kind, 3), room.ErrTooFewPlayers)
}

func TestARoomPlaysAHundredRounds(t *testing.T) {
	s := class(t, "a")
	for range 100 {
		s.start(race.Kind).end()
	}
	s.refuses(s.starting(race.Kind, 3), room.ErrTooManyRounds).do(s.byHost(room.Event{Verb: room.ToLobby}))
	equal(t, "the phase", s.Phase(), room.Lobby)
	equal(t, "the latest round", s.Round().Number, 100)
}

func TestTheRemovedAreListedUntilReadmitted(t *testing.T) {
	s := class(t, "a b").remove("a")
	equal(t, "the removed", names(s.seenBy(s.host).Removed), "○○○")
	s.do(s.byHost(room.Event{Verb: room.Readmit, Seat: 1})).do(s.byHost(room.Event{Verb: room.Readmit, Seat: 2}))
	equal(t, "the removed afterwards", names(s.seenBy(s.host).Removed), "")
	equal(t, "the players", names(s.Players()), "b")
}

func (s *session) hostName() string {
	return s.Host().Name
}

func TestAPlayingHostHandsOverToTheLongestSeated(t *testing.T) {
	equal(t, "the host", friends(t, "a b c").leave("a").hostName(), "b")
	equal(t, "the host after b's return", friends(t, "a b c").leave("b").join("b").leave("a").hostName(), "c")
	equal(t, "the host after a's return", friends(t, "a b").leave("a").join("a").hostName(), "b")
	deserted := friends(t, "a").leave("a")
	equal(t, "no one hosts a deserted room", deserted.IsHost(room.Identity{}), false)
	equal(t, "the host of a deserted room", deserted.join("z").hostName(), "z")
}

func TestAnIdleHostMayBeReplacedBetweenRounds(t *testing.T) {
	takeOver := func(name string) room.Event { return room.Event{Verb: room.TakeOver, By: id(name)} }
	s := friends(t, "a b c").wait(3*minute-1).refuses(takeOver("b"), domain.ErrNotNow)
	s.do(s.byHost(room.Event{Verb: room.Lock})).wait(3*minute-1).refuses(takeOver("b"), domain.ErrNotNow).wait(1)
	equal(t, "b may take over", s.seenBy("b").Me.MayTakeOver, true)
	equal(t, "the host may take over", s.seenBy("a").Me.MayTakeOver, false)
	s.refuses(takeOver("stranger"), room.ErrNotSeated).do(takeOver("c")).refuses(takeOver("b"), domain.ErrNotNow)
	equal(t, "the host", s.hostName(), "c")

	woken := friends(t, "a b").wait(3*minute).start(race.Kind).refuses(takeOver("b"), domain.ErrNotNow)
	woken.end().wait(3*minute-1).refuses(takeOver("b"), domain.ErrNotNow).wait(1).do(takeOver("b"))
	class(t, "a").wait(60*minute).refuses(takeOver("a"), domain.ErrNotNow)
}

func TestTheSceneChangesWithWhatPhonesMustLearnAtOnce(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*session) *session
		urgent bool
	}{
		"a join":     {func(s *session) *session { return s.join("c") }, false},
		"a start":    {func(s *session) *session { return s.start(race.Kind) }, true},
		"a removal":  {func(s *session) *session { return s.remove("b") }, true},
		"a new host": {func(s *session) *session { return s.leave("a") }, true},
		"idleness":   {func(s *session) *session { return s.wait(3 * minute) }, true},
	} {
		s := friends(t, "a b")
		before := s.Scene()
		equal(t, "a new scene after "+name, c.change(s).Scene() != before, c.urgent)
	}
}
