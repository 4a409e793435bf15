package settings

// Help is the text of -help.
const Help = `bridge serves 다리 건너기 (Bridge Crossing), a glass-bridge game for the browser.

Usage: bridge [flags]

A flag beats its variable.

  -classroom           BRIDGE_CLASSROOM
        For a teacher's laptop: let phones in, take the first free port from 8080, and open the browser.
  -addr HOST:PORT      BRIDGE_ADDR, else PORT
        Where to listen (default localhost:8080). Use :8080 to let other devices in.
  -base-url URL        BRIDGE_BASE_URL
        The public address, such as https://bridge.example (default: taken from each request).
        Used in links and trusted as an origin; https turns on Secure cookies and HSTS.
  -data-dir PATH       BRIDGE_DATA_DIR
        One folder for the secret, the rooms and the certificates. -secret-file and -rooms-dir win over it.
  -secret-file PATH    BRIDGE_SECRET_FILE
        Where the secret is kept (default bridge/secret in the user's config folder).
        Made at first start with mode 0600.
  -timezone ZONE       BRIDGE_TIMEZONE
        Where the daily puzzle's midnight is (default Asia/Seoul).
  -access-log          BRIDGE_ACCESS_LOG
        Log one line a request (default off). Server errors are always logged.
  -version             Print the version and the commit.
  -help                Print this text.

  BRIDGE_SECRET
        Comma-separated secrets of 32 characters or more, instead of the secret file.
        The first seals, and all open.
        Give every replica the same value. Make one with: openssl rand -hex 32
        Required where K_SERVICE, RENDER or DYNO is set, unless the secret file is there or is named.

Live rooms:

  -rooms WHERE         BRIDGE_ROOMS
        Where live rooms are kept: embedded (the default), off, or comma-separated NATS URLs.
        Replicas that serve the same players need the same NATS.
  -rooms-dir PATH      BRIDGE_ROOMS_DIR
        The embedded broker's folder (default bridge/rooms in the user's state folder).
        Made with mode 0700 when a room is first needed.
  -rooms-replicas N    BRIDGE_ROOMS_REPLICAS
        How many nodes of a NATS cluster keep the rooms, from 1 to 5 (default: as many as now, at first 1).
  -rooms-disk SIZE     BRIDGE_ROOMS_DISK
        What a day's rooms may take of the broker's disk, such as 4GiB (default: as much as now, at first 1GiB).
  -rooms-credentials PATH    BRIDGE_ROOMS_CREDENTIALS
        A NATS credentials (.creds) file.
  -rooms-ca PATH       BRIDGE_ROOMS_CA
        The PEM file of the CA that signed the NATS servers' certificates.

  BRIDGE_HOST_PASSWORD
        A password for opening a room (default: none). Joining and solo play never need it.

A public host:

  -domain NAME         BRIDGE_DOMAIN
        Serve https://NAME, with a certificate that the program gets and renews. This accepts the CA's terms.
        -addr then defaults to :443, and PORT is not used.
  -http-addr HOST:PORT BRIDGE_HTTP_ADDR
        With -domain, where plain HTTP is redirected and the CA is answered (default :80).
  -acme-url URL        BRIDGE_ACME_URL
        With -domain, the CA's ACME directory (default: Let's Encrypt).
  -trusted-proxies LIST      BRIDGE_TRUSTED_PROXIES
        Comma-separated addresses or ranges of proxies whose X-Forwarded-For names the client,
        or none (default: this machine's loopback addresses).
  -metrics-addr HOST:PORT    BRIDGE_METRICS_ADDR
        Serve Prometheus metrics at /metrics on this address alone (default: none).
  -healthcheck         Exit 0 if a server with these settings answers, and 1 if not.
`
