package broker

import (
	"bytes"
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
	Data     []byte
}

// Log is the entries of one key, and its latest checkpoint.
type Log struct {
	broker *Broker
	key    string
}

// Log returns the log of a key, which is letters and digits. It need not have begun.
func (b *Broker) Log(key string) Log {
	return Log{broker: b, key: key}
}

// Begin stores a log's first entry, or fails with ErrExists.
func (l Log) Begin(data []byte) error {
	first := nats.Header{jetstream.ExpectedLastSubjSeqHeader: {"0"}}
	l.broker.endSpanIfOver()
	_, err := l.broker.store(&nats.Msg{Subject: logSubject + l.key, Header: first, Data: data})
	return err
}

// Append returns the entry's number once it is stored. After an error it may be stored all the same.
func (l Log) Append(data []byte) (uint64, error) {
	l.broker.endSpanIfOver()
	return l.broker.store(&nats.Msg{Subject: logSubject + l.key, Data: data})
}

// Offer is Append with no answer. The entry comes to those who Follow if it was stored, and nothing says why if not.
func (l Log) Offer(data []byte) error {
	l.broker.endSpanIfOver()
	if err := l.broker.embedded.writeFailure(); err != nil {
		return err
	}
	return classify(l.broker.conn.Publish(logSubject+l.key, data))
}

// SaveCheckpoint replaces the log's checkpoint.
func (l Log) SaveCheckpoint(data []byte) error {
	return l.broker.replace(checkpointSubject+l.key, data)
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
	return l.broker.last(logSubject + l.key)
}

// Holds reports whether an entry is still in the log under its number. Every log holds the zero Entry.
func (l Log) Holds(entry Entry) (bool, error) {
	if entry.Number == 0 {
		return true, nil
	}
	stored, err := l.broker.entryOf(l.broker.leader.GetMsg(streamName, entry.Number))
	return stored.Number != 0 && bytes.Equal(stored.Data, entry.Data), err
}

// Connection counts from 1, and grows each time that the server may have been restarted.
func (l Log) Connection() uint64 {
	return 1 + l.broker.conn.Stats().Reconnects
}

// Checkpoint returns the latest checkpoint, if there is one.
func (l Log) Checkpoint() (Entry, error) {
	return l.broker.last(checkpointSubject + l.key)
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
		deliver(entryIn(message))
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
