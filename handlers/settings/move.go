package settings

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// WithRoomsMoved brings the rooms from their former folder. Until that can be done, they are served from there.
func (s Settings) WithRoomsMoved(log *slog.Logger) Settings {
	if s.FormerRoomsDir == s.RoomsDir || !exists(s.FormerRoomsDir) {
		return s
	}
	if err := moveRooms(s.FormerRoomsDir, s.RoomsDir); err != nil && exists(s.FormerRoomsDir) && !exists(s.RoomsDir) {
		log.Warn("the rooms stay in the cache folder until the next start", "folder", s.FormerRoomsDir, "error", err)
		s.RoomsDir = s.FormerRoomsDir
	}
	return s
}

// moveRooms cannot merge two folders of rooms. The former then goes once all in it has expired.
func moveRooms(from, to string) error {
	switch {
	case inUse(filepath.Join(from, "lock")) || inUse(filepath.Join(from, "classroom.lock")):
		return errors.New("another program is using them")
	case !exists(to):
		return moveFolder(from, to)
	case time.Since(lastWritten(from)) > 24*time.Hour:
		return os.RemoveAll(from)
	}
	return nil
}

func inUse(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }()
	free, err := lock.TryLock()
	return !free && err == nil
}

func moveFolder(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil || os.Rename(from, to) == nil {
		return err
	}
	return moveAcrossDisks(from, to)
}

// moveAcrossDisks copies into a private draft, so that a start that is cut short leaves no half of the rooms.
func moveAcrossDisks(from, to string) error {
	draft := to + ".moving"
	if err := errors.Join(os.RemoveAll(draft), os.Mkdir(draft, 0o700), os.CopyFS(draft, os.DirFS(from))); err != nil {
		return errors.Join(err, os.RemoveAll(draft))
	}
	if err := os.Rename(draft, to); err != nil {
		return err
	}
	return os.RemoveAll(from)
}

func lastWritten(folder string) (latest time.Time) {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
		if info, err := os.Stat(filepath.Join(folder, path)); err == nil && info.ModTime().After(latest) {
			latest = info.ModTime()
		}
		return nil
	})
	return latest
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
