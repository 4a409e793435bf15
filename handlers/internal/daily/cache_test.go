package daily

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestAValueIsWorkedOutOnceAndFewAreKept(t *testing.T) {
	var (
		squares onceCache[int, int]
		worked  atomic.Int64
		asking  sync.WaitGroup
	)
	square := func(n int) int { return squares.get(n, func() int { worked.Add(1); return n * n }) }
	for range 20 {
		asking.Go(func() { square(3) })
	}
	asking.Wait()
	if got := square(3); got != 9 || worked.Load() != 1 {
		t.Errorf("got %d after working it out %d times, want 9 after 1", got, worked.Load())
	}
	for n := range 1000 {
		if got := square(n); got != n*n || len(squares.values) > mostCached {
			t.Fatalf("%d gives %d, with %d values kept", n, got, len(squares.values))
		}
	}
}
