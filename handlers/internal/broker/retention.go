package broker

import (
	"time"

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
)

func (b *Broker) keepFilesShort() error {
	if b.embedded.storage() == jetstream.FileStorage {
		span := b.config.Retention / spansInRetention
		b.finishFile(span)
		b.background.Go(func() { b.finishFilesEvery(span) })
	}
	return nil
}

func (b *Broker) finishFilesEvery(span time.Duration) {
	for {
		select {
		case <-b.closed.Done():
			return
		case <-time.After(span):
			b.finishFile(0)
		}
	}
}

// finishFile pads the current file if its last entry is at least that old. After a failure, the next call does.
func (b *Broker) finishFile(age time.Duration) {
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
