package broker

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// After a failed write, as on a full disk, JetStream answers no more writes until it is restarted.
// An embedded server is restarted here, once its folder takes a write again.
const repairInterval = time.Second

// diagnose tells a write that the embedded server could not store from one that it never got.
func (b *Broker) diagnose(err error) error {
	if errors.Is(err, ErrUnreachable) && b.embedded != nil {
		b.embedded.examine()
	}
	return cmp.Or(b.embedded.writeFailure(), err)
}

func (e *embedded) examine() {
	for _, problem := range e.server.Load().Healthz(&server.HealthzOptions{Details: true}).Errors {
		if problem.Type == server.HealthzErrorStream {
			e.failure.Store(new(fmt.Errorf("%w: %s", ErrFull, problem.Error)))
		}
	}
}

func (e *embedded) writeFailure() error {
	if e == nil {
		return nil
	}
	if failure := e.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

func (b *Broker) restartIfFailed() {
	if b.embedded.writeFailure() == nil || !b.embedded.folder.takesWrites() {
		return
	}
	shutDown(b.embedded.server.Load())
	if b.embedded.start(b.config) == nil {
		b.embedded.failure.Store(nil)
		b.config.Log.Info("the rooms' disk takes writes again")
	}
}

func (f *folder) takesWrites() bool {
	probe := filepath.Join(f.path, "jetstream", "probe")
	return cmp.Or(os.WriteFile(probe, noise(paddingSize), 0o600), os.Remove(probe)) == nil
}
