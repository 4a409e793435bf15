//go:build e2e

package browser

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestAFirstVisitTakesFiveRequestsAndALaterOneTakesOne(t *testing.T) {
	b, n := open(t, "U")
	for _, most := range []int64{5, 1} {
		n.requests.Store(0)
		b.visitUntil("/", proto.PageLifecycleEventNameNetworkIdle)
		// A headless browser would not ask for the manifest by itself.
		_, err := proto.PageGetAppManifest{}.Call(b)
		b.must(err)
		if got := n.requests.Load(); got == 0 || got > most {
			t.Errorf("%d requests, want at most %d", got, most)
		}
		b = openTab(t, b.profile, b.site)
	}
}
