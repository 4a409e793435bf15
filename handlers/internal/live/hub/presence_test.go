package hub

import (
	"fmt"
	"testing"

	"bridge/domain/room"
	"bridge/domain/room/race"
)

func (v visit) as(name string) *State {
	v.t.Helper()
	state, err := v.hub.Visit(v.t.Context(), v.code, id(name))
	must(v.t, err)
	return state
}

func (v visit) head() uint64 {
	v.t.Helper()
	last, err := v.hub.conn.log(v.code)
	must(v.t, err)
	entry, err := last.Last()
	must(v.t, err)
	return entry.Number
}

func TestWhoIsAwayIsKnownAcrossReplicasAndStoredOnlyAsItChanges(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	hosts := w.open(w.hub(), "closed polls streams")
	guests := hosts.through(w.hub())
	guests.watch(Viewer{ID: id("streams")})
	away := func() (names []string) {
		for _, player := range hosts.as("teacher").seenBy("teacher").Away {
			names = append(names, player.Name)
		}
		return names
	}
	pass := func(span room.Millis) {
		w.pass(span)
		guests.as("polls")
		guests.hub.followers.find(guests.code).signalSightings()
		heard := hosts.hub.followers.find(hosts.code).attendance
		eventually(t, "the signal", func() bool {
			return !heard.unseenSince(hosts.hub.Now()-1, 2) && !heard.unseenSince(hosts.hub.Now()-1, 3)
		})
	}
	stored := hosts.head()
	pass(room.AwayAfter / 2)
	pass(room.AwayAfter/2 - 1)
	equal(t, "away a moment early", len(away()), 0)
	equal(t, "the log while all are there", hosts.head(), stored)
	pass(1)
	equal(t, "away", fmt.Sprint(away()), "[closed]")
	stored = hosts.head()
	for range 6 {
		pass(room.AwayAfter / 2)
		equal(t, "away later", fmt.Sprint(away()), "[closed]")
	}
	equal(t, "the log while nothing changes", hosts.head(), stored)
	guests.as("closed")
	equal(t, "away after a return to the other replica", len(away()), 0)
}

func TestAStreamIsToldWhoHasGoneAway(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "a")
	screen := v.watch(Viewer{ID: id("teacher"), Screen: true})
	w.pass(room.AwayAfter)
	await(t, screen, func(state *State) bool { return state.IsAway(1) })
}

func TestWhoComesBackInARoundIsNotAwayAtItsEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "back closed")
	w.pass(room.AwayAfter)
	equal(t, "away before", len(v.as("teacher").seenBy("teacher").Away), 2)
	v.host(room.Start, race.Kind)
	v.as("back")
	v.host(room.End, race.Kind)
	equal(t, "away after", fmt.Sprint(v.as("teacher").seenBy("teacher").Away), "[{2 closed 0}]")
}
