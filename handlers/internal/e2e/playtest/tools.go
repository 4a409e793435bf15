package playtest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"sync/atomic"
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

// Systems lend ports from 32768 up to any connection, which could take one before its test listens on it.
const firstPort, portCount = 10000, 22000

var (
	portOffset = rand.Int64N(portCount) // Packages are tested side by side.
	portsTried atomic.Int64
)

// FreeAddr returns a loopback address on which nothing listens, and another at each call.
func FreeAddr(t testing.TB) string {
	t.Helper()
	for range portCount {
		addr := fmt.Sprint("127.0.0.1:", firstPort+(portOffset+portsTried.Add(1))%portCount)
		if listener, err := net.Listen("tcp", addr); err == nil && listener.Close() == nil {
			return addr
		}
	}
	t.Fatal("no free port")
	return ""
}
