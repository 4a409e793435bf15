package broker

import (
	"sync/atomic"
	"testing"
	"time"
)

// sleeper is a wall clock that runs on while the timers stand still.
type sleeper struct{ slept atomic.Int64 }

func (s *sleeper) now() time.Time {
	return time.Now().Add(time.Duration(s.slept.Load()))
}

func TestEntriesExpireByTheWallClock(t *testing.T) {
	t.Parallel()
	var laptop sleeper
	config := configIn(t.TempDir())
	config.Now = laptop.now
	b := open(t, config)
	write(t, b.Log("old"), "철수")
	cutoff := time.Now()
	time.Sleep(time.Second)
	laptop.slept.Store(int64(config.Retention / 2))
	write(t, b.Log("new"), "영희")

	laptop.slept.Store(int64(config.Retention - time.Since(cutoff)))
	b.expire()
	equal(t, "the old name is on disk", onDisk(config.Dir, "철수"), false)
	equal(t, "the log written on waking", readAll(t, b.Log("new")), "영희")

	laptop.slept.Add(int64(config.Retention))
	b.expire()
	eventually(t, "the newer name to leave the disk a day later", func() bool { return !onDisk(config.Dir, "영희") })
}

func TestAStreamKeepsItsSizeUnlessTold(t *testing.T) {
	t.Parallel()
	config := configIn(t.TempDir())
	for _, start := range []struct{ asked, want int64 }{{0, DefaultMaxBytes}, {16 << 30, 16 << 30}, {0, 16 << 30}, {1 << 20, 1 << 20}} {
		config.MaxBytes = start.asked
		b := open(t, config)
		_, limit, err := b.Used()
		must(t, err)
		equal(t, "the limit", limit, start.want)
		must(t, b.Close())
	}
}
