package broker

import (
	"bytes"
	"crypto/cipher"
	"errors"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The stream's name, and the subjects to which a key is added.
const (
	streamName        = "BRIDGE_ROOMS"
	logSubject        = "bridge.rooms.log."
	checkpointSubject = "bridge.rooms.checkpoint."
	liveSubject       = "bridge.rooms.live."
)

// Entry is one item of a log. Numbers grow but are not consecutive, and 0 stands for no entry.
type Entry struct {
	Number   uint64
	Previous uint64 // The number of the entry before it in the same log.
	Data     []byte // Empty once the log has been erased.
}

// Log is the entries of one key, and its latest checkpoint.
type Log struct {
	broker *Broker
	key    string
	aead   cipher.AEAD
}

// Log returns the log of a key, which is letters and digits. It need not have begun.
func (b *Broker) Log(key string) Log {
	return Log{broker: b, key: key}
}

// Begin stores a log's first entry and then its secret, or fails with ErrExists.
func (l Log) Begin(data []byte) error {
	secret, first := noise(secretSize), nats.Header{jetstream.ExpectedLastSubjSeqHeader: {"0"}}
	if _, err := l.broker.add(&nats.Msg{Subject: logSubject + l.key, Header: first, Data: l.sealedBy(secret).seal(data)}); err != nil {
		return err
	}
	_, err := l.broker.add(&nats.Msg{Subject: secretSubject + l.key, Data: secret})
	return err
}

// Append returns the entry's number once it is stored. After an error it may be stored all the same.
func (l Log) Append(data []byte) (uint64, error) {
	return l.broker.add(&nats.Msg{Subject: logSubject + l.key, Data: l.seal(data)})
}

// SaveCheckpoint adds a checkpoint, unless it is over the server's payload limit. The earlier ones stay:
// deleted, they would still take up the disk, and no longer count towards MaxBytes.
func (l Log) SaveCheckpoint(data []byte) error {
	_, err := l.broker.add(&nats.Msg{Subject: checkpointSubject + l.key, Data: l.seal(data)})
	return err
}

// add puts nothing into a file of old entries, which it would keep on the disk for another day.
func (b *Broker) add(message *nats.Msg) (uint64, error) {
	if err := b.finishFileAfter(2 * b.span()); err != nil {
		return 0, err
	}
	return b.store(message)
}

func (b *Broker) replace(subject string, data []byte) error {
	rollup := nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}}
	_, err := b.store(&nats.Msg{Subject: subject, Header: rollup, Data: data})
	return err
}

func (b *Broker) store(message *nats.Msg) (uint64, error) {
	if err := b.embedded.writeFailure(); err != nil {
		return 0, err
	}
	ctx, cancel := attempt()
	defer cancel()
	ack, err := b.js.PublishMsg(ctx, message)
	if err != nil {
		return 0, b.diagnose(classify(err))
	}
	return ack.Sequence, nil
}

// Head returns the number of the last entry that anyone has been told is stored.
func (l Log) Head() (uint64, error) {
	entry, err := l.Last()
	return entry.Number, err
}

// Last returns that entry.
func (l Log) Last() (Entry, error) {
	entry, err := l.broker.last(logSubject + l.key)
	return l.open(entry), err
}

// Holds reports whether an entry is still in the log under its number. Every log holds the zero Entry.
func (l Log) Holds(entry Entry) (bool, error) {
	if entry.Number == 0 {
		return true, nil
	}
	stored, err := l.broker.entryOf(l.broker.leader.GetMsg(streamName, entry.Number))
	return stored.Number != 0 && bytes.Equal(l.open(stored).Data, entry.Data), err
}

// Connection counts from 1, and grows each time that the server may have been restarted.
func (l Log) Connection() uint64 {
	return 1 + l.broker.conn.Stats().Reconnects
}

// Checkpoint returns the latest checkpoint, if there is one.
func (l Log) Checkpoint() (Entry, error) {
	entry, err := l.broker.last(checkpointSubject + l.key)
	return l.open(entry), err
}

func (b *Broker) last(subject string) (Entry, error) {
	return b.entryOf(b.leader.GetLastMsg(streamName, subject))
}

// entryOf reads the leader's answer. For an entry that is not there, that is the zero Entry.
func (b *Broker) entryOf(message *nats.RawStreamMsg, err error) (Entry, error) {
	if errors.Is(err, nats.ErrMsgNotFound) {
		return Entry{}, nil
	}
	if err != nil {
		return Entry{}, b.remakeIfLost(err)
	}
	return Entry{Number: message.Sequence, Data: message.Data}, nil
}

// remakeIfLost makes the stream again if the server came back without its files. The next attempt tells whether it worked.
func (b *Broker) remakeIfLost(err error) error {
	if errors.Is(err, nats.ErrStreamNotFound) {
		_ = b.makeStream()
	}
	return classify(err)
}

// Follow delivers new entries, one at a time and in order, until stop. It may miss some.
func (l Log) Follow(deliver func(Entry)) (stop func(), _ error) {
	subscription, err := l.broker.conn.Subscribe(liveSubject+l.key, func(message *nats.Msg) {
		deliver(l.open(entryIn(message)))
	})
	return func() { _ = subscription.Unsubscribe() }, classify(err) // It fails only once the connection is closed.
}

// entryIn gives the number 0, which no follower waits for, to what the stream did not send.
func entryIn(message *nats.Msg) Entry {
	number, _ := strconv.ParseUint(message.Header.Get(jetstream.SequenceHeader), 10, 64)
	previous, _ := strconv.ParseUint(message.Header.Get(jetstream.LastSequenceHeader), 10, 64)
	return Entry{Number: number, Previous: previous, Data: message.Data}
}

// Used returns the bytes that the logs take, and may take.
func (b *Broker) Used() (used, limit int64, _ error) {
	info, err := b.leader.StreamInfo(streamName)
	if err != nil {
		return 0, 0, b.remakeIfLost(err)
	}
	return int64(info.State.Bytes), info.Config.MaxBytes, nil
}
