package room_test

import (
	"fmt"
	"testing"

	"bridge/domain/room"
	"bridge/domain/room/contest"
)

func TestASeatThatNeverPlayedIsFreeAgain(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]*session{
		"a lobby": class(t, "a b").race().end(), "a race": racing(t, "a b"), "a coffee": class(t, "a b").start(contest.Coffee),
	} {
		s.leave("a")
		for i := range 1000 {
			s.join(fmt.Sprint("p", i)).leave(fmt.Sprint("p", i))
		}
		equal(t, "a newcomer's seat is low in "+name, s.join("new").seat("new") <= 33, true)
		equal(t, "the seat of one who had played in "+name, s.join("a").seat("a"), 1)
		equal(t, "a passer-by is a stranger in "+name, s.seat("p500"), 0)
	}
}

func TestOneWhoLeftARaceWithoutAMoveHasNoRow(t *testing.T) {
	t.Parallel()
	s := racing(t, "a").leave("a").join("passer mover stayer").run("mover", "O").leave("passer").leave("mover").end()
	equal(t, "the result", scorers(s.screen().Result().Scores), "mover, a, stayer")
}

func TestNewNamesNeitherGrowARoomNorCloseIt(t *testing.T) {
	t.Parallel()
	s := class(t, "first").race().run("first", "OOO").leave("first")
	for i := range 2100 {
		s.joinAs("first", fmt.Sprint(i)).leave("first")
	}
	equal(t, "few names are kept", len(s.join("new").Checkpoint().Aliases) <= 12, true)
	equal(t, "a name that was played under is still struck", s.remove("first").CheckName("first"), room.ErrNameStruck)
}
