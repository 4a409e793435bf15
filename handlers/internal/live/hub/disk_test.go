package hub

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/domain/room/race"
	"bridge/handlers/internal/store/format"
)

var closing = room.Event{Verb: room.Leave, By: id("teacher")}

func (v visit) fillStore() {
	for filler, err := v.hub.conn.log("FILL"); err == nil; {
		_, err = filler.Append(nil)
	}
}

// expectErased asks with the log of the room's follower, which has the secret.
func (v visit) expectErased(f *follower) {
	v.t.Helper()
	entries, err := f.log.After(0)
	must(v.t, err)
	equal(v.t, "the entries left, and their bytes", fmt.Sprint(len(entries), len(entries[0].Data)), "1 0")
	checkpoint, err := f.log.Checkpoint()
	must(v.t, err)
	equal(v.t, "the checkpoint", checkpoint.Number, 0)
	failsWith(v.t, "the room", v.lookError(), ErrNotFound)
}

func TestRoomsWaitForALockedFolderAndThenGoOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	second := v.through(w.hub())
	failsWith(t, "the room", second.lookError(), ErrUnavailable)
	equal(t, "the log names the setting", strings.Contains(w.log(), "-rooms-dir"), true)
	must(t, v.hub.Close())
	equal(t, "the roster", second.roster(), "a")
}

func TestClosingErasesTheRoomForEveryReplica(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useNATS()
	v := w.open(w.hub(), "a b")
	v.host(room.Start, race.Kind)
	deaf, f := v.through(w.hub()), v.follower()
	deaf.look()
	deaf.follower().unfollow()
	v.do(closing)
	v.expectErased(f)
	failsWith(t, "the room on a replica that missed its end", deaf.lookError(), ErrNotFound)
	equal(t, "the program's log", w.log(), "")
}

func TestARoomThatRunsOutOfTimeIsErased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	f := v.follower()
	w.pass(v.look().ClosesAt() - v.look().Now())
	failsWith(t, "the room", v.lookError(), ErrNotFound)
	v.expectErased(f)
}

func TestAClosingThatWasCutShortIsFinishedByTheNextToAsk(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a")
	f := v.follower()
	_, err := f.log.Append(format.RoomEvent.Encode(format.TaggedEvent{Event: closing}))
	must(t, err)
	eventually(t, "the follower to stop", f.stopped)
	failsWith(t, "the room", v.lookError(), ErrNotFound)
	v.expectErased(f)
}

func TestAFullStoreLetsARoundBeReadAndItsRoomBeClosed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings.RoomsDisk = 10_000
	v := w.open(w.hub(), "a b")
	pick, f := press(v.host(room.Start, contest.Survival), "a"), v.follower()
	v.fillStore()
	failsWith(t, "a pick", v.try(pick), ErrDiskFull)
	w.pass(contest.PickTime + 1)
	equal(t, "the phase", v.look().Phase(), room.Picking)
	v.watch(Viewer{Screen: true})
	v.do(closing)
	v.expectErased(f)
}

func TestCheckpointsTakeLessThanHalfOfWhatTheLogDoes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "a b c d e f g h i j k l m n o p q r s t")
	for range 40 {
		w.pass(1000)
		v.host(room.Start, contest.Survival)
		v.host(room.End, nil)
	}
	entries, err := v.follower().log.After(0)
	must(t, err)
	logBytes := 0
	for _, entry := range entries {
		logBytes += len(entry.Data) + 84 // JetStream's own, and the seal.
	}
	storage, err := v.hub.Storage()
	must(t, err)
	if storage.Used > 1.5*float64(logBytes)+2000 {
		t.Errorf("the store takes %v bytes for a log of %d", storage.Used, logBytes)
	}
	want := describe(v.look())
	equal(t, "the room after a restart", describe(w.restart(v, 0).look()), want)
}

func TestStorageIsWhatTheFilesTake(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	h := w.hub()
	filler, err := h.conn.log("FILL")
	must(t, err)
	_, err = filler.Append(make([]byte, 100_000))
	must(t, errors.Join(err, filler.Erase()))
	files, _ := filepath.Glob(filepath.Join(w.settings.RoomsDir, "jetstream", "*", "streams", "*", "msgs", "*.blk"))
	file, err := os.Stat(files[0])
	must(t, err)
	storage, err := h.Storage()
	must(t, err)
	if storage.Used < float64(file.Size()) || file.Size() < 100_000 {
		t.Errorf("%v bytes are reported, and one file has %d", storage.Used, file.Size())
	}
}

func TestOldRoomsLeaveAFolderThatIsNoLongerUsed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	v := w.open(w.hub(), "철수")
	must(t, v.hub.Close())
	stored := func() bool {
		content, _ := os.ReadFile(filepath.Join(w.settings.RoomsDir, "jetstream/$G/streams/BRIDGE_ROOMS/msgs/1.blk")) // It may be gone.
		return strings.Contains(string(content), "secret."+string(v.code))
	}
	w.settings.Rooms = "off"
	equal(t, "the sweeping is done while the room is new", w.hub().conn.sweepUnusedFolder(), false)
	equal(t, "the room is stored", stored(), true)
	w.limits.Retention = 200 * time.Millisecond
	eventually(t, "the sweeping to be done", w.hub().conn.sweepUnusedFolder)
	equal(t, "the room is stored once it has expired", stored(), false)
}
