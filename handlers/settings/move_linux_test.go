package settings

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// homeWithCachedRooms returns the default settings, the cache's folder of rooms and the state's.
func homeWithCachedRooms(t *testing.T) (_ Settings, cache, state string) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CACHE_HOME", "")
	t.Setenv("XDG_STATE_HOME", "")
	writeFile(t, home+"/.cache/bridge/rooms/jetstream/1.blk", "rooms")
	s, _ := parse("")
	return s, home + "/.cache/bridge/rooms", home + "/.local/state/bridge/rooms"
}

func expectRoomsIn(t *testing.T, s Settings, folder string) {
	t.Helper()
	if got, err := os.ReadFile(s.RoomsDir + "/jetstream/1.blk"); s.RoomsDir != folder || string(got) != "rooms" {
		t.Errorf("%s holds %q, %v; want the rooms in %s", s.RoomsDir, got, err, folder)
	}
}

func TestRoomsLeaveTheCacheOnceNoProgramUsesThem(t *testing.T) {
	s, cache, state := homeWithCachedRooms(t)
	for _, name := range []string{"lock", "classroom.lock"} {
		other := flock.New(filepath.Join(cache, name))
		if err := other.Lock(); err != nil {
			t.Fatal(err)
		}
		expectRoomsIn(t, s.WithRoomsMoved(quiet), cache)
		_ = other.Close()
	}
	for range 2 {
		expectRoomsIn(t, s.WithRoomsMoved(quiet), state)
	}
	if exists(cache) {
		t.Error("the cache still has its folder")
	}
}

func TestRoomsAreCopiedToAnotherDiskAndStayPrivate(t *testing.T) {
	s, cache, state := homeWithCachedRooms(t)
	writeFile(t, state+".moving/jetstream/1.blk", "ro")
	err := moveAcrossDisks(cache, state)
	expectRoomsIn(t, s, state)
	if info, _ := os.Stat(state); err != nil || exists(cache) || exists(state+".moving") || info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, and %v", err, info)
	}
}

func TestAFolderThatTheHostChoseTakesNothingFromTheCache(t *testing.T) {
	_, cache, _ := homeWithCachedRooms(t)
	for _, flag := range []string{"-data-dir ", "-rooms-dir "} {
		s, _ := parse(flag + filepath.Join(t.TempDir(), "chosen"))
		if s = s.WithRoomsMoved(quiet); exists(s.RoomsDir) || !exists(cache) {
			t.Errorf("%s moved the rooms", flag)
		}
	}
}

func TestASecondFolderOfRoomsGoesWhenItHasExpired(t *testing.T) {
	s, cache, state := homeWithCachedRooms(t)
	writeFile(t, state+"/jetstream/1.blk", "rooms")
	for _, age := range []time.Duration{time.Hour, 25 * time.Hour} {
		for _, path := range []string{"", "/jetstream", "/jetstream/1.blk"} {
			_ = os.Chtimes(cache+path, time.Time{}, time.Now().Add(-age))
		}
		if expectRoomsIn(t, s.WithRoomsMoved(quiet), state); exists(cache) != (age == time.Hour) {
			t.Errorf("at %v old, it is there: %v", age, exists(cache))
		}
	}
}
