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
	lock *flock.Flock // Nil when nothing is kept there.
}

// scratchPlaces end with the one that a container with a read-only root can still write.
var scratchPlaces = []string{"", "/dev/shm"}

// scratchFolder is for a server in memory, which stores nothing and still will not start without a folder to write.
func scratchFolder() (*folder, error) {
	for _, place := range scratchPlaces {
		if path, err := os.MkdirTemp(place, "bridge-rooms-"); err == nil {
			return &folder{path: path}, nil
		}
	}
	return nil, errors.New("even rooms in memory need a folder that can be written: set -data-dir, -rooms-dir or TMPDIR to one")
}

// claimFolder leaves the mode of a folder that was there already. What it makes inside is private all the same.
func claimFolder(path string) (*folder, error) {
	if err := os.MkdirAll(filepath.Join(path, "jetstream"), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(path, "lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, cmp.Or(err, fmt.Errorf("another program is using %s", path))
	}
	return &folder{path: path, lock: lock}, nil
}

func (f *folder) release() error {
	if f.lock == nil {
		return os.RemoveAll(f.path)
	}
	return f.lock.Unlock()
}

// HasFiles reports whether an embedded server has left files to take up again, or to delete.
func (c Config) HasFiles() bool {
	_, err := os.Stat(filepath.Join(c.Dir, "jetstream"))
	return len(c.URLs) == 0 && c.Dir != "" && err == nil
}
