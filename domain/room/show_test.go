package room_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/domain/room"
)

func TestTooFewAreChosenAndTheRestGoOn(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d e f").startWith(room.Survival, room.Options{Winners: 3}).pick("a b c d e", "f").wait(room.RevealTime).pick("b", "a c d e")
	equal(t, "chosen", names(s.ChosenSoFar()), "b")
	equal(t, "who goes on", names(s.Contenders()), "a, c, d, e")
	equal(t, "the places left", s.Contest().Places, 2)
	ended := *s
	equal(t, "if the host ends it", scorers(ended.end().Result().Chosen()), "b")
	s.wait(room.RevealTime).refuses(s.byPlayer("b", room.Move, domain.Up), domain.ErrNotNow).pick("a e", "c d").wait(room.RevealTime)
	equal(t, "the result", fates(s.Result()), "a chosen 3 pick, e chosen 3 pick, b chosen 2 pick, c out 3 pick, d out 3 pick, f out 1 pick")
}

func TestOneWhoMakesNoPickGetsNoPlaceForIt(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d").startWith(room.Survival, room.Options{Winners: 3}).pick("a", "b").wait(minute)
	equal(t, "the result", fates(s.Result()), "a chosen 1 pick, b chosen 1 pick, c out 2 no pick, d out 2 no pick")
}

func TestWinnersAreFewerThanThePlayers(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c")
	for _, winners := range []int{-1, 3, 300} {
		s.refuses(s.startingWith(room.Coffee, room.Options{Winners: winners}), room.ErrWinners)
	}
}

func TestEverySetOfWinnersIsAsLikelyAsAnother(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		kind room.Kind
		side func(*rand.Rand) domain.Side
	}{
		"survival": {room.Survival, func(r *rand.Rand) domain.Side { return domain.Side(r.IntN(2)) }},
		"coffee":   {room.Coffee, func(r *rand.Rand) domain.Side { return domain.Side(r.IntN(2)) }},
		"the lot":  {room.Survival, func(*rand.Rand) domain.Side { return domain.Up }},
	} {
		chance, sets := rand.New(rand.NewPCG(1, 2)), map[string]int{}
		for i := range 600 {
			s := class(t, "a b c d e")
			s.seed[0], s.seed[1] = byte(i), byte(i>>8)
			for s.startWith(c.kind, room.Options{Winners: 3}); s.Phase().InRound(); s.wait(room.RevealTime) {
				for _, player := range s.Contenders() {
					s.do(s.byPlayer(player.Name, room.Move, c.side(chance)))
				}
			}
			equal(t, "how many were chosen in "+name, len(s.Result().Chosen()), 3)
			sets[names(s.ChosenSoFar())]++
		}
		checkEven(t, sets, 10)
	}
}

func (s *session) revealing() room.Event {
	return room.Event{Verb: room.ClosePicks, By: id(s.host), Ticket: s.PlayTicket(room.Identity{})}
}

func TestAPacedColumnWaitsForTheHostAndThenShowsTheSides(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c d").startWith(room.Survival, room.Options{Paced: true})
	panel := s.panel()
	s.pick("a b c", "d").wait(2 * minute)
	equal(t, "the sides while picks are open", [2]int{s.Contest().Up, s.Contest().Down}, [2]int{})
	press, guests := s.revealing(), s.revealing()
	guests.By = id("a")
	s.refuses(guests, room.ErrNotHost).do(press).refuses(press, domain.ErrNotNow)
	sides := map[domain.Side]int{domain.Up: s.Contest().Up, domain.Down: s.Contest().Down}
	equal(t, "the sides", [2]int{sides[panel], sides[panel.Other()]}, [2]int{3, 1})
	equal(t, "what the tally gives away", fmt.Sprint(s.Phase() == room.Tally, len(s.Columns()), s.Contest().Left, s.Part(id("d")).Fell), "true 0 4 false")
	s.lasts(room.TallyTime, room.Reveal).lasts(room.RevealTime, room.Picking).refuses(press, room.ErrStale)
	unpaced := class(t, "a b").start(room.Coffee)
	unpaced.refuses(unpaced.revealing(), domain.ErrNotNow)
}

