package hub

import (
	"bytes"
	"fmt"

	"bridge/handlers/internal/live/broker"
)

// A lone broker may come back without its last entries, and then gives their numbers to new ones.
// A follower that has folded a lost entry stops, and the next request loads the room anew.
var errRewound = fmt.Errorf("%w: it has lost entries", ErrUnavailable)

// verify asks the broker once after each reconnection, before anything is folded or stored.
func (f *follower) verify() error {
	if f.verified.Load() == f.log.Connection() {
		return nil
	}
	return f.checkLastEntry()
}

// verifyHead is given an entry that was folded before the head was asked for.
func (f *follower) verifyHead(folded *broker.Entry, head broker.Entry) error {
	if head.Number < folded.Number || head.Number == folded.Number && !bytes.Equal(head.Data, folded.Data) {
		return f.checkLastEntry()
	}
	return f.verify()
}

func (f *follower) checkLastEntry() error {
	connection := f.log.Connection()
	switch held, err := f.log.Holds(*f.last.Load()); {
	case err != nil:
		return f.recordOutage(err)
	case !held:
		return f.abandon()
	}
	f.verified.Store(connection)
	return nil
}

func (f *follower) abandon() error {
	f.verified.Store(0)
	f.conn.lastRewind.Store(int64(f.conn.now()))
	if !f.stopped() {
		f.conn.Log.Warn("the broker has lost a room's latest events, so the room is read again")
	}
	f.stop()
	return errRewound
}
