// Package settings reads the program's flags, variables and secret file.
package settings

import (
	"cmp"
	"errors"
	"flag"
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

	SecretFile  string
	DiskIsWiped bool // The platform is known for it, and the host has named no secret file.

	Rooms          string // "embedded" or empty, "off", or NATS URLs, which may hold passwords.
	RoomsDir       string // The embedded broker's folder.
	FormerRoomsDir string // Where these same settings once put it.
	RoomsReplicas  int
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

// Parse reads args and the environment. A flag beats its variable. An error is one line.
func Parse(args []string, getenv func(string) string) (Settings, error) {
	given := typed{flags: map[string]string{}, getenv: getenv}
	if err := given.read(args); err != nil {
		return Settings{}, err
	}
	if given.asks("version") {
		return Settings{}, ErrVersion
	}
	return given.checked()
}

// checked returns what it could read even with an error, so that a classroom's window knows to stay open.
func (t typed) checked() (Settings, error) {
	s := Settings{HealthCheck: t.asks("healthcheck")}
	var zoneErr, logErr, secretErr, passwordErr error
	s.Zone, zoneErr = parseZone(t.or("timezone", "Asia/Seoul"))
	s.AccessLog, logErr = t.toggle("access-log", "")
	s.Secrets, secretErr = parseSecretVariable(t.getenv("BRIDGE_SECRET"))
	s.HostPassword, passwordErr = parsePassword(t.getenv("BRIDGE_HOST_PASSWORD"))
	networkErr, roomsErr := t.addNetwork(&s), t.addRooms(&s)
	t.addFiles(&s)
	return s, cmp.Or(networkErr, zoneErr, logErr, secretErr, passwordErr, roomsErr)
}
