package broker

import "github.com/nats-io/nats.go"

const signalSubject = "bridge.rooms.signal."

// Signal tells all who listen to the log's key. It is not stored, and may be lost.
func (l Log) Signal(data []byte) {
	_ = l.broker.conn.Publish(signalSubject+l.key, data) // As good as lost on the way.
}

// Listen delivers each Signal, this process's own too, until stop.
func (l Log) Listen(deliver func([]byte)) (stop func(), _ error) {
	subscription, err := l.broker.conn.Subscribe(signalSubject+l.key, func(message *nats.Msg) { deliver(message.Data) })
	return func() { _ = subscription.Unsubscribe() }, classify(err) // It fails only once the connection is closed.
}
