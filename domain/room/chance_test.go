package room_test

import (
	"fmt"
	"testing"

	"bridge/domain/room"
)

// A stored round replays from its seed, and copies of two versions must agree during an upgrade.
func TestASeedKeepsItsMeaning(t *testing.T) {
	s := presented(t, "a b c d e f")
	game, _ := s.do(s.starting(room.Race, 20)).Game(id("b"))
	equal(t, "b's bridge", game.Snapshot().Bridge.Panels(), 282544)
	s.end().start(room.Coffee).wait(minute)
	column := func(c room.Column) string { return fmt.Sprint(c.Holding, ": ", names(c.Fell)) }
	equal(t, "the panels, and who fell", listed(s.Columns(), column), "U: a, b, d, f, U: a, b, f, U: a, b, U: a")
}
