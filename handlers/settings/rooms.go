package settings

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	roomsEmbedded = "embedded"
	roomsOff      = "off"
	maxReplicas   = 5 // JetStream's own limit.
)

// RoomsOff reports whether the host turned live rooms off.
func (s Settings) RoomsOff() bool {
	return s.Rooms == roomsOff
}

// RoomsURLs returns the NATS servers that keep the rooms, and none for the embedded broker.
func (s Settings) RoomsURLs() []string {
	if s.Rooms == "" || s.Rooms == roomsEmbedded || s.RoomsOff() {
		return nil
	}
	return strings.Split(s.Rooms, ",")
}

type typedRooms struct {
	where, dir, replicas string
}

func roomsFromEnvironment(getenv func(string) string) typedRooms {
	return typedRooms{
		where:    cmp.Or(getenv("BRIDGE_ROOMS"), roomsEmbedded),
		dir:      cmp.Or(getenv("BRIDGE_ROOMS_DIR"), defaultRoomsDir()),
		replicas: cmp.Or(getenv("BRIDGE_ROOMS_REPLICAS"), "1"),
	}
}

// defaultRoomsDir is empty for a user with no home.
func defaultRoomsDir() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "bridge", "rooms")
}

func (t *typedRooms) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&t.where, "rooms", t.where, "")
	flags.StringVar(&t.dir, "rooms-dir", t.dir, "")
	flags.StringVar(&t.replicas, "rooms-replicas", t.replicas, "")
}

func (t *typedRooms) addTo(s Settings) (Settings, error) {
	where, whereErr := parseRooms(t.where)
	replicas, replicasErr := parseReplicas(t.replicas)
	s.Rooms, s.RoomsDir, s.RoomsReplicas = where, t.dir, replicas
	if replicas > 1 && s.RoomsURLs() == nil && !s.RoomsOff() {
		replicasErr = errors.New("-rooms-replicas (BRIDGE_ROOMS_REPLICAS): more than 1 needs a NATS cluster's URLs in -rooms")
	}
	return s, cmp.Or(whereErr, replicasErr)
}

// parseRooms never quotes what it refuses: a password in a malformed URL cannot be told from the rest.
func parseRooms(typed string) (string, error) {
	if word := strings.ToLower(strings.TrimSpace(typed)); word == roomsEmbedded || word == roomsOff {
		return word, nil
	}
	urls := regexp.MustCompile(`\s*,\s*`).Split(strings.TrimSpace(typed), -1)
	if i := slices.IndexFunc(urls, isNoNATSURL); i >= 0 {
		return "", fmt.Errorf("-rooms (BRIDGE_ROOMS): value %d is not embedded, off or a URL like nats://10.0.0.1:4222", i+1)
	}
	return strings.Join(urls, ","), nil
}

func isNoNATSURL(typed string) bool {
	server, err := url.Parse(typed)
	if err != nil || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, server.Scheme) {
		return true
	}
	// An unescaped "/", "?" or "#" in a password would make its first part the host, which errors name.
	misplacedPassword := strings.Contains(server.Path+server.RawQuery+server.Fragment, "@")
	return server.Hostname() == "" || misplacedPassword || server.Port() != "" && !isPort(server.Port())
}

func parseReplicas(typed string) (int, error) {
	replicas, err := strconv.Atoi(typed)
	if err != nil || replicas < 1 || replicas > maxReplicas {
		return 0, fmt.Errorf("-rooms-replicas (BRIDGE_ROOMS_REPLICAS): %q is not a number from 1 to %d", typed, maxReplicas)
	}
	return replicas, nil
}

// withoutPasswords is for a URL that a stray space has cut off from its flag.
func withoutPasswords(argument string) string {
	return regexp.MustCompile(`(?s)^(\w+://)?.*@`).ReplaceAllString(argument, "$1…@")
}
