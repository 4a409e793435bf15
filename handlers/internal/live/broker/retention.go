package broker

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// JetStream writes entries to a file until that holds 8 MB, and deletes a file once all its entries
// have expired. On a quiet server, expired names would so stay on disk for weeks. Filling the file
// with padding now and then keeps each one to a short span of time.
const (
	paddingSubject = "bridge.rooms.padding"
	fileSize       = 8 << 20
	paddingSize    = 256 << 10
	// spansInRetention makes a span 19 minutes of 23 hours. Upkeep finishes a file after one, and no file covers over two.
	spansInRetention = 72
	upkeepInterval   = 10 * time.Second
)

// tend starts the upkeep. Each replica of a remote server does it, and sees what the others have done.
func (b *Broker) tend() error {
	b.every(min(b.span(), upkeepInterval), b.keepFilesShort)
	if b.embedded != nil {
		b.every(min(b.span(), upkeepInterval), b.expire)
		b.every(repairInterval, b.restartIfFailed)
	}
	return nil
}

func (b *Broker) every(interval time.Duration, chore func()) {
	b.background.Go(func() {
		for b.sleep(interval) {
			chore()
		}
	})
}

func (b *Broker) sleep(span time.Duration) (stillOpen bool) {
	select {
	case <-b.closed.Done():
		return false
	case <-time.After(span):
		return true
	}
}

func (b *Broker) wallTime() time.Time {
	if b.config.Now == nil {
		return time.Now().Round(0)
	}
	return b.config.Now().Round(0)
}

func (b *Broker) span() time.Duration {
	return b.config.Retention / spansInRetention
}

// expire goes by the wall clock. JetStream's own MaxAge is a timer, which may stand still while a laptop sleeps.
// After a failure, the next call does.
func (b *Broker) expire() {
	cutoff := b.wallTime().Add(-b.config.Retention)
	info, err := b.leader.StreamInfo(streamName)
	if err != nil || info.State.Msgs == 0 || info.State.FirstTime.After(cutoff) {
		return
	}
	if kept, err := b.firstSince(cutoff); err == nil {
		_ = b.leader.PurgeStream(streamName, &nats.StreamPurgeRequest{Sequence: cmp.Or(kept, info.State.LastSeq+1)})
	}
}

// firstSince returns the number of the first entry stored since then, or 0.
func (b *Broker) firstSince(then time.Time) (uint64, error) {
	request := fmt.Appendf(nil, `{"start_time":%q,"next_by_subj":">"}`, then.UTC().Format(time.RFC3339Nano))
	reply, err := b.conn.Request(directGet, request, attemptTime)
	if err != nil || reply.Header.Get(statusHeader) == statusAbsent {
		return 0, err
	}
	return strconv.ParseUint(reply.Header.Get(jetstream.SequenceHeader), 10, 64)
}

// keepFilesShort also pads after an erasure. JetStream then shrinks the file if most of it is deleted,
// and a cluster trims its Raft log, which has a copy of the secret. After a failure, a later call does.
func (b *Broker) keepFilesShort() {
	if b.erased.Swap(false) && b.pad() != nil {
		b.erased.Store(true)
	}
	_ = b.finishFileAfter(b.span())
}

func (b *Broker) finishFileAfter(age time.Duration) (err error) {
	if b.wallTime().Sub(time.UnixMilli(b.fileBegan.Load())).Abs() >= age {
		_, err, _ = b.padding.Do("", func() (any, error) { return nil, b.finishFileIfOld() })
	}
	return err
}

func (b *Broker) finishFileIfOld() error {
	began, err := b.askFileBegan()
	if now := b.wallTime(); err == nil && now.Sub(began).Abs() >= b.span() {
		began, err = now, b.pad()
	}
	if err == nil {
		b.fileBegan.Store(began.UnixMilli())
	}
	return err
}

// askFileBegan goes by the latest padding, which an earlier run or another replica may have stored.
func (b *Broker) askFileBegan() (time.Time, error) {
	info, err := b.leader.StreamInfo(streamName)
	if err != nil {
		return time.Time{}, b.remakeIfLost(err)
	}
	padded := b.lastPadding(info.State)
	if info.State.Msgs == 0 || padded.Sequence == info.State.LastSeq {
		return b.wallTime(), nil
	}
	return padded.Time, nil
}

// lastPadding knows a padding that was finished by its empty end. Without one, the file may be as old as the stream.
func (b *Broker) lastPadding(stream nats.StreamState) *nats.RawStreamMsg {
	if padded, err := b.leader.GetLastMsg(streamName, paddingSubject); err == nil && len(padded.Data) == 0 {
		return padded
	}
	return &nats.RawStreamMsg{Time: stream.FirstTime}
}

// pad replaces each piece with the next and the last with an empty entry, so that it fits a small store and takes nothing from it.
func (b *Broker) pad() error {
	piece := noise(min(paddingSize, cmp.Or(b.config.MaxBytes, DefaultMaxBytes)/16))
	for written := 0; written <= fileSize; written += len(piece) {
		if err := b.replace(paddingSubject, piece); err != nil {
			return errors.Join(err, b.purge(paddingSubject))
		}
	}
	return b.replace(paddingSubject, nil)
}

// noise takes its whole size wherever it is stored: neither a Raft log nor a file system can compress it.
func noise(size int64) []byte {
	bytes := make([]byte, size)
	_, _ = rand.Read(bytes) // Documented never to fail.
	return bytes
}
