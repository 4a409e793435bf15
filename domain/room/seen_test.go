package room_test

import (
	"reflect"
	"strings"
	"testing"

	"bridge/domain/room"
	"bridge/domain/room/course"
	"bridge/domain/room/kinds"
	"bridge/domain/room/race"
)

func spelt(value any) string {
	var words strings.Builder
	spell(&words, reflect.ValueOf(value))
	return words.String()
}

// The two rooms differ in all their chance, so whatever is the same in both tells nothing of it.
func TestNoViewerSeesChanceBeforeItIsRevealed(t *testing.T) {
	t.Parallel()
	for _, kind := range kinds.All {
		var seen [2]string
		for i := range seen {
			s := friends(t, "a b c")
			start := s.byHost(room.Event{Verb: room.Start, Round: room.Round{Kind: kind, Length: 20}})
			s.do(start.Dealt(func() uint64 { return uint64(i) }))
			seen[i] = spelt([]room.Seen{s.screen(), s.seenBy("a"), s.seenBy("b"), s.seenBy("stranger")})
		}
		equal(t, "what is seen at the start of "+kind.Name, seen[0], seen[1])
		for _, secret := range []string{"room.Identity", "room.Seed", "fog.Puzzle"} {
			equal(t, secret+" in "+kind.Name, strings.Contains(seen[0], secret), false)
		}
	}
}

func TestARacerSeesOnlyThePanelsThatTheyHaveSteppedOn(t *testing.T) {
	t.Parallel()
	s := class(t, "a b")
	s.do(s.starting(race.Kind, 20)).wait(course.CountdownTime).run("a", "OOOOX")
	scout := *s
	equal(t, "the panels", s.game("a").Snapshot().Bridge.Panels(), scout.run("a", "R").bridge("a").Panels()&0b11111)
	equal(t, "a game on the big screen", s.field().Game, nil)
}

func TestOnlyTheHostSeesWhoIsAwayOrRemoved(t *testing.T) {
	t.Parallel()
	s := class(t, "a b rudest").away("a").remove("rudest")
	equal(t, "by the host", names(s.seenBy("teacher").Away)+" "+names(s.seenBy("teacher").Removed), "a r○○")
	equal(t, "by a guest", len(s.seenBy("b").Away)+len(s.seenBy("b").Removed)+len(s.screen().Away), 0)
}
