package broker

import (
	"cmp"
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

// DefaultMaxBytes is the size of a new stream, unless the Config names one.
const DefaultMaxBytes = 1 << 30

// electionTime lets a new stream elect its leader.
const electionTime = 3 * attemptTime

// adoptStream keeps what this replica was not told, since NATS would shrink the stream without a word.
func (b *Broker) adoptStream() error {
	ctx, cancel := context.WithTimeout(context.Background(), electionTime)
	defer cancel()
	switch stream, err := b.js.Stream(ctx, streamName); {
	case err == nil:
		existing := stream.CachedInfo().Config
		b.config.Replicas, b.config.MaxBytes = cmp.Or(b.config.Replicas, existing.Replicas), cmp.Or(b.config.MaxBytes, existing.MaxBytes)
	case !errors.Is(err, jetstream.ErrStreamNotFound):
		return err
	}
	return nil
}

func (b *Broker) makeStream() error {
	ctx, cancel := context.WithTimeout(context.Background(), electionTime)
	defer cancel()
	_, err := b.js.CreateOrUpdateStream(ctx, b.streamConfig())
	return err
}

func (b *Broker) streamConfig() jetstream.StreamConfig {
	return jetstream.StreamConfig{
		Name: streamName, Subjects: []string{logSubject + "*", checkpointSubject + "*", secretSubject + "*", paddingSubject},
		RePublish: &jetstream.RePublish{Source: logSubject + "*", Destination: liveSubject + "{{wildcard(1)}}"},
		Storage:   jetstream.FileStorage, Replicas: b.config.Replicas,
		MaxAge: b.config.Retention, MaxBytes: cmp.Or(b.config.MaxBytes, DefaultMaxBytes), Discard: jetstream.DiscardNew,
		AllowDirect: true, AllowRollup: true,
	}
}
