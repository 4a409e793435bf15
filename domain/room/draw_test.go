package room_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/draw"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/drawing"
)

// drawStart is a start with the form's name, value pairs.
func (s *session) drawStart(pairs ...string) room.Event {
	s.t.Helper()
	fields := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i]] = pairs[i+1]
	}
	e, err := s.starting(drawing.Kind, 0), error(nil)
	if e.Round, err = drawing.Kind.ReadRound(func(name string) string { return fields[name] }); err != nil {
		s.t.Fatal(err)
	}
	return e
}

func (s *session) drawn(pairs ...string) room.Result {
	s.t.Helper()
	return s.do(s.drawStart(pairs...)).end().screen().Result()
}

func (s *session) redrawing(round int, seat room.Seat) room.Event {
	e := s.drawStart()
	e.Round.Redraws, e.On = room.Win{Round: round, Seat: seat}, true
	return e
}

func (s *session) beat() drawing.Seen { return s.screen().Play.(drawing.Seen) }

func (s *session) breaking() room.Event {
	return room.Event{Verb: room.ClosePicks, By: id(s.host), Ticket: s.PlayTicket(room.Identity{})}
}

func recordOf(result room.Result) drawing.Record {
	record, _ := drawing.RecordOf(result)
	return record
}

func (s *session) withPrizes(typed string) *session {
	s.t.Helper()
	prizes, err := room.ParsePrizes(typed)
	if err != nil {
		s.t.Fatal(err)
	}
	return s.hostDoes(room.Event{Verb: room.SetPrizes, Prizes: prizes})
}

func TestADrawHasTheSealThatItsLobbyShowedAndANewSeedEachTime(t *testing.T) {
	s, seeds := class(t, "a b c d"), map[draw.Seed]bool{}
	for range 3 {
		shown := s.screen().Prospect.Seal
		record := recordOf(s.drawn("seal", shown.String(), "goal", "order"))
		equal(t, "the seal", record.List().Seal(), shown)
		seeds[record.Seed] = true
	}
	equal(t, "different seeds", len(seeds), 3)
}

func TestALateJoinRefusesTheSealThatWasShown(t *testing.T) {
	s := class(t, "a b")
	shown := s.screen().Prospect.Seal.String()
	s.join("c").refuses(s.drawStart("seal", shown), drawing.ErrSeal).leave("c").drawn("seal", shown)
}

func TestADrawMustDecideSomething(t *testing.T) {
	s := class(t, "a")
	s.refuses(s.drawStart(), room.ErrTooFewPlayers).join("b c")
	s.refuses(s.drawStart("winners", "3"), room.ErrWinners).refuses(s.drawStart("goal", "teams", "teams", "4"), draw.ErrTeams)
	equal(t, "teams", len(s.drawn("goal", "teams", "teams", "3", "winners", "9").Chosen()), 3)
}

func TestADrawRunsBeatByBeatAndShowsItsSeedOnlyAtTheEnd(t *testing.T) {
	s := class(t, crowd(20))
	seed := recordOf((&session{Room: s.Room, t: t, now: s.now, host: s.host}).drawn()).Seed
	for s.do(s.drawStart()); s.Phase().InRound(); s.wait(room.Millis(s.beat().Lasts)) {
		equal(t, "the deadline", s.Deadline()-s.now, room.Millis(s.beat().Lasts))
		equal(t, "the seed is seen", strings.Contains(fmt.Sprintf("%+v", s.screen()), seed.String()), false)
	}
	equal(t, "the seed is seen", strings.Contains(fmt.Sprintf("%+v", s.screen()), seed.String()), true)
}

func TestAPacedDrawWaitsOnTheCracksForAsLongAsTheHostLikes(t *testing.T) {
	s := class(t, crowd(20))
	s.do(s.drawStart("pace", "host")).refuses(s.breaking(), domain.ErrNotNow).wait(120 * minute)
	equal(t, "the act", fmt.Sprint(s.beat().Act, len(s.beat().Columns)), "land1")
	press := s.breaking()
	equal(t, "the act", s.do(press).beat().Act, draw.Break)
	s.refuses(press, domain.ErrNotNow).wait(minute).refuses(press, room.ErrStale)
}

func TestADrawCountsWhoeverLeavesOrIsRemoved(t *testing.T) {
	s := class(t, "a b c d")
	s.do(s.drawStart())
	want := (&session{Room: s.Room, t: t, now: s.now, host: s.host}).end().Results()[0]
	s.leave(want.Scores[1].Name).remove(want.Scores[0].Name)
	equal(t, "the cast's name", s.beat().Entrants[want.Scores[0].Seat-1].Name, "")
	equal(t, "the result", scores(s.wait(minute).Results()[0]), scores(want))
	equal(t, "the screens' record is whole", recordOf(s.screen().Result()).Whole(), false)
}

func TestWinnersSitOutUntilNobodyIsLeft(t *testing.T) {
	s, won := class(t, "a b c"), map[string]bool{}
	for left := 3; left > 0; left-- {
		result := s.drawn()
		equal(t, "rows and the file's lines", fmt.Sprint(len(result.Scores), len(recordOf(result).Entrants)), fmt.Sprint(left, 3))
		won[scorers(result.Chosen())] = true
	}
	equal(t, "winners", len(won), 3)
	equal(t, "an order", len(s.refuses(s.drawStart(), room.ErrNobodyLeft).drawn("goal", "order").Scores), 3)
	equal(t, "with repeats", len(s.hostDoes(room.Event{Verb: room.AllowRepeats, On: true}).drawn().Scores), 3)
	s.hostDoes(room.Event{Verb: room.AllowRepeats}).refuses(s.drawStart(), room.ErrNobodyLeft)
	equal(t, "after starting over", len(s.hostDoes(room.Event{Verb: room.StartOver}).drawn().Scores), 3)
}

