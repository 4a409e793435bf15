package settings

import (
	"cmp"
	"net"
	"regexp"
	"slices"
)

// virtualAdapter matches the networks that containers, virtual machines and VPNs add, which no phone is on.
var virtualAdapter = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|vmware|virtualbox|vpn`)

// LANAddresses returns this machine's private IPv4 addresses, the likeliest to reach a phone first.
func LANAddresses() (private []net.IP) {
	adapters, _ := net.Interfaces() // Without them there is just no address to offer.
	for _, adapter := range likeliestFirst(adapters) {
		private = append(private, privateAddresses(adapter)...)
	}
	return private
}

func likeliestFirst(adapters []net.Interface) []net.Interface {
	adapters = slices.DeleteFunc(adapters, func(a net.Interface) bool { return a.Flags&net.FlagUp == 0 })
	slices.SortStableFunc(adapters, func(a, b net.Interface) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) })
	return adapters
}

func unlikeliness(adapter net.Interface) int {
	if adapter.Flags&net.FlagPointToPoint != 0 || virtualAdapter.MatchString(adapter.Name) {
		return 1
	}
	return 0
}

func privateAddresses(adapter net.Interface) (private []net.IP) {
	own, _ := adapter.Addrs()
	for _, candidate := range own {
		if network, ok := candidate.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsPrivate() {
			private = append(private, network.IP)
		}
	}
	return private
}