func TestTheClockSetsThePaceForAHostWhoHasVanished(t *testing.T) {
	t.Parallel()
	s := class(t, "a b c").startWith(room.Coffee, room.Options{Paced: true}).pick("a b c", "").lasts(3*minute, room.Tally).wait(6 * second)
	equal(t, "it waits", s.Contest().Waits, false)
	alone := *s
	equal(t, "the phase if they stay away", alone.wait(10*minute).Phase(), room.Finished)
	equal(t, "it waits once they are back", s.pick("a b", "").do(s.revealing()).Contest().Waits, true)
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
	return class(t, players).startWith(room.Fog, room.Options{}).wait(room.CountdownTime)
}

func (s *session) hint(name string) *session {
	s.t.Helper()
	return s.do(s.byPlayer(name, room.Hint))
}

var across = strings.Repeat("O", 12)

func TestAThinkerBeatsAQuickerGuesser(t *testing.T) {
	t.Parallel()
	s := foggy(t, "guesser helped slow thinker stuck idle").run("guesser", "XR"+across).hint("helped").run("helped", across)
	s.wait(2*minute).run("thinker", across).wait(minute).run("slow", across).run("stuck", "OOOOOO").end()
	equal(t, "the result", scores(s.Result()), "thinker crossed 1/5, slow crossed 2/4, helped crossed 3/3, guesser crossed 4/2, stuck unfinished 5/1, idle absent 0/0")
	equal(t, "the guesser's stops", s.Result().Scores[3].Stops, fog.Score{Fallen: 1})
	equal(t, "the thinker's time", s.Result().Scores[0].Time, 2*minute)
	equal(t, "the leader of the totals", s.Overall()[0].Name, "thinker")
	equal(t, "in the charts of luck", s.Luck().Crossings+len(s.Chance().Held), 0)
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
	s.refuses(s.byHost(room.Event{Verb: room.AddTime}), room.ErrNoMoreTime)
	race := class(t, "a").race()
	race.refuses(race.byHost(room.Event{Verb: room.AddTime}), domain.ErrNotNow).refuses(race.byPlayer("a", room.Hint), domain.ErrNotNow)
}

func TestAllWalkTheBridgeOfTheStartEvent(t *testing.T) {
	t.Parallel()
	s := foggy(t, "a").join("late")
	for _, name := range []string{"a", "late"} {
		game, _ := s.Game(id(name))
		equal(t, name+"'s bridge", game.Snapshot().Bridge, fog.Deal(fog.Easy, 1).Bridge())
	}
	s.end().refuses(s.starting(room.Fog, 0), domain.ErrImpossible)
}

func TestTheReviewOpensWhereMostFellAndAddsALineAtATime(t *testing.T) {
	t.Parallel()
	third := fog.Deal(fog.Easy, 1).Stops()[2]
	toThird := strings.Repeat("O", third.From-1)
	s := foggy(t, "a b c d").run("a", toThird+"X").run("b", toThird+"XRX").run("c", "X").run("d", across)
	_, early := s.Review()
	equal(t, "a review in mid-race", early, false)
	equal(t, "the stop that a is at", s.Walkers()[0].Cleared, 2)
	review, _ := s.end().hostDoes(room.Event{Verb: room.Show, Board: room.Board{Topic: room.TopicReview}}).Review()
	beats := review.Beats()
	equal(t, "the opening", fmt.Sprint(beats[0], review.Stops[0].Solved, review.Stops[0].Fallen), fmt.Sprint(room.Beat{Stop: 2, Column: third.From}, 1, 2))
	equal(t, "the falls on its first column and on the bridge's", [2]int{review.Falls[third.From-1], review.Falls[0]}, [2]int{2, 1})
	equal(t, "a press later", beats[1], room.Beat{Stop: 2, Column: third.From, Lines: 1})
	// Each column has two lines, and the subtraction a third.
	equal(t, "the next stop", beats[1+2*(third.To-third.From+1)+1], room.Beat{Column: 1})
	last := beats[len(beats)-1]
	equal(t, "the end", fmt.Sprint(last.Stop, last.Column, last.Concludes), "3 12 true")
}
