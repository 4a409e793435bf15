package settings

import (
	"bytes"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachWayOfHostingHasItsOwnDefaults(t *testing.T) {
	for line, want := range map[string]string{
		"-classroom":                                       ":8080  true",
		"BRIDGE_CLASSROOM=on PORT=9000":                    ":9000  true",
		"-classroom -addr 10.0.0.2:81":                     "10.0.0.2:81  true",
		"-domain games.example.org":                        ":443 https://games.example.org false",
		"PORT=8080 BRIDGE_DOMAIN=HTTPS://Games.test./":     ":443 https://games.test false",
		"-domain 다리.test -addr :8443":                      ":8443 https://xn--2j1bq2k.test:8443 false",
		"-domain a.test -addr :1 -base-url https://a.test": ":1 https://a.test false",
	} {
		s, err := parse(line)
		if got := fmt.Sprint(s.Addr, " ", s.BaseURL, " ", s.Classroom); got != want || err != nil {
			t.Errorf("%q: %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestABadHostingValueIsNamed(t *testing.T) {
	for line, name := range map[string]string{
		"-domain localhost": "-domain", "-domain 10.0.0.1": "-domain", "-domain a.test:443": "-domain", "-domain a.test/game": "-domain",
		"-domain *.a.test": "-domain", "-domain a.test,b.test": "-domain", "-domain a.test -classroom": "-classroom",
		"-domain a.test -base-url http://a.test": "-base-url", "-domain a.test -base-url https://a.test.b.test": "-base-url",
		"-domain a.test -http-addr 80": "-http-addr", "-domain a.test -acme-url pebble": "-acme-url", "-metrics-addr 9100": "-metrics-addr",
		"BRIDGE_CLASSROOM=maybe": "BRIDGE_CLASSROOM", "-rooms-ca ca.pem": "-rooms-ca", "BRIDGE_HOST_PASSWORD=hunter2\xff": "BRIDGE_HOST_PASSWORD",
	} {
		if _, err := parse(line); err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestTheReleasedSettingsWinOverTheDataFolder(t *testing.T) {
	for line, want := range map[string]string{
		"-data-dir d -domain a.test":                          "d/secret d/rooms d/certificates",
		"BRIDGE_DATA_DIR=d -secret-file s":                    "s d/rooms ",
		"-data-dir d BRIDGE_ROOMS_DIR=r BRIDGE_SECRET_FILE=s": "s r ",
		"-data-dir d -rooms-dir=":                             "d/secret  ",
	} {
		s, err := parse(line)
		if got := filepath.ToSlash(s.SecretFile + " " + s.RoomsDir + " " + s.Domain.Dir); got != want || err != nil {
			t.Errorf("%q: %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestOnlyABareStartOfADesktopBuildIsAClassroom(t *testing.T) {
	if s, _ := parse(""); s.Classroom {
		t.Error("go run . is a classroom")
	}
	doubleClick = "on"
	defer func() { doubleClick = "" }()
	for line, want := range map[string]bool{
		"": true, "BRIDGE_TIMEZONE=UTC": true,
		"-access-log": false, "BRIDGE_CLASSROOM=off": false, "BRIDGE_ADDR=a:1": false, "PORT=1": false, "BRIDGE_DOMAIN=a.test": false,
	} {
		if s, err := parse(line); s.Classroom != want || err != nil {
			t.Errorf("%q: %v, %v", line, s.Classroom, err)
		}
	}
}

func TestAPlatformWithNoSecretIsWarned(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("AppData", t.TempDir())
	data := " -data-dir " + t.TempDir()
	for _, c := range []struct {
		line  string
		warns bool
	}{
		{"", false}, {"PORT=1", true}, {"PORT=1 BRIDGE_SECRET=" + strings.Repeat("s", 32), false},
		{"PORT=1" + data, true}, {"PORT=1" + data, false}, // By now the disk has lasted.
	} {
		var logged bytes.Buffer
		s, _ := parse(c.line)
		_, err := s.WithSecrets(slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelWarn})))
		if err != nil || strings.Contains(logged.String(), "set BRIDGE_SECRET") != c.warns {
			t.Errorf("%q: %v, logged %q", c.line, err, &logged)
		}
	}
}
