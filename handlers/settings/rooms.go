package settings

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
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

func (t typed) addRooms(s *Settings) error {
	var whereErr, replicasErr, diskErr error
	s.Rooms, whereErr = parseRooms(t.or("rooms", roomsEmbedded))
	s.RoomsReplicas, replicasErr = parseReplicas(t.or("rooms-replicas", "1"))
	s.RoomsReplicasGiven = t.text("rooms-replicas") != ""
	s.RoomsDisk, diskErr = parseDisk(t.text("rooms-disk"))
	s.RoomsCredentials, s.RoomsCA = t.text("rooms-credentials"), t.text("rooms-ca")
	return cmp.Or(whereErr, replicasErr, diskErr, s.checkEmbedded())
}

// checkEmbedded refuses what only a remote broker could honour.
func (s Settings) checkEmbedded() error {
	switch {
	case s.Rooms != roomsEmbedded:
		return nil
	case s.RoomsReplicas > 1:
		return errors.New("-rooms-replicas (BRIDGE_ROOMS_REPLICAS): more than 1 needs a NATS cluster's URLs in -rooms")
	case s.RoomsCredentials != "" || s.RoomsCA != "":
		return errors.New("-rooms-credentials and -rooms-ca (BRIDGE_ROOMS_CREDENTIALS, BRIDGE_ROOMS_CA) need NATS URLs in -rooms")
	}
	return nil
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
