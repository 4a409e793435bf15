package room_test

import (
	"fmt"
	"testing"

	"bridge/domain/room/contest"
	"bridge/domain/room/course"
	"bridge/domain/room/race"
)

// A stored round replays from its seed.
func TestASeedKeepsItsMeaning(t *testing.T) {
	s := class(t, "a b c d e f")
	s.do(s.starting(race.Kind, 20)).wait(course.CountdownTime)
	equal(t, "b's bridge", s.bridge("b").Panels(), 282544)
	s.end().start(contest.Coffee).wait(minute)
	column := func(c contest.Column) string { return fmt.Sprint(c.Holding, ": ", names(c.Fell)) }
	equal(t, "the panels, and who fell", listed(s.contest().Columns, column), "U: a, b, d, f, U: a, b, f, U: a, b, U: a")
}
