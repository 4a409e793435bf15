package settings

import (
	"net"
	"slices"
	"testing"
)

func TestARealNetworkComesBeforeAVirtualOne(t *testing.T) {
	var names []string
	for _, adapter := range likeliestFirst([]net.Interface{
		{Name: "docker0", Flags: net.FlagUp}, {Name: "vEthernet (WSL)", Flags: net.FlagUp}, {Name: "en1"},
		{Name: "ppp0", Flags: net.FlagUp | net.FlagPointToPoint}, {Name: "Wi-Fi", Flags: net.FlagUp}, {Name: "en0", Flags: net.FlagUp},
	}) {
		names = append(names, adapter.Name)
	}
	if want := []string{"Wi-Fi", "en0", "docker0", "vEthernet (WSL)", "ppp0"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
