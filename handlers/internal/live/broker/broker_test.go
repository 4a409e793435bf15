package broker

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

func configIn(dir string) Config {
	return Config{Dir: dir, MaxBytes: 1 << 30, Retention: time.Hour, Log: slog.New(slog.DiscardHandler)}
}

func open(t *testing.T, config Config) *Broker {
	t.Helper()
	b, err := Open(config)
	must(t, err)
	t.Cleanup(func() { must(t, b.Close()) })
	return b
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func write(t *testing.T, log Log, words string) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		_, err := log.Append([]byte(word))
		must(t, err)
	}
}

func begin(t *testing.T, log Log, word string) Log {
	t.Helper()
	must(t, log.Begin([]byte(word)))
	log, err := log.Unsealed()
	must(t, err)
	return log
}

func readAll(t *testing.T, log Log) string {
	t.Helper()
	head, err := log.Head()
	must(t, err)
	var words []string
	for number := uint64(0); number < head; {
		entries, err := log.After(number)
		must(t, err)
		for _, entry := range entries {
			if entry.Previous != number {
				t.Fatalf("entry %d follows %d, want %d", entry.Number, entry.Previous, number)
			}
			number, words = entry.Number, append(words, string(entry.Data))
		}
	}
	return strings.Join(words, " ")
}

// remote is a real server on a loopback port, which is -1 for any.
func remote(t *testing.T, port int) *server.Server {
	s, err := server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: port, NoSigs: true, JetStream: true, StoreDir: t.TempDir(), Username: "bridge", Password: "hunter2",
		JetStreamMaxStore: 4 << 30,
	})
	must(t, err)
	s.Start()
	t.Cleanup(s.Shutdown)
	equal(t, "the server is ready", s.ReadyForConnections(time.Minute), true)
	return s
}

func configFor(s *server.Server, password string) Config {
	config := configIn("")
	config.URLs = []string{fmt.Sprintf("nats://bridge:%s@%s", password, s.Addr())}
	return config
}

func TestLogsAreKeptApartAndInOrder(t *testing.T) {
	t.Parallel()
	for name, config := range map[string]Config{"files": configIn(t.TempDir()), "remote": configFor(remote(t, -1), "hunter2")} {
		t.Run(name, func(t *testing.T) {
			b, delivered := open(t, config), make(chan Entry, 9)
			log := begin(t, b.Log("a"), "first")
			stop, err := log.Follow(func(entry Entry) { delivered <- entry })
			must(t, err)
			defer stop()
			begin(t, b.Log("b"), "other")
			equal(t, "beginning again is refused", errors.Is(b.Log("a").Begin(nil), ErrExists), true)
			must(t, log.SaveCheckpoint([]byte("old")))
			must(t, log.SaveCheckpoint([]byte("new")))
			write(t, log, "second third")
			for _, want := range []string{"second is 7, after 1", "third is 8, after 7"} {
				entry := <-delivered
				equal(t, "the delivery", fmt.Sprintf("%s is %d, after %d", entry.Data, entry.Number, entry.Previous), want)
			}
			checkpoint, err := log.Checkpoint()
			must(t, err)
			equal(t, "the checkpoint", string(checkpoint.Data), "new")
			equal(t, "log a", readAll(t, log), "first second third")
			equal(t, "a log that has not begun", readAll(t, b.Log("c")), "")
		})
	}
}

func TestALongLogIsReadInBatches(t *testing.T) {
	t.Parallel()
	b, words := open(t, configIn(t.TempDir())), strings.Repeat("a b c d e ", 500)
	write(t, b.Log("a"), words)
	entries, err := b.Log("a").After(0)
	must(t, err)
	equal(t, "the entries of one read", len(entries), 1000)
	equal(t, "the whole log is read", readAll(t, b.Log("a"))+" " == words, true)
}

func TestAReadStopsWhereAReplyWasLost(t *testing.T) {
	t.Parallel()
	b := open(t, configIn(t.TempDir()))
	write(t, b.Log("a"), "one two three four")
	whole, err := b.conn.SubscribeSync("whole")
	must(t, err)
	lossy, err := b.conn.SubscribeSync("lossy")
	must(t, err)
	must(t, b.conn.PublishRequest(directGet, whole.Subject, fmt.Appendf(nil, batchRequest, 1, logSubject+"a")))
	for range 5 {
		reply, err := whole.NextMsg(time.Minute)
		must(t, err)
		if reply.Subject = lossy.Subject; string(reply.Data) != "three" {
			must(t, b.conn.PublishMsg(reply))
		}
	}
	entries, err := b.Log("a").collect(lossy, 0)
	must(t, err)
	equal(t, "the entries read", len(entries), 2)
}

