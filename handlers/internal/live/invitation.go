package live

import (
	"net"
	"net/url"
	"slices"
	"strings"

	"bridge/domain/fault"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/lan"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
)

var (
	errNotAtLaptop = fault.New(fault.Forbidden, "the address is chosen at the machine that runs the game")
	errAddressGone = fault.New(fault.Invalid, "this machine has no such address")
)

// addressCookie is the browser's, so the choice outlasts a restart, and changes nothing for anyone else.
var addressCookie = cookies.Register("bridge_address", format.Address)

// invitation is the address for other people's phones, to which "localhost" would mean themselves.
func (v visit) invitation() views.Invitation {
	seen, err := url.Parse(v.Origin())
	switch {
	case v.BaseURL != "" || err != nil:
		return views.Invitation{Origin: v.Origin()}
	case v.In.HostRewritten() || isLoopback(seen.Hostname()) && v.In.Forwarded():
		return views.Invitation{Origin: v.Origin(), Proxied: true}
	case isLoopback(seen.Hostname()):
		return v.invitationFromLocalhost(seen)
	}
	return views.Invitation{Origin: v.Origin()}
}

func (v visit) invitationFromLocalhost(seen *url.URL) views.Invitation {
	listening, port, _ := net.SplitHostPort(v.Addr)
	if isLoopback(listening) && !net.ParseIP(listening).IsUnspecified() {
		return views.Invitation{Origin: v.Origin(), Restart: "-addr :" + port}
	}
	if !isLoopback(v.In.Peer()) { // A container's port, say. Its own addresses are no use to a phone.
		return views.Invitation{Origin: v.Origin(), Proxied: true}
	}
	return onLAN(seen, lan.Addresses(), addressCookie.Load(v.Jar))
}

// isLoopback counts the address 0.0.0.0, which a browser takes for its own machine.
func isLoopback(host string) bool {
	address := net.ParseIP(host)
	return address.IsLoopback() || address.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(host), ".localhost")
}

func onLAN(origin *url.URL, own []lan.Address, choice string) views.Invitation {
	laptop, chosen := &views.Laptop{}, lan.Find(own, choice)
	for i, address := range own {
		laptop.Addresses = append(laptop.Addresses, views.LaptopAddress{IP: address.IP.String(), Adapter: address.Adapter, Chosen: i == chosen})
	}
	if len(own) > 0 {
		origin.Host = strings.TrimSuffix(net.JoinHostPort(own[chosen].IP.String(), origin.Port()), ":")
	}
	return views.Invitation{Origin: origin.String(), Laptop: laptop}
}

func chooseAddress(r *roomVisit) error {
	r.view = views.ScreenView
	state, err := r.look()
	if err != nil {
		return err
	}
	if err := r.rememberAddress(r.In.Typed("address")); err != nil {
		return site.Refuse(err, r.screen(state))
	}
	return backToBigScreen(r)
}

func (v visit) rememberAddress(ip string) error {
	own := lan.Addresses()
	chosen := slices.IndexFunc(own, func(address lan.Address) bool { return address.IP.String() == ip })
	switch {
	case v.invitation().Laptop == nil:
		return errNotAtLaptop
	case chosen < 0:
		return errAddressGone
	}
	return addressCookie.Save(v.Jar, own[chosen].String())
}

func backToBigScreen(r *roomVisit) error {
	return r.Reply.Redirect(r.path() + paths.RoomScreen)
}
