package broker

import (
	"crypto/aes"
	"crypto/cipher"
	"errors"

	"github.com/nats-io/nats.go"
)

// JetStream leaves what is deleted in its files, and overwriting one entry rewrites a whole file.
// So a log is sealed under a secret that is stored beside it, and only that has to be overwritten.
const (
	secretSubject = "bridge.rooms.secret."
	secretSize    = 32
	sealedMark    = 0 // No entry of a log that was stored in the clear begins with it.
)

func (l Log) sealedBy(secret []byte) Log {
	block, _ := aes.NewCipher(secret)               // It refuses only other sizes,
	l.aead, _ = cipher.NewGCMWithRandomNonce(block) // and this only other ciphers.
	return l
}

// Unsealed returns the log with its secret, if it has one. Without that, it stores entries in the clear.
func (l Log) Unsealed() (Log, error) {
	stored, err := l.broker.last(secretSubject + l.key)
	if len(stored.Data) != secretSize {
		return l, err
	}
	return l.sealedBy(stored.Data), nil
}

func (l Log) seal(data []byte) []byte {
	if l.aead == nil {
		return data
	}
	return l.aead.Seal([]byte{sealedMark}, nil, data, nil)
}

// open leaves no data in an entry whose secret is gone.
func (l Log) open(entry Entry) Entry {
	if len(entry.Data) == 0 || entry.Data[0] != sealedMark {
		return entry
	}
	opened := Entry{Number: entry.Number, Previous: entry.Previous}
	if l.aead != nil {
		opened.Data, _ = l.aead.Open(nil, nil, entry.Data[1:], nil) // Nil if it was sealed under another.
	}
	return opened
}

// Erase overwrites the log's secret on the disk and frees its space. One erased entry is left to say so.
// It works in a full store too, and may be repeated.
func (l Log) Erase() error {
	defer l.broker.erased.Store(true)
	if err := l.broker.overwrite(secretSubject + l.key); err != nil {
		return err
	}
	if err := l.broker.purge(checkpointSubject + l.key); err != nil {
		return err
	}
	return l.leaveOneEntry()
}

func (l Log) leaveOneEntry() error {
	if err := l.broker.replace(logSubject+l.key, nil); !errors.Is(err, ErrFull) {
		return err
	}
	defer func() { _ = l.broker.replace(logSubject+l.key, nil) }() // If others take the space first, the log is simply gone.
	return l.broker.purge(logSubject + l.key)
}

func (b *Broker) overwrite(subject string) error {
	stored, err := b.last(subject)
	if stored.Number == 0 {
		return err
	}
	return classify(b.leader.SecureDeleteMsg(streamName, stored.Number))
}

func (b *Broker) purge(subject string) error {
	return classify(b.leader.PurgeStream(streamName, &nats.StreamPurgeRequest{Subject: subject}))
}
