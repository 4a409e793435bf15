package room_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/fograce"
)

func TestTooFewAreChosenAndTheRestGoOn(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d e f").startWith(contest.Survival, room.Stakes{Winners: 3}).pick("a b c d e", "f").wait(contest.RevealTime).pick("b", "a c d e")
	equal(t, "chosen", names(s.contest().Chosen), "b")
	equal(t, "who goes on", names(s.contest().Contenders), "a, c, d, e")
	equal(t, "the places left", s.contest().Places, 2)
	ended := *s
	equal(t, "if the host ends it", scorers(ended.end().screen().Result().Chosen()), "b")
	s.wait(contest.RevealTime).refuses(s.byPlayer("b", room.Move, domain.Up), domain.ErrNotNow).pick("a e", "c d").wait(contest.RevealTime)
	equal(t, "the result", fates(s.screen().Result()), "a chosen 3 pick, e chosen 3 pick, b chosen 2 pick, c out 3 pick, d out 3 pick, f out 1 pick")
}

func TestOneWhoMakesNoPickGetsNoPlaceForIt(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d").startWith(contest.Survival, room.Stakes{Winners: 3}).pick("a", "b").wait(minute)
	equal(t, "the result", fates(s.screen().Result()), "a chosen 1 pick, b chosen 1 pick, c out 2 no pick, d out 2 no pick")
}

func TestWinnersAreFewerThanThePlayers(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c")
	for _, winners := range []int{3, 300} {
		s.refuses(s.startingWith(contest.Coffee, room.Stakes{Winners: winners}), room.ErrWinners)
	}
}

func TestEverySetOfWinnersIsAsLikelyAsAnother(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		kind *room.Kind
		side func(*rand.Rand) domain.Side
	}{
		"survival": {contest.Survival, func(r *rand.Rand) domain.Side { return domain.Side(r.IntN(2)) }},
		"coffee":   {contest.Coffee, func(r *rand.Rand) domain.Side { return domain.Side(r.IntN(2)) }},
		"the lot":  {contest.Survival, func(*rand.Rand) domain.Side { return domain.Up }},
	} {
		chance, sets := rand.New(rand.NewPCG(1, 2)), map[string]int{}
		for i := range 600 {
			s := class(t, "a b c d e")
			s.seed[0], s.seed[1] = byte(i), byte(i>>8)
			for s.startWith(c.kind, room.Stakes{Winners: 3}); s.Phase().InRound(); s.wait(contest.RevealTime) {
				for _, player := range s.contest().Contenders {
					s.do(s.byPlayer(player.Name, room.Move, c.side(chance)))
				}
			}
			equal(t, "how many were chosen in "+name, len(s.screen().Result().Chosen()), 3)
			sets[names(s.contest().Chosen)]++
		}
		checkEven(t, sets, 10)
	}
}

func (s *session) revealing() room.Event {
	return room.Event{Verb: room.ClosePicks, By: id(s.host), Ticket: s.PlayTicket(room.Identity{})}
}

func TestAPacedColumnWaitsForTheHostAndThenShowsTheSides(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d").startWith(contest.Survival, room.Stakes{Paced: true})
	panel := class(t, "a b c d").start(contest.Survival).panel() // The seed is the same.
	for name, side := range map[string]domain.Side{"a": panel, "b": panel, "c": panel, "d": panel.Other()} {
		s.do(s.byPlayer(name, room.Move, side))
	}
	s.wait(2 * minute)
	equal(t, "the sides while picks are open", [2]int{s.contest().Up, s.contest().Down}, [2]int{})
	press, guests := s.revealing(), s.revealing()
	guests.By = id("a")
	s.refuses(guests, room.ErrNotHost).do(press).refuses(press, domain.ErrNotNow)
	sides := map[domain.Side]int{domain.Up: s.contest().Up, domain.Down: s.contest().Down}
	equal(t, "the sides", [2]int{sides[panel], sides[panel.Other()]}, [2]int{3, 1})
	equal(t, "what the tally gives away", fmt.Sprint(s.Phase() == room.Tally, len(s.contest().Columns), s.contest().Left, s.part("d").Fell), "true 0 4 false")
	s.lasts(contest.TallyTime, room.Reveal).lasts(contest.RevealTime, room.Picking).refuses(press, room.ErrStale)
	unpaced := class(t, "a b").start(contest.Coffee)
	unpaced.refuses(unpaced.revealing(), domain.ErrNotNow)
}

func TestAPacedColumnOutlastsAnySpeech(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c").startWith(contest.Coffee, room.Stakes{Paced: true})
	s.do(s.byPlayer("a", room.Move, domain.Up)).wait(room.Lifetime - second)
	equal(t, "the round", fmt.Sprint(s.Phase() == room.Picking, s.contest().Column, s.contest().Waits), "true 1 true")
	equal(t, "after the press", s.do(s.revealing()).Phase(), room.Tally)
}

func TestAStakeIsTidiedAndShort(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"  치킨\u3000 3마리\n": "치킨 3마리", "\u3164": "", strings.Repeat("감", 20): strings.Repeat("감", 20)} {
		stake, err := room.ParseStake(typed)
		equal(t, typed, fmt.Sprint(stake, err), fmt.Sprint(want, nil))
	}
	_, err := room.ParseStake(strings.Repeat("a", 21))
	equal(t, "21 characters", err, room.ErrStake)
}

func foggy(t *testing.T, players string) *session {
	return class(t, players).startWith(fograce.Kind, room.Stakes{}).wait(course.CountdownTime)
}

func (s *session) hint(name string) *session {
	s.t.Helper()
	return s.do(s.byPlayer(name, room.Hint))
}

