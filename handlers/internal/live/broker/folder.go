package broker

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// folder is where an embedded server keeps its files. The server takes no lock of its own.
type folder struct {
	path string
	lock *flock.Flock
}

// claimFolder leaves the mode of a folder that was there already. What it makes inside is private all the same.
func claimFolder(path string) (*folder, error) {
	if path == "" {
		return nil, errors.New("rooms have no folder")
	}
	if err := os.MkdirAll(filepath.Join(path, "jetstream"), 0o700); err != nil {
		return nil, err
	}
	f := &folder{path: path, lock: flock.New(filepath.Join(path, "lock"))}
	return f, f.takeLock()
}

func (f *folder) takeLock() error {
	if locked, err := f.lock.TryLock(); !locked {
		return cmp.Or(err, fmt.Errorf("another program is using %s", f.path))
	}
	return nil
}

// FileBytes returns the size of an embedded server's files, which may still hold deleted entries. It is 0 for a remote one.
func (b *Broker) FileBytes() (size int64) {
	if b.embedded != nil {
		_ = filepath.Walk(filepath.Join(b.config.Dir, "jetstream"), func(_ string, file os.FileInfo, gone error) error {
			size += sizeOf(file, gone)
			return nil
		})
	}
	return size
}

func sizeOf(file os.FileInfo, gone error) int64 {
	if gone != nil || file.IsDir() {
		return 0
	}
	return file.Size()
}

// HasFiles reports whether an embedded server has left files to take up again, or to delete.
func (c Config) HasFiles() bool {
	_, err := os.Stat(filepath.Join(c.Dir, "jetstream"))
	return c.Dir != "" && err == nil
}

// Sweep deletes what has expired in a folder that no server is using, and reports whether that was all.
func (c Config) Sweep() (empty bool) {
	b, err := Open(c)
	if err != nil {
		return false
	}
	used, _, err := b.Used()
	return errors.Join(err, b.Close()) == nil && used == 0
}
