package settings

import "runtime/debug"

// Usage is the text of -help, which goes on with RoomsUsage.
const Usage = `bridge serves 다리 건너기 (Bridge Crossing), a glass-bridge game for the browser.

Usage: bridge [flags]

A flag beats its variable.

  -addr HOST:PORT      BRIDGE_ADDR, else PORT
        Where to listen (default localhost:8080). Use :8080 to let other devices in.
  -base-url URL        BRIDGE_BASE_URL
        The public address, such as https://bridge.example (default: taken from each request).
        Used in links and trusted as an origin; https turns on Secure cookies and HSTS.
  -secret-file PATH    BRIDGE_SECRET_FILE
        Where the secret is kept (default bridge/secret in the user's config folder).
        Made at first start with mode 0600.
  -timezone ZONE       BRIDGE_TIMEZONE
        Where the daily bridge's midnight is (default Asia/Seoul).
  -access-log          BRIDGE_ACCESS_LOG
        Log one line a request (default off). Server errors are always logged.
  -version             Print the version.
  -help                Print this text.

  BRIDGE_SECRET
        Comma-separated secrets of 32 characters or more, instead of the secret file.
        The first seals, all open, and the last makes the daily bridge.
        Give every replica the same value. Make one with: openssl rand -hex 32
`

// RoomsUsage describes the settings of live rooms.
const RoomsUsage = `
Live rooms:

  -rooms WHERE         BRIDGE_ROOMS
        Where live rooms are kept: embedded (the default), off, or comma-separated NATS URLs.
        Copies that serve the same players need the same NATS.
  -rooms-dir PATH      BRIDGE_ROOMS_DIR
        The embedded broker's folder (default bridge/rooms in the user's cache folder).
        Made with mode 0700 when a room is first needed.
  -rooms-replicas N    BRIDGE_ROOMS_REPLICAS
        How many nodes of a NATS cluster keep the rooms, from 1 to 5 (default 1).
`

// Version is the text of -version: the module version that Go stamped on this build.
func Version() string {
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return "bridge (unknown version)\n"
	}
	return "bridge " + build.Main.Version + " " + build.GoVersion + "\n"
}