var across = strings.Repeat("O", 15)

func TestAThinkerBeatsAQuickerGuesser(t *testing.T) {
	t.Parallel()
	s := foggy(t, "guesser helped slow thinker stuck idle").run("guesser", "XR"+across).hint("helped").run("helped", across)
	s.wait(2*minute).run("thinker", across).wait(minute).run("slow", across).run("stuck", "OOOOO").end()
	equal(t, "the result", scores(s.screen().Result()), "thinker crossed 1/5, slow crossed 2/4, helped crossed 3/3, guesser crossed 4/2, stuck unfinished 5/1, idle absent 0/0")
	equal(t, "the guesser's stops", fograce.RunOf(s.screen().Result().Scores[3]).Fallen, 1)
	equal(t, "the thinker's time", fograce.RunOf(s.screen().Result().Scores[0]).Time, 2*minute)
	equal(t, "the leader of the totals", s.screen().Standings()[0].Name, "thinker")
	equal(t, "in the charts of luck", s.luck().Crossings+len(s.chance().Held), 0)
}

func TestAFogRaceWaitsForThinkersAndTheHostAddsTime(t *testing.T) {
	t.Parallel()
	foggy(t, "a b").run("a", across).lasts(6*minute, room.Finished)
	foggy(t, "a").hostDoes(room.Event{Verb: room.AddTime}).lasts(8*minute, room.Finished)
	equal(t, "the phase once all seated are done", foggy(t, "a b c").run("a", across).run("b", "XQ").leave("c").Phase(), room.Finished)
	s := foggy(t, "a").wait(minute).hint("a")
	s.now += 10 * minute
	s.do(s.ClockRestart(s.now)).lasts(5*minute, room.Finished)
	s = foggy(t, "a")
	for range 15 {
		s.hostDoes(room.Event{Verb: room.AddTime})
	}
	s.refuses(s.byHost(room.Event{Verb: room.AddTime}), fograce.ErrNoMoreTime)
	s = class(t, "a").race()
	s.refuses(s.byHost(room.Event{Verb: room.AddTime}), domain.ErrNotNow).refuses(s.byPlayer("a", room.Hint), domain.ErrNotNow)
}

func TestAllWalkTheBridgeOfTheStartEvent(t *testing.T) {
	t.Parallel()
	s := foggy(t, "a").join("late").hostDoes(room.Event{Verb: room.LetIn, On: true})
	for _, name := range []string{"a", "late"} {
		equal(t, name+"'s bridge", s.bridge(name), puzzle.Practice(puzzle.Easy, 1).Puzzle().Bridge())
	}
	s.end().refuses(s.starting(fograce.Kind, 0), domain.ErrImpossible)
}

// blunder crosses the bridge, and falls once in each of its parts.
func (s *session) blunder(name string, parts []puzzle.Columns) *session {
	var columns puzzle.Columns
	for _, part := range parts {
		columns |= puzzle.Only(part.First())
	}
	for column := range columns.All {
		s.run(name, strings.Repeat("O", column-1)+"XR")
	}
	return s.run(name, across)
}

func TestAThinkerWhoHasNotFinishedBeatsAGuesserWhoFellInEveryPart(t *testing.T) {
	t.Parallel()
	s := foggy(t, "guesser thinker starter").blunder("guesser", puzzle.Practice(puzzle.Easy, 1).Puzzle().Parts())
	s.wait(5*minute).run("thinker", "OOOOOO").run("starter", "O").end()
	equal(t, "the result", scores(s.screen().Result()), "thinker unfinished 1/3, starter unfinished 2/2, guesser crossed 3/1")
	thinker := s.screen().Result().Scores[0]
	equal(t, "the thinker's solved", fograce.RunOf(thinker).Cells(thinker)["solved"], "1")
}

func TestOfEqualMarksACrossingComesFirst(t *testing.T) {
	t.Parallel()
	s := foggy(t, "stuck across").run("stuck", "OOOOOO").hint("stuck").wait(minute).run("across", "OOOOOO").hint("across").run("across", across[6:]).end()
	equal(t, "the result", scores(s.screen().Result()), "across crossed 1/2, stuck unfinished 2/1")
}

func TestTheReviewFollowsTheChainASignAtATime(t *testing.T) {
	t.Parallel()
	s := foggy(t, "a b c d").run("a", "OOOOOOX").run("b", "OOOOOOXRX").run("c", "X").run("d", across)
	equal(t, "a review in mid-race", s.fog().Review, nil)
	equal(t, "the stop that a is at", s.fog().Walkers[0].Cleared, 1)
	review := s.end().hostDoes(room.Event{Verb: room.Show, Board: room.Board{Topic: room.TopicReview}}).fog().Review
	equal(t, "the main span", review.Parts[1], fograce.PartReview{puzzle.Solved: 1, puzzle.Fallen: 2, puzzle.Open: 1})
	equal(t, "the hardest part, and falls", [3]int{review.Hardest(), review.Falls[6], review.FallsIn(puzzle.Between(1, 6))}, [3]int{1, 2, 1})
	var concluded puzzle.Chain
	for i, beat := range review.Beats() {
		if beat.Concludes() {
			concluded = append(concluded, beat.Step)
		}
		if beat.Step.IsKey() && beat.Signs > 0 {
			equal(t, "the signs a press earlier", review.Beats()[i-1].Signs, beat.Signs-1)
		}
	}
	equal(t, "the steps", fmt.Sprint(concluded), fmt.Sprint(puzzle.Practice(puzzle.Easy, 1).Puzzle().Chain()))
}
