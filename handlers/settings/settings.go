// Package settings reads the program's flags, variables and secret file.
package settings

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/netip"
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
	// RoomsReplicasGiven tells a 1 that the host wrote from the default, which never lowers a stream's count.
	RoomsReplicasGiven bool
	RoomsDisk          int64 // In bytes. Zero leaves the stream as large as it is.

	RoomsCredentials, RoomsCA string // Files for a remote NATS.

	HostPassword   string         // What opening a room needs, unless it is empty.
	MetricsAddr    string         // Empty for no metrics.
	Domain         Domain         // Zero unless the program gets its own certificate.
	TrustedProxies []netip.Prefix // Whose X-Forwarded-For is believed.
	Classroom      bool
	OnPlatform     bool // PORT is set, as it is on the platforms that wipe their disks.
	HealthCheck    bool // The host asks after a running server, and wants no new one.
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
	secrets, password, zone string
	network                 typedNetwork
	files                   typedFiles
	rooms                   typedRooms
	accessLog               toggle
	version, healthCheck    bool
}

// Parse reads args and the environment. A flag beats its variable. An error is one line.
func Parse(args []string, getenv func(string) string) (Settings, error) {
	given := fromEnvironment(getenv)
	given.network.assumeClassroom(args)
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
		secrets:   getenv("BRIDGE_SECRET"),
		password:  getenv("BRIDGE_HOST_PASSWORD"),
		zone:      cmp.Or(getenv("BRIDGE_TIMEZONE"), "Asia/Seoul"),
		accessLog: toggle(getenv("BRIDGE_ACCESS_LOG")),
		network:   networkFromEnvironment(getenv),
		files:     filesFromEnvironment(getenv),
		rooms:     roomsFromEnvironment(getenv),
	}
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

// flags are described in Help.
func (t *typed) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("bridge", flag.ContinueOnError)
	flags.StringVar(&t.zone, "timezone", t.zone, "")
	flags.Var(&t.accessLog, "access-log", "")
	flags.BoolVar(&t.version, "version", false, "")
	flags.BoolVar(&t.healthCheck, "healthcheck", false, "")
	t.network.addFlags(flags)
	t.files.addFlags(flags)
	t.rooms.addFlags(flags)
	return flags
}

// checked returns what it could read even with an error, so that a classroom's window knows to stay open.
func (t *typed) checked() (Settings, error) {
	s := Settings{HealthCheck: t.healthCheck}
	var zoneErr, logErr, secretErr, passwordErr error
	s.Zone, zoneErr = parseZone(t.zone)
	s.AccessLog, logErr = t.accessLog.parse("-access-log (BRIDGE_ACCESS_LOG)")
	s.Secrets, secretErr = parseSecretVariable(t.secrets)
	s.HostPassword, passwordErr = parsePassword(t.password)
	networkErr, roomsErr := t.network.addTo(&s), t.rooms.addTo(&s)
	t.files.addTo(&s)
	return s, cmp.Or(networkErr, zoneErr, logErr, secretErr, passwordErr, roomsErr)
}