func TestOnlySurvivalWithAStakeHasWinnersSitOut(t *testing.T) {
	s := class(t, "a b c")
	s.startWith(contest.Survival, room.Stakes{Stake: "TV"}).pick("a", "b c").wait(contest.RevealTime)
	for kind, want := range map[*room.Kind]string{contest.Survival: "b, c", contest.Coffee: "a, b, c"} {
		equal(t, kind.Name, names(s.startWith(kind, room.Stakes{Stake: "x"}).contest().Contenders), want)
		s.end()
	}
	equal(t, "with no stake", names(s.startWith(contest.Survival, room.Stakes{}).contest().Contenders), "a, b, c")
	equal(t, "a pick", strings.Contains(scorers(s.end().drawn().Scores), "a"), false)
	s.startWith(contest.Survival, room.Stakes{Stake: "last"})
	equal(t, "the last one left simply wins", fmt.Sprint(s.Phase(), len(s.screen().Result().Chosen())), fmt.Sprint(room.Finished, 1))
}

func board(results []room.Result) string {
	return listed(room.Awards(results), func(award room.Award) string {
		return award.Stake + ": " + listed(award.Winners, func(w room.Winner) string { return fmt.Sprint(w.Name, " ", w.Outcome) })
	})
}

func TestAnAbsentWinnerIsStruckOutAndOnlyThatPlaceIsDrawnAgain(t *testing.T) {
	s := class(t, "a b c d").withPrizes("TV 2").hostDoes(room.Event{Verb: room.AllowRepeats, On: true})
	first := s.drawn("stake", "TV", "winners", "2").Scores
	s.refuses(s.redrawing(1, first[2].Seat), room.ErrNoWinner).refuses(s.redrawing(2, first[0].Seat), room.ErrNoWinner)
	second := s.do(s.redrawing(1, first[0].Seat)).end().screen().Result().Scores
	equal(t, "who ran", len(second), 2)
	s.refuses(s.redrawing(1, first[0].Seat), room.ErrNoWinner).do(s.redrawing(1, second[0].Seat)).end()
	equal(t, "the board", board(s.Results()), fmt.Sprintf("TV: %s absent, %s absent, %s chosen, %s chosen", first[0].Name, second[0].Name, second[1].Name, first[1].Name))
	s.refuses(s.redrawing(1, first[1].Seat), room.ErrNobodyLeft)
	equal(t, "the next prize, and who is in", fmt.Sprint(s.screen().NextPrize(), s.screen().Prospect.In), "-1 2")
	equal(t, "who is in", s.hostDoes(room.Event{Verb: room.BringBack, Seat: first[0].Seat}).screen().Prospect.In, 3)
}

func TestAPrizeStaysToBeGivenUntilItHasItsWinners(t *testing.T) {
	s := class(t, "a b c d e").withPrizes("pen 2\nTV\npen")
	left := func() string {
		return listed(s.screen().Prizes, func(b room.Billing) string { return fmt.Sprint(b.Left()) })
	}
	s.startWith(contest.Survival, room.Stakes{Stake: "pen", Winners: 2}).end()
	equal(t, "after a survival that was called off", left(), "2, 1, 1")
	s.drawn("stake", "pen", "winners", "2")
	s.drawn("stake", "other")
	equal(t, "after two draws", left(), "0, 1, 1")
	restored, err := s.Checkpoint().Restore()
	equal(t, "restored", fmt.Sprint(err, restored.SeenBy(room.Viewer{}).Prizes, restored.SeenBy(room.Viewer{}).Prospect), fmt.Sprint(nil, s.screen().Prizes, s.screen().Prospect))
}

func TestPrizesAreReadAsPeopleTypeAndPasteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"커피 쿠폰 5\r\n\r\n TV ": "커피 쿠폰=5, TV=1", "커피 쿠폰 5개": "커피 쿠폰=5", "상품권(3명)": "상품권=3", "상품권\t３": "상품권=3", "상품권,3": "상품권=3",
		"1. TV\n2) 쿠폰 x2\n- 펜*10": "TV=1, 쿠폰=2, 펜=10", "1\tTV\t2": "TV=2", "5 x coupons": "coupons=5", "1등 TV": "1등 TV=1", "Xbox 2": "Xbox=2",
		"상품권 5만원": "상품권 5만원=1", "상품권 50000": "상품권 50000=1", "상품권 50,000": "상품권 50,000=1", "상품권 50,000 2장": "상품권 50,000=2",
		"Galaxy S24": "Galaxy S24=1", "아이폰 15 x1": "아이폰 15=1", "TV 0": "TV 0=1", "TV: 2": "TV=2", "TV - 2": "TV=2", "\u200b": "",
	} {
		prizes, err := room.ParsePrizes(typed)
		equal(t, typed, fmt.Sprint(listed(prizes, func(p room.Prize) string { return fmt.Sprint(p.Name, "=", p.Places) }), err), fmt.Sprint(want, nil))
		again, _ := room.ParsePrizes(strings.ReplaceAll(listed(prizes, room.Prize.String), ", ", "\n"))
		equal(t, typed+" written and read again", fmt.Sprint(again), fmt.Sprint(prizes))
	}
	if _, err := room.ParsePrizes(strings.Repeat("가", 21) + " 3"); !errors.Is(err, room.ErrPrizeName) {
		t.Errorf("a long name: %v", err)
	}
}
