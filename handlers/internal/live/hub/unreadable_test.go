package hub

import (
	"strings"
	"testing"

	"bridge/domain/room"
	"bridge/domain/room/contest"
)

func TestAnEventThatThisVersionCannotReadStopsTheRoomAndNothingIsWritten(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "철수 b")
	start := room.Event{Verb: room.Start, By: id("teacher"), Ticket: v.look().HostTicket(), Round: room.Round{Kind: contest.Coffee}}
	watcher, log := v.watch(Viewer{Screen: true}), v.hub.followers.find(v.code).log
	unreadable, err := log.Append([]byte("\x09철수"))
	must(t, err)
	eventually(t, "the stream's end", func() bool { _, err := watcher.Next(); return err != nil })
	w.pass(room.Lifetime)
	for _, replica := range []visit{v, v.through(w.hub())} {
		failsWith(t, "looking", replica.lookError(), ErrUnreadable)
		failsWith(t, "joining", replica.try(joining("c")), ErrUnreadable)
		failsWith(t, "starting", replica.try(start), ErrUnreadable)
	}
	if text := w.log(); !strings.Contains(text, "cannot read") || strings.Contains(text, "철수") || strings.Contains(text, string(v.code)) {
		t.Errorf("logged %q; want a complaint with no name or code", text)
	}
	equal(t, "the last entry", v.head(), unreadable)
	checkpoint, err := log.Checkpoint()
	must(t, err)
	equal(t, "the checkpoint", checkpoint.Number, 0)
}

func TestAnUnreadableCheckpointIsPassedOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "a b")
	must(t, v.hub.followers.find(v.code).log.SaveCheckpoint([]byte("\x09")))
	equal(t, "the room on a new replica", describe(v.through(w.hub()).look()), describe(v.look()))
}

func TestAnEventThatCouldNotBeReadBackIsNeverStored(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	stored := v.head()
	equal(t, "an empty name is refused", v.try(room.Event{Verb: room.Join, By: id("b")}) != nil, true)
	equal(t, "the last entry", v.head(), stored)
}
