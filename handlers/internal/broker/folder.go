package broker

import (
	"cmp"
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

// noFolder is for a server in memory, which still wants a path.
func noFolder() *folder {
	path, _ := os.MkdirTemp("", "bridge-rooms-")
	return &folder{path: path}
}

func claimFolder(path string) (*folder, error) {
	if err := cmp.Or(os.MkdirAll(path, 0o700), os.Chmod(path, 0o700)); err != nil {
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
