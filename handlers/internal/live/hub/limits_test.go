package hub

import (
	"fmt"
	"testing"

	"bridge/domain/room"
	"bridge/domain/room/race"
)

func TestTooManyRooms(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.limits.Rooms = 2
	h := w.hub()
	w.open(h, "a")
	second := w.open(h, "a")
	_, err := h.Open(t.Context(), Opener{ID: id("a")}, true)
	failsWith(t, "a third room", err, ErrTooManyRooms)
	second.do(room.Event{Verb: room.Leave, By: id("teacher")})
	eventually(t, "room for another", func() bool { _, err := h.Open(t.Context(), Opener{ID: id("a")}, true); return err == nil })
}

func TestANearlyFullStoreRefusesNewRoomsFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDir, w.settings.RoomsDisk = t.TempDir(), 10_000
	v := w.open(w.hub(), "")
	joined := 0
	for ; v.hub.checkSpace() == nil; joined++ {
		v.do(joining(fmt.Sprint("p", joined)))
	}
	_, err := v.hub.Open(t.Context(), Opener{ID: id("a")}, true)
	failsWith(t, "a new room", err, ErrDiskFull)
	v.do(joining("one more"))
	for joined++; v.try(joining(fmt.Sprint("p", joined))) == nil; {
		joined++
	}
	failsWith(t, "a join once it is full", v.try(joining("last")), ErrDiskFull)
	equal(t, "the players", v.look().Headcount(), joined)
}

func TestASeatThatPostsTooFastHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.limits.PostsPerSecond, w.limits.PostBurst = 2, 3
	v := w.open(w.hub(), "a b c d e")
	for _, sent := range []room.Event{joining("a"), {Verb: room.Leave, By: id("stranger")}} {
		for range 3 {
			v.do(sent)
		}
		failsWith(t, "a fourth post", v.try(sent), ErrTooFast)
	}
	failsWith(t, "another stranger's post", v.try(room.Event{Verb: room.Leave, By: id("other")}), ErrTooFast)
	v.do(joining("b"))
	v.do(joining("newcomer"))
	v.host(room.Start, race.Kind)
	w.pass(500)
	v.do(joining("a"))
	failsWith(t, "a second post in half a second", v.try(joining("a")), ErrTooFast)
}

func TestStreamsAreLimitedForABrowserAndForOnlookers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.limits.BrowserStreams, w.limits.RoomStreams = 2, 5
	v := w.open(w.hub(), "a b")
	refusal := func(viewer Viewer) error { _, err := v.hub.Watch(t.Context(), v.code, viewer); return err }
	first := v.watch(Viewer{ID: id("a")})
	v.watch(Viewer{ID: id("a"), Screen: true})
	failsWith(t, "a browser's third", refusal(Viewer{ID: id("a")}), ErrTooManyStreams)
	first.Close()
	first.Close()
	v.watch(Viewer{ID: id("a")})
	for range 3 {
		v.watch(Viewer{Screen: true})
	}
	failsWith(t, "the room's sixth", refusal(Viewer{}), ErrRoomStreams)
	v.watch(Viewer{ID: id("b")})
	v.watch(Viewer{ID: id("teacher")})
}
