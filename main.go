// Bridge serves 다리 건너기 (Bridge Crossing), a glass-bridge game for the browser.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"syscall"
	"time"

	"bridge/domain"
	"bridge/handlers"
	"bridge/handlers/settings"
)

// drainTime outlasts any request that the server's own limits allow.
const drainTime = 20 * time.Second

func main() {
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	if os.Getenv("GOGC") == "" {
		paceCollector(0)
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "[ERROR]", err)
		os.Exit(1)
	}
}

// paceCollector lets the heap grow by about 80 MB between collections: never more than fourfold,
// which is what a solo game's small heap gets, nor by less than a quarter.
// It runs again after each collection.
func paceCollector(percent int) {
	const headroom = 80 << 20
	scanned := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(scanned)
	next := int(min(max(100*headroom/(1+scanned[0].Value.Uint64()+scanned[1].Value.Uint64()), 25), 300))
	if next != percent {
		debug.SetGCPercent(next)
	}
	runtime.AddCleanup(new(*int), paceCollector, next)
}

// run takes the port first, so that a second copy started by mistake touches no file.
func run() error {
	chosen, err := settings.Parse(os.Args[1:], os.Getenv)
	if err != nil {
		return printIfAsked(err)
	}
	listener, err := net.Listen("tcp", chosen.Addr)
	if err != nil {
		return fmt.Errorf("-addr (BRIDGE_ADDR, PORT) %s: %w", chosen.Addr, err)
	}
	return serve(chosen, listener)
}

// printIfAsked answers -help and -version, and passes any other error on.
func printIfAsked(err error) error {
	switch {
	case errors.Is(err, settings.ErrHelp):
		_, err = fmt.Print(settings.Usage, settings.RoomsUsage)
	case errors.Is(err, settings.ErrVersion):
		_, err = fmt.Print(settings.Version())
	}
	return err
}

func serve(chosen settings.Settings, listener net.Listener) error {
	app, err := openGame(chosen)
	if err != nil {
		return err
	}
	stopping, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(stopping, release) // A second signal then has its usual effect, and stops at once.
	announce(listener.Addr().(*net.TCPAddr))
	return errors.Join(serveUntil(stopping, app.Server(), listener), app.Close())
}

func openGame(chosen settings.Settings) (*handlers.App, error) {
	chosen, err := chosen.WithSecrets(slog.Default())
	if err != nil {
		return nil, err
	}
	return handlers.Open(handlers.Config{
		Settings: chosen, Log: slog.Default(), Now: time.Now, Generator: domain.BridgeRandomNumberGenerator{},
	})
}

func announce(addr *net.TCPAddr) {
	fmt.Println("다리 건너기 (Bridge Crossing) is at", browsable(addr))
	if !addr.IP.IsUnspecified() {
		return
	}
	for _, ip := range settings.LANAddresses() {
		fmt.Println("From other devices on your network:", browsable(&net.TCPAddr{IP: ip, Port: addr.Port}))
	}
}

// browsable names localhost where it will do: a wildcard is no address to open.
func browsable(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() || addr.IP.Equal(net.IPv4(127, 0, 0, 1)) {
		return fmt.Sprint("http://localhost:", addr.Port)
	}
	return "http://" + addr.String()
}

func serveUntil(stopping context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(handlers.WholeReplies(listener)) }()
	select {
	case err := <-failed:
		return err
	case <-stopping.Done():
		drain(server)
		return nil
	}
}

// drain lets the requests in flight finish.
func drain(server *http.Server) {
	slog.Info("stopping")
	patience, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if err := server.Shutdown(patience); err != nil {
		slog.Warn("stopped with requests in flight", "error", err)
	}
}
