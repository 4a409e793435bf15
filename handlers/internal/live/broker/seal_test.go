package broker

import (
	"errors"
	"strings"
	"testing"
	"time"
)

// eachServer gives a test an embedded and a remote server, and the folder of that server's files.
func eachServer(t *testing.T, test func(t *testing.T, config Config, dir string)) {
	t.Parallel()
	embedded, s := configIn(t.TempDir()), remote(t, -1)
	t.Run("embedded", func(t *testing.T) { t.Parallel(); test(t, embedded, embedded.Dir) })
	t.Run("remote", func(t *testing.T) { t.Parallel(); test(t, configFor(s, "hunter2"), s.StoreDir()) })
}

func secretOf(t *testing.T, log Log) string {
	stored, err := log.broker.last(secretSubject + log.key)
	must(t, err)
	equal(t, "the size of the secret", len(stored.Data), secretSize)
	return string(stored.Data)
}

func TestErasingALogTakesItsSecretOffTheDiskAtOnce(t *testing.T) {
	eachServer(t, func(t *testing.T, config Config, dir string) {
		b := open(t, config)
		log, other := begin(t, b.Log("a"), "철수"), begin(t, b.Log("b"), "지민")
		write(t, log, "영희")
		must(t, log.SaveCheckpoint([]byte("철수 영희")))
		secret := secretOf(t, log)
		equal(t, "the secret is on disk at first", onDisk(dir, secret), true)

		must(t, errors.Join(log.Erase(), log.Erase()))
		equal(t, "the secret or a name is on disk", onDisk(dir, secret) || onDisk(dir, "철수") || onDisk(dir, "영희"), false)
		checkpoint, err := log.Checkpoint()
		must(t, err)
		equal(t, "what the secret still opens", readAll(t, log)+string(checkpoint.Data), "")
		equal(t, "its key is still taken", errors.Is(b.Log("a").Begin(nil), ErrExists), true)
		equal(t, "the other log", readAll(t, other), "지민")
	})
}

func TestALogInTheClearLeavesTheDiskSoonAfterItIsErased(t *testing.T) {
	t.Parallel()
	config := configIn(t.TempDir())
	b := open(t, config)
	write(t, b.Log("a"), "철수")
	write(t, b.Log("b"), "지민")
	must(t, b.Log("a").Erase())
	b.keepFilesShort()
	eventually(t, "the name to leave the disk", func() bool { return !onDisk(config.Dir, "철수") })
	equal(t, "the other log", readAll(t, b.Log("b")), "지민")
}

// A purge stands in for the day's wait: JetStream expires entries in the same way.
func TestAnExpiredLogLeavesTheDiskThoughALaterOneStays(t *testing.T) {
	eachServer(t, func(t *testing.T, config Config, dir string) {
		var laptop sleeper
		config.Now = laptop.now
		first := open(t, config)
		secret := secretOf(t, begin(t, first.Log("old"), "철수"))
		must(t, first.Close())
		laptop.slept.Store(int64(config.Retention / 24))
		b := open(t, config)
		later := begin(t, b.Log("new"), "영희")
		must(t, errors.Join(b.purge(logSubject+"old"), b.purge(secretSubject+"old")))
		equal(t, "the old secret is on disk", onDisk(dir, secret), false)
		equal(t, "the later log", readAll(t, later), "영희")
	})
}

func TestNothingJoinsAnOldFileThatCannotBeFinished(t *testing.T) {
	t.Parallel()
	var laptop sleeper
	config := configIn(t.TempDir())
	config.Now, config.MaxBytes = laptop.now, 1<<20
	b := open(t, config)
	write(t, b.Log("a"), strings.Repeat("x", 950_000))
	laptop.slept.Store(int64(10 * time.Minute))
	_, err := b.Log("b").Append([]byte("late"))
	equal(t, "it is refused for want of space", errors.Is(err, ErrFull), true)
	must(t, b.Log("a").Erase())
	write(t, b.Log("b"), "late")
}

func TestCheckpointsStayWithinTheLimitOnDisk(t *testing.T) {
	t.Parallel()
	config := configIn(t.TempDir())
	config.MaxBytes = 4 << 20
	b := open(t, config)
	log := begin(t, b.Log("a"), "first")
	for range 20 {
		_ = log.SaveCheckpoint(make([]byte, 500_000)) // The last are refused.
	}
	used, limit, err := b.Used()
	must(t, err)
	if size := b.FileBytes(); size > limit || size < used || size > used+10_000 {
		t.Errorf("the files take %d bytes, and %d of %d are counted", size, used, limit)
	}
}

func TestACheckpointOverThePayloadLimitLeavesTheOneBefore(t *testing.T) {
	t.Parallel()
	log := begin(t, open(t, configIn(t.TempDir())).Log("a"), "first")
	must(t, log.SaveCheckpoint([]byte("small")))
	equal(t, "it is refused", log.SaveCheckpoint(make([]byte, 3<<20)) != nil, true)
	write(t, log, "second")
	checkpoint, err := log.Checkpoint()
	must(t, err)
	equal(t, "the checkpoint and the log", string(checkpoint.Data)+" "+readAll(t, log), "small first second")
}
