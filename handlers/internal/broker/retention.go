package broker

import (
	"cmp"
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
	// spansInRetention makes a span 19 minutes of 23 hours. With a restart, a file may cover three.
	spansInRetention = 72
	expiryInterval   = 10 * time.Second
)

// tend starts an embedded server's upkeep.
func (b *Broker) tend() error {
	if b.embedded != nil {
		b.spanBegan = b.wallTime()
		b.finishFile(b.span())
		b.every(min(b.span(), expiryInterval), b.expire)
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
	b.endSpanIfOver()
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

// endSpanIfOver also comes before each entry, or the first after a sleep would keep a file of old names for another day.
func (b *Broker) endSpanIfOver() {
	b.spanning.Lock()
	defer b.spanning.Unlock()
	if now := b.wallTime(); now.Sub(b.spanBegan).Abs() >= b.span() {
		b.spanBegan = now
		b.finishFile(0)
	}
}

// finishFile pads the current file if its last entry is at least that old. After a failure, the next call does.
func (b *Broker) finishFile(age time.Duration) {
	if !b.embedded.onFiles() {
		return
	}
	info, err := b.leader.StreamInfo(streamName)
	if err != nil || info.State.Msgs == 0 || time.Since(info.State.LastTime) < age {
		return
	}
	if padded, err := b.last(paddingSubject); err == nil && padded.Number != info.State.LastSeq {
		b.pad()
	}
}

// pad ends with an empty entry, so that the padding takes nothing from MaxBytes.
func (b *Broker) pad() {
	padding := make([]byte, paddingSize)
	for range fileSize/paddingSize + 1 {
		if b.replace(paddingSubject, padding) != nil {
			break
		}
	}
	_ = b.replace(paddingSubject, nil)
}
