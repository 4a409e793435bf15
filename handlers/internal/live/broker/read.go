package broker

import (
	"fmt"

	"github.com/nats-io/nats.go"
)

// A read asks any replica for many entries at once, since a race of 300 has tens of thousands.
const (
	directGet     = "$JS.API.DIRECT.GET." + streamName
	batchRequest  = `{"seq":%d,"next_by_subj":%q,"batch":1000}`
	statusHeader  = "Status"
	statusAbsent  = "404"
	pendingHeader = "Nats-Num-Pending" // Servers before 2.11 send one entry, and no such header.
)

// After returns some of the entries that follow a number, in order. The caller must know that there is one.
func (l Log) After(number uint64) ([]Entry, error) {
	replies, err := l.broker.conn.SubscribeSync(l.broker.conn.NewInbox())
	if err != nil {
		return nil, classify(err)
	}
	defer func() { _ = replies.Unsubscribe() }() // It fails only once the connection is closed.
	request := fmt.Appendf(nil, batchRequest, number+1, logSubject+l.key)
	if err := l.broker.conn.PublishRequest(directGet, replies.Subject, request); err != nil {
		return nil, classify(err)
	}
	return l.collect(replies, number)
}

// collect keeps what came before a failure. The batch's end counts as one.
func (l Log) collect(replies *nats.Subscription, after uint64) (entries []Entry, _ error) {
	for last, more := (Entry{}), true; more; {
		message, err := nextInBatch(replies, last.Number)
		if err != nil {
			return entries, unlessAny(entries, err)
		}
		last, more = l.open(entryIn(message)), message.Header.Get(pendingHeader) != ""
		entries = append(entries, Entry{Number: last.Number, Previous: max(after, last.Previous), Data: last.Data})
	}
	return entries, nil
}

// nextInBatch notices a lost reply, since each names the one before it in its batch.
func nextInBatch(replies *nats.Subscription, previous uint64) (*nats.Msg, error) {
	message, err := replies.NextMsg(attemptTime)
	if err != nil {
		return nil, classify(err)
	}
	if status := message.Header.Get(statusHeader); status != "" || entryIn(message).Previous != previous {
		return nil, fmt.Errorf("%w, with status %q", ErrBrokenRead, status)
	}
	return message, nil
}

func unlessAny(entries []Entry, err error) error {
	if len(entries) > 0 {
		return nil
	}
	return err
}
