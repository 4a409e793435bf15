package hosting

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

// drainTime outlasts any request that the server's own limits allow.
const drainTime = 20 * time.Second

// listen takes the port that a setting names, and none if it names none.
func listen(setting, addr string) (net.Listener, error) {
	if addr == "" {
		return nil, nil
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w; %s", setting, addr, err, remedy(err))
	}
	return listener, nil
}

func remedy(listening error) string {
	if errors.Is(listening, fs.ErrPermission) {
		return "choose a port above 1023, or allow low ones (on Linux: setcap cap_net_bind_service=+ep on this program)"
	}
	return "stop the program that has this port, which may be another bridge, or give that flag another, such as :8081"
}

// service is a server and its port.
type service struct {
	server   *http.Server
	listener net.Listener
}

// sideService is for small requests with no body.
func sideService(listener net.Listener, handler http.Handler) service {
	server := &http.Server{Handler: handler, ReadTimeout: 5 * time.Second, WriteTimeout: 15 * time.Second, MaxHeaderBytes: 32 << 10}
	return service{server, listener}
}

// serveAll stops them all if one fails.
func serveAll(stopping context.Context, services []service, log *slog.Logger) error {
	running, stopping := errgroup.WithContext(stopping)
	for _, s := range services {
		running.Go(s.serve)
	}
	<-stopping.Done()
	drain(services, log)
	return running.Wait()
}

func (s service) serve() error {
	if err := s.server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// drain lets the requests in flight finish.
func drain(services []service, log *slog.Logger) {
	log.Info("stopping")
	patience, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	for _, s := range services {
		if err := s.server.Shutdown(patience); err != nil {
			log.Warn("stopped with requests in flight", "error", err)
		}
	}
}
