package settings

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheRoomsDiskIsASize(t *testing.T) {
	for typed, want := range map[string]int64{"": 0, "4GiB": 4 << 30, " 512 mb ": 512 << 20, "1.5G": 3 << 29, "1TiB": 1 << 40} {
		if got, err := Parse([]string{"-rooms-disk", typed}, func(string) string { return "" }); got.RoomsDisk != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", typed, got.RoomsDisk, err, want)
		}
	}
	for _, typed := range []string{"4", "0GiB", "-1GiB", "2TiB", "4 Gigs", "0.5MiB"} {
		if _, err := parseDisk(typed); err == nil || !strings.Contains(err.Error(), "-rooms-disk") {
			t.Errorf("%q: got %v, want an error that names the setting", typed, err)
		}
	}
}

func TestTrustedProxiesAreAddressesOrRanges(t *testing.T) {
	variables := map[string]string{"BRIDGE_TRUSTED_PROXIES": "127.0.0.1, ::1,10.0.0.0/8"}
	got, err := Parse(nil, func(name string) string { return variables[name] })
	if fmt.Sprint(got.TrustedProxies) != "[127.0.0.1/32 ::1/128 10.0.0.0/8]" || err != nil {
		t.Errorf("got %v, %v", got.TrustedProxies, err)
	}
	if _, err := parseProxies("nginx"); err == nil || !strings.Contains(err.Error(), "-trusted-proxies") {
		t.Errorf("got %v, want an error that names the setting", err)
	}
}

func TestLoopbackIsTrustedUnlessTheHostSaysOtherwise(t *testing.T) {
	for line, want := range map[string]string{
		"": "[127.0.0.0/8 ::1/128]", "BRIDGE_TRUSTED_PROXIES=": "[127.0.0.0/8 ::1/128]",
		"BRIDGE_TRUSTED_PROXIES=None": "[]", "-trusted-proxies 10.0.0.1": "[10.0.0.1/32]",
	} {
		if got, err := parse(line); fmt.Sprint(got.TrustedProxies) != want || err != nil {
			t.Errorf("%q: %v, %v; want %s", line, got.TrustedProxies, err, want)
		}
	}
}
