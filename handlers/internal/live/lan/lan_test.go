package lan

import (
	"net"
	"slices"
	"testing"
)

func TestARealNetworkComesBeforeAVirtualOne(t *testing.T) {
	t.Parallel()
	var found []Address
	for _, adapter := range []struct {
		name, ip string
		flags    net.Flags
	}{
		{"docker0", "172.17.0.1", net.FlagUp}, {"vEthernet (WSL)", "172.20.0.1", net.FlagUp},
		{"ppp0", "10.8.0.2", net.FlagUp | net.FlagPointToPoint}, {"ZeroTier One", "10.147.0.2", net.FlagUp},
		{"NordLynx", "10.5.0.2", net.FlagUp}, {"CloudflareWARP", "172.16.0.2", net.FlagUp},
		{"이더넷 2", "203.0.113.7", net.FlagUp}, {"Wi-Fi", "192.168.0.5", net.FlagUp}, {"en0", "10.0.0.5", net.FlagUp},
		{"down", "10.0.0.6", 0}, {"lo", "127.0.0.1", net.FlagUp}, {"unplugged", "169.254.3.4", net.FlagUp}, {"v6", "fd00::2", net.FlagUp},
	} {
		own := []net.Addr{&net.IPNet{IP: net.ParseIP(adapter.ip)}}
		found = append(found, reachable(net.Interface{Name: adapter.name, Flags: adapter.flags}, own)...)
	}
	var names []string
	for _, address := range likeliestFirst(found) {
		names = append(names, address.Adapter)
	}
	want := []string{"Wi-Fi", "en0", "이더넷 2", "docker0", "vEthernet (WSL)", "ppp0", "ZeroTier One", "NordLynx", "CloudflareWARP"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestAChoiceFollowsItsAdapterToANewAddress(t *testing.T) {
	t.Parallel()
	own := []Address{
		{IP: net.IPv4(10, 0, 0, 1), Adapter: "이더넷 2"}, {IP: net.IPv4(10, 0, 1, 2), Adapter: "Wi-Fi 2"}, {IP: net.IPv4(10, 0, 2, 3), Adapter: "Wi-Fi 2"},
	}
	for chosen, want := range map[string]int{"": 0, own[2].String(): 2, "10.0.1.99 Wi-Fi 2": 1, "10.9.9.9 Hotspot": 0} {
		if got := Find(own, chosen); got != want {
			t.Errorf("%q: got %d, want %d", chosen, got, want)
		}
	}
}
