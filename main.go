// Bridge serves 다리 건너기 (Bridge Crossing), a glass-bridge game for the browser.
package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"bridge/domain"
	"bridge/handlers"
	"bridge/handlers/hosting"
	"bridge/handlers/settings"
)

func main() {
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	chosen, err := settings.Parse(os.Args[1:], os.Getenv)
	if err == nil {
		err = run(chosen)
	}
	if err := printIfAsked(err); err != nil {
		hosting.Explain(err, chosen)
		os.Exit(1)
	}
}

func run(chosen settings.Settings) error {
	if chosen.HealthCheck {
		return hosting.CheckHealth(chosen)
	}
	hosting.TuneCollector()
	return hosting.Run(handlers.Config{
		Settings: chosen, Log: slog.Default(), Now: time.Now, Generator: domain.BridgeRandomNumberGenerator{},
	})
}

// printIfAsked answers -help and -version, and passes any other error on.
func printIfAsked(err error) error {
	switch {
	case errors.Is(err, settings.ErrHelp):
		_, err = fmt.Print(settings.Help)
	case errors.Is(err, settings.ErrVersion):
		_, err = fmt.Print(settings.Version())
	}
	return err
}
