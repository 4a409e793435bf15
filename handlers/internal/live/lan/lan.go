// Package lan finds the addresses at which a phone might reach this machine.
package lan

import (
	"cmp"
	"net"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// Address is one of this machine's IPv4 addresses. It need not be private: some schools give out public ones.
type Address struct {
	IP      net.IP
	Adapter string // As the system names it, such as "Wi-Fi".
	virtual bool
}

// virtualAdapter matches the networks that containers, virtual machines and VPNs add, which no phone is on.
var virtualAdapter = regexp.MustCompile(`(?i)^(docker|podman|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|` +
	`vmware|virtualbox|vpn|zerotier|nordlynx|warp|tailscale|hamachi|wireguard`)

// Addresses returns them all, the likeliest first. It is only a guess, since Windows names adapters freely.
// The answer is shared, and kept for a second: every page at the laptop asks, and the system is slow to say.
func Addresses() []Address {
	known := latest.Load()
	if known == nil || time.Since(known.at) > time.Second {
		known = &survey{at: time.Now(), found: askSystem()}
		latest.Store(known)
	}
	return known.found
}

type survey struct {
	at    time.Time
	found []Address
}

var latest atomic.Pointer[survey]

func askSystem() (all []Address) {
	adapters, _ := net.Interfaces() // Without them there is just no address to offer.
	for _, adapter := range adapters {
		own, _ := adapter.Addrs()
		all = append(all, reachable(adapter, own)...)
	}
	return likeliestFirst(all)
}

func reachable(adapter net.Interface, own []net.Addr) (found []Address) {
	virtual := adapter.Flags&net.FlagPointToPoint != 0 || virtualAdapter.MatchString(adapter.Name)
	for _, candidate := range own {
		network, ok := candidate.(*net.IPNet)
		if ok && adapter.Flags&net.FlagUp != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			found = append(found, Address{IP: network.IP, Adapter: adapter.Name, virtual: virtual})
		}
	}
	return found
}

func likeliestFirst(all []Address) []Address {
	slices.SortStableFunc(all, func(a, b Address) int { return cmp.Compare(a.unlikeliness(), b.unlikeliness()) })
	return all
}

func (a Address) unlikeliness() int {
	switch {
	case a.virtual:
		return 2
	case !a.IP.IsPrivate():
		return 1
	}
	return 0
}

// String is what Find knows the address by.
func (a Address) String() string {
	return a.IP.String() + " " + a.Adapter
}

// Find returns the place of an address that was chosen earlier. A network may give out a new one
// each day, so failing that it takes the same adapter's, and then the first.
func Find(all []Address, chosen string) int {
	if exact := slices.IndexFunc(all, func(a Address) bool { return a.String() == chosen }); exact >= 0 {
		return exact
	}
	_, adapter, _ := strings.Cut(chosen, " ")
	return max(0, slices.IndexFunc(all, func(a Address) bool { return a.Adapter == adapter }))
}
