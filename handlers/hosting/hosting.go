// Package hosting runs the game as a program: it takes the ports, says where the game is, and stops on a signal.
package hosting

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"bridge/handlers"
	"bridge/handlers/internal/live/lan"
	"bridge/handlers/settings"
)

// Run serves the game until SIGINT or SIGTERM. The config's secrets may still be in their file.
func Run(config handlers.Config) error {
	config.Settings = config.WithRoomsMoved(config.Log)
	if config.Classroom {
		return runClassroom(config)
	}
	game, err := listen(settings.AddrSetting, config.Addr)
	if err != nil {
		return err
	}
	return (&program{Config: config, game: game, ready: func() { announce(config.Settings, game) }}).run()
}

// Explain tells the host why the program could not run.
func Explain(err error, chosen settings.Settings) {
	fmt.Fprintln(os.Stderr, "[ERROR]", err)
	if chosen.Classroom {
		holdWindow()
	}
}

// program is one run of the game, and all that it listens on.
type program struct {
	handlers.Config
	game, plain, metrics net.Listener // The last two are nil unless the settings ask for them.
	certificate          *certificate // Nil without a domain.
	app                  *handlers.App
	ready                func()
}

// run takes the ports first, so that a second program started by mistake touches no file.
func (p *program) run() error {
	for _, step := range []func() error{p.takeSidePorts, p.prepareCertificate, p.openGame} {
		if err := step(); err != nil {
			return err
		}
	}
	return errors.Join(p.serveUntilSignal(), p.app.Close())
}

func (p *program) takeSidePorts() error {
	var plainErr, metricsErr error
	p.plain, plainErr = listen(settings.HTTPAddrSetting, p.Domain.HTTPAddr)
	p.metrics, metricsErr = listen(settings.MetricsAddrSetting, p.MetricsAddr)
	return cmp.Or(plainErr, metricsErr)
}

func (p *program) prepareCertificate() (err error) {
	if p.Domain.Name != "" {
		p.certificate, err = newCertificate(p.Domain, p.Log)
	}
	return err
}

func (p *program) openGame() (err error) {
	if p.Settings, err = p.WithSecrets(p.Log); err != nil {
		return err
	}
	p.app, err = handlers.Open(p.Config)
	return err
}

// untilSignal ends after a first signal, and not before a second would have its usual effect and stop at once.
func untilSignal() (context.Context, context.CancelFunc) {
	signalled, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	stopping, stop := context.WithCancel(context.Background())
	context.AfterFunc(signalled, func() {
		release()
		stop()
	})
	return stopping, release
}

func (p *program) serveUntilSignal() error {
	stopping, release := untilSignal()
	defer release()
	services := p.services()
	if p.certificate != nil {
		go p.certificate.watch(stopping)
	}
	p.ready()
	return serveAll(stopping, services, p.Log)
}

func (p *program) services() []service {
	all := []service{{p.app.Server(), handlers.WholeReplies(p.game)}}
	if p.certificate != nil {
		all[0] = p.certificate.secure(all[0])
		all = append(all, sideService(p.plain, p.certificate.answerCA(redirect(p.BaseURL, p.app))))
	}
	if p.metrics != nil {
		all = append(all, sideService(p.metrics, p.app.Metrics()))
	}
	return all
}

func announce(chosen settings.Settings, game net.Listener) {
	if chosen.Domain.Name != "" {
		fmt.Println("다리 건너기 (Bridge Crossing) is at", chosen.BaseURL)
		return
	}
	fmt.Println("다리 건너기 (Bridge Crossing) is at", browsable(game))
	for _, origin := range fromOtherDevices(game) {
		fmt.Println("From other devices on your network:", origin)
	}
}

// browsable names localhost where it will do: a wildcard is no address to open.
func browsable(game net.Listener) string {
	addr := game.Addr().(*net.TCPAddr)
	if addr.IP.IsUnspecified() || addr.IP.Equal(net.IPv4(127, 0, 0, 1)) {
		return fmt.Sprint("http://localhost:", addr.Port)
	}
	return "http://" + addr.String()
}

func fromOtherDevices(game net.Listener) (origins []string) {
	addr := game.Addr().(*net.TCPAddr)
	for _, own := range lan.Addresses() {
		if addr.IP.IsUnspecified() || addr.IP.Equal(own.IP) {
			origins = append(origins, fmt.Sprintf("http://%s:%d", own.IP, addr.Port))
		}
	}
	return origins
}
