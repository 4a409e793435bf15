package broker

import (
	"fmt"
	"log/slog"
)

// serverLog passes on the embedded server's errors, and drops its chatter.
type serverLog struct {
	log *slog.Logger
}

func (l serverLog) Errorf(format string, values ...any) {
	l.log.Error("the embedded broker reports an error", "error", fmt.Sprintf(format, values...))
}

// Fatalf does not exit: the rest of the game needs no broker.
func (l serverLog) Fatalf(format string, values ...any) { l.Errorf(format, values...) }

func (serverLog) Warnf(string, ...any)   {}
func (serverLog) Noticef(string, ...any) {}
func (serverLog) Debugf(string, ...any)  {}
func (serverLog) Tracef(string, ...any)  {}
