package settings

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhereRoomsAreKept(t *testing.T) {
	for line, want := range map[string]string{
		"":                                 "false [] 1",
		"BRIDGE_ROOMS=OFF":                 "true [] 1",
		"BRIDGE_ROOMS=bad -rooms embedded": "false [] 1",
		"-rooms off -rooms-replicas 3":     "true [] 3",
		"-rooms nats://u:p@a:4222,tls://b": "false [nats://u:p@a:4222 tls://b] 1",
		"BRIDGE_ROOMS=nats://a BRIDGE_ROOMS_REPLICAS=3": "false [nats://a] 3",
	} {
		s, err := parse(line)
		if got := fmt.Sprint(s.RoomsOff(), s.RoomsURLs(), s.RoomsReplicas); got != want || err != nil {
			t.Errorf("%q: %s, %v; want %s", line, got, err, want)
		}
	}
	if got, err := parseRooms(" nats://a , nats://b\n"); got != "nats://a,nats://b" || err != nil {
		t.Errorf("URLs with spaces around them gave %q, %v", got, err)
	}
}

func TestTheRoomsFolder(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	for line, want := range map[string]string{
		"": filepath.Join("bridge", "rooms"), "BRIDGE_ROOMS_DIR=first": "first", "BRIDGE_ROOMS_DIR=first -rooms-dir second": "second",
	} {
		if s, err := parse(line); !strings.HasSuffix(s.RoomsDir, want) || err != nil {
			t.Errorf("%q: %q, %v; want it to end in %q", line, s.RoomsDir, err, want)
		}
	}
}

func TestABadRoomsValueIsNamedWithoutItsPassword(t *testing.T) {
	for line, name := range map[string]string{
		"-rooms inside": "-rooms", "-rooms=": "-rooms", "-rooms http://u:hunter2@a": "value 1", "-rooms u:hunter2@a:4222": "value 1",
		"-rooms nats://a,nats://u:hunter2@b:99999": "value 2", "-rooms nats://u:hunter2%@a": "value 1", "-rooms nats://a,": "value 2",
		"-rooms nats://hunter2/x@a": "value 1", "-rooms nats://hunter2,x@a": "value 2", "-rooms nats://a, nats://u:hunter2@b": "nats://…@b",
		"-rooms-replicas 0": "-rooms-replicas", "BRIDGE_ROOMS_REPLICAS=six": "BRIDGE_ROOMS_REPLICAS", "-rooms-replicas 3": "cluster",
	} {
		if _, err := parse(line); err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v; want an error that says %q", line, err, name)
		}
	}
}

// The NATS client quotes a URL that it cannot parse, password and all.
func FuzzParseRooms(f *testing.F) {
	for _, typed := range []string{"off", "nats://u:p@a:4222, tls://b", "nats://u:%@a", "nats://[::1]", ","} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		where, _ := parseRooms(typed)
		for _, server := range (Settings{Rooms: where}).RoomsURLs() {
			if parsed, err := url.Parse(server); err != nil || parsed.Hostname() == "" {
				t.Fatalf("%q gave %q, which names no server", typed, server)
			}
		}
	})
}
