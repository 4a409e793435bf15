// Package settings reads the program's flags, variables and secret file.
package settings

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"
)

// Settings is what a host chose, checked.
type Settings struct {
	Addr      string
	BaseURL   string // Scheme and host, or empty to take them from each request.
	Zone      *time.Location
	AccessLog bool
	Secrets   []string // Empty until the secret file is read, unless BRIDGE_SECRET is set.

	SecretFile string

	Rooms         string // "embedded" or empty, "off", or NATS URLs, which may hold passwords.
	RoomsDir      string // The embedded broker's folder. With none, it runs in memory.
	RoomsReplicas int
}

// HTTPS reports whether players reach the game over TLS.
func (s Settings) HTTPS() bool {
	return strings.HasPrefix(s.BaseURL, "https:")
}

// The errors with which Parse reports that the host asked for text instead of a server.
var (
	ErrHelp    = flag.ErrHelp
	ErrVersion = errors.New("version requested")
)

// typed holds the settings as the host wrote them.
type typed struct {
	addr, secrets, secretFile, baseURL, zone string
	rooms                                    typedRooms
	accessLog                                toggle
	version                                  bool
}

// Parse reads args and the environment. A flag beats its variable. An error is one line.
func Parse(args []string, getenv func(string) string) (Settings, error) {
	given := fromEnvironment(getenv)
	if err := given.applyFlags(args); err != nil {
		return Settings{}, err
	}
	if given.version {
		return Settings{}, ErrVersion
	}
	return given.checked()
}

func fromEnvironment(getenv func(string) string) typed {
	return typed{
		addr:       cmp.Or(getenv("BRIDGE_ADDR"), everyInterface(getenv("PORT")), "localhost:8080"),
		secrets:    getenv("BRIDGE_SECRET"),
		secretFile: cmp.Or(getenv("BRIDGE_SECRET_FILE"), defaultSecretFile()),
		baseURL:    getenv("BRIDGE_BASE_URL"),
		zone:       cmp.Or(getenv("BRIDGE_TIMEZONE"), "Asia/Seoul"),
		accessLog:  toggle(getenv("BRIDGE_ACCESS_LOG")),
		rooms:      roomsFromEnvironment(getenv),
	}
}

// everyInterface is what platforms that set PORT expect.
func everyInterface(port string) string {
	if port == "" {
		return ""
	}
	return ":" + port
}

func (t *typed) applyFlags(args []string) error {
	flags := t.flags()
	flags.SetOutput(io.Discard)
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w (see -help)", err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q (see -help)", withoutPasswords(flags.Arg(0)))
	}
	return nil
}

// flags are described in Usage.
func (t *typed) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("bridge", flag.ContinueOnError)
	flags.StringVar(&t.addr, "addr", t.addr, "")
	flags.StringVar(&t.secretFile, "secret-file", t.secretFile, "")
	flags.StringVar(&t.baseURL, "base-url", t.baseURL, "")
	flags.StringVar(&t.zone, "timezone", t.zone, "")
	flags.Var(&t.accessLog, "access-log", "")
	t.rooms.addFlags(flags)
	flags.BoolVar(&t.version, "version", false, "")
	return flags
}

func (t *typed) checked() (Settings, error) {
	addr, addrErr := parseAddr(t.addr)
	baseURL, urlErr := parseBaseURL(t.baseURL)
	zone, zoneErr := parseZone(t.zone)
	accessLog, logErr := parseAccessLog(t.accessLog)
	secrets, secretErr := parseSecretVariable(t.secrets)
	chosen, roomsErr := t.rooms.addTo(Settings{
		Addr: addr, BaseURL: baseURL, Zone: zone, AccessLog: accessLog,
		Secrets: secrets, SecretFile: t.secretFile,
	})
	return chosen, cmp.Or(addrErr, urlErr, zoneErr, logErr, secretErr, roomsErr)
}
