package playtest

import (
	"net"
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of the first of names that is installed, or gives up on the test.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

// Missing skips a test for want of a tool. With BRIDGE_TEST_NO_SKIP set, as in CI, it fails instead.
func Missing(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("BRIDGE_TEST_NO_SKIP") != "" {
		t.Fatalf("%s is not installed", tool)
	}
	t.Skipf("skipped: %s is not installed", tool)
}

// FreeAddr returns a loopback address on which nothing listens.
func FreeAddr(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || listener.Close() != nil {
		t.Fatalf("no free port: %v", err)
	}
	return listener.Addr().String()
}
