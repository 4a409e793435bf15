package settings

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// dropRoot makes file permissions bind this goroutine. Its thread ends with it.
func dropRoot() {
	const nobody = 65534
	runtime.LockOSThread()
	if os.Geteuid() == 0 {
		_ = syscall.Setfsuid(nobody) // It never reports a failure.
	}
}

func TestAFolderThatCannotBeSearchedStopsTheStart(t *testing.T) {
	folder := t.TempDir()
	file := secretFile(filepath.Join(folder, "secret"))
	_, err := file.load(quiet)
	if err := errors.Join(err, os.Chmod(folder, 0o600)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(folder, 0o700) })
	done := make(chan struct{})
	go func() {
		defer close(done)
		dropRoot()
		if secrets, err := file.load(quiet); !errors.Is(err, fs.ErrPermission) {
			t.Errorf("got %d secrets and error %v; want a permission error", len(secrets), err)
		}
	}()
	<-done
}