func TestFilesArePrivateAndOutliveARestart(t *testing.T) {
	t.Parallel()
	config := configIn(filepath.Join(t.TempDir(), "bridge", "rooms"))
	equal(t, "files before the start", config.HasFiles(), false)
	first := open(t, config)
	equal(t, "the time between syncs", first.embedded.server.Load().JetStreamConfig().SyncInterval, time.Second)
	equal(t, "the server's port", first.embedded.server.Load().Addr(), nil)
	write(t, first.Log("a"), "one two")
	must(t, first.Close())
	equal(t, "files after it", config.HasFiles(), true)
	equal(t, "the log", readAll(t, open(t, config).Log("a")), "one two")
	if info, err := os.Stat(config.Dir); runtime.GOOS != "windows" && (err != nil || info.Mode().Perm() != 0o700) {
		t.Errorf("the folder is %v, %v; want mode 0700", info.Mode(), err)
	}
}

func TestALockedOrUnwritableFolderIsRefusedByItsSetting(t *testing.T) {
	t.Parallel()
	locked, spoiled := t.TempDir(), t.TempDir()
	owner := open(t, configIn(locked))
	write(t, owner.Log("a"), "theirs")
	must(t, os.WriteFile(filepath.Join(spoiled, "jetstream"), nil, 0o600)) // Modes would not stop a test run as root.
	for _, dir := range []string{"", locked, spoiled, filepath.Join(spoiled, "jetstream", "rooms")} {
		if _, err := Open(configIn(dir)); !errors.Is(err, ErrUnreachable) || !strings.Contains(err.Error(), "-rooms-dir") {
			t.Errorf("%q: got %v; want %v, and the setting's name", dir, err, ErrUnreachable)
		}
	}
	equal(t, "the owner's log", readAll(t, owner.Log("a")), "theirs")
}

func TestAFullStoreRefusesNewEntriesAndKeepsTheOld(t *testing.T) {
	t.Parallel()
	config := configIn(t.TempDir())
	config.MaxBytes = 1000
	b, stored := open(t, config), ""
	var err error
	for word := "first"; err == nil; word = "more" {
		if _, err = b.Log("a").Append([]byte(word)); err == nil {
			stored += " " + word
		}
	}
	used, _, _ := b.Used()
	if !errors.Is(err, ErrFull) || used < 900 || used > 1000 {
		t.Errorf("got %v with %d bytes used; want %v", err, used, ErrFull)
	}
	equal(t, "the log", readAll(t, b.Log("a")), stored[1:])
}

func onDisk(dir, text string) (found bool) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path) // Folders, and files that go meanwhile, hold nothing.
		found = found || bytes.Contains(content, []byte(text))
		return nil
	})
	return found
}

func TestAnOldEntryLeavesTheDiskThoughOthersKeepComing(t *testing.T) {
	t.Parallel()
	config := configIn(t.TempDir())
	config.Retention = 3 * time.Second
	b := open(t, config)
	write(t, b.Log("old"), "철수")
	equal(t, "the name is on disk at first", onDisk(config.Dir, "철수"), true)
	eventually(t, "the name to leave the disk", func() bool {
		_, _ = b.Log("busy").Append([]byte("move"))
		time.Sleep(500 * time.Millisecond)
		return !onDisk(config.Dir, "철수")
	})
	equal(t, "the old log", readAll(t, b.Log("old")), "")
}

func TestWhatExpiredWhileStoppedIsDeletedAtTheStart(t *testing.T) {
	t.Parallel()
	config := configIn(t.TempDir())
	config.Retention = 2 * time.Second
	first := open(t, config)
	write(t, first.Log("a"), "철수")
	must(t, first.Close())
	time.Sleep(config.Retention)
	equal(t, "the name is on disk while stopped", onDisk(config.Dir, "철수"), true)
	open(t, config)
	equal(t, "the name is on disk after the start", onDisk(config.Dir, "철수"), false)
}

func TestARemoteServerMayGoAndComeBackEmpty(t *testing.T) {
	t.Parallel()
	s := remote(t, -1)
	b, port := open(t, configFor(s, "hunter2")), s.Addr().(*net.TCPAddr).Port
	write(t, b.Log("a"), "lost")
	s.Shutdown()
	_, headErr := b.Log("a").Head()
	_, appendErr := b.Log("a").Append([]byte("late"))
	if !errors.Is(headErr, ErrUnreachable) || !errors.Is(appendErr, ErrUnreachable) {
		t.Errorf("got %v and %v; want %v", headErr, appendErr, ErrUnreachable)
	}
	remote(t, port)
	eventually(t, "the stream to be made again", func() bool { _, err := b.Log("a").Head(); return err == nil })
	write(t, b.Log("a"), "anew")
	equal(t, "the log", readAll(t, b.Log("a")), "anew")
}

func TestNoErrorHoldsAPassword(t *testing.T) {
	t.Parallel()
	s := remote(t, -1)
	config := configFor(s, "wrong-hunter2")
	_, refused := Open(config)
	s.Shutdown()
	_, absent := Open(config)
	for _, err := range []error{refused, absent} {
		if !errors.Is(err, ErrUnreachable) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v; want %v, without the password", err, ErrUnreachable)
		}
	}
}
