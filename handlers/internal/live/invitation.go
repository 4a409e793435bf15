package live

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strings"

	"bridge/domain/fault"
	"bridge/handlers/internal/live/lan"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/live/parts"
	"bridge/views/paths"
)

var (
	errNotAtLaptop = fault.New(fault.Forbidden, "the address is chosen at the machine that runs the game")
	errAddressGone = fault.New(fault.Invalid, "this machine has no such address")
)

// addressCookie is the browser's, so the choice outlasts a restart, and changes nothing for anyone else.
var addressCookie = store.Register("bridge_address", format.Address)

// Reach is the origin of the QR code, which every other link has too.
func Reach(v *site.Visit) string {
	if host := (&url.URL{Host: v.Request.Host}).Hostname(); !paths.IsLoopback(host) {
		return v.In.Origin()
	}
	return visit{Visit: v}.invitation().Origin
}

// invitation is the address for other people's phones, to which "localhost" would mean themselves.
func (v visit) invitation() parts.Invitation {
	seen, err := url.Parse(v.In.Origin())
	switch {
	case v.BaseURL != "" || err != nil:
		return parts.Invitation{Origin: cmp.Or(v.BaseURL, v.In.Origin())}
	case v.In.HostRewritten() || paths.IsLoopback(seen.Hostname()) && v.In.Forwarded():
		return parts.Invitation{Origin: v.In.Origin(), Proxied: true}
	case paths.IsLoopback(seen.Hostname()) && v.Addr != "":
		return v.invitationFromLocalhost(seen)
	}
	return parts.Invitation{Origin: v.In.Origin()}
}

func (v visit) invitationFromLocalhost(seen *url.URL) parts.Invitation {
	listening, port, _ := net.SplitHostPort(v.Addr)
	if paths.IsLoopback(listening) && !net.ParseIP(listening).IsUnspecified() {
		return parts.Invitation{Origin: v.In.Origin(), Restart: "-addr :" + port}
	}
	if !paths.IsLoopback(v.In.Peer()) { // A container's port, say. Its own addresses are no use to a phone.
		return parts.Invitation{Origin: v.In.Origin(), Proxied: true}
	}
	return onLAN(seen, lan.Addresses(), addressCookie.Load(v.Jar))
}

func onLAN(origin *url.URL, own []lan.Address, choice string) parts.Invitation {
	laptop, chosen := &parts.Laptop{}, lan.Find(own, choice)
	for i, address := range own {
		laptop.Addresses = append(laptop.Addresses, parts.LaptopAddress{IP: address.IP.String(), Adapter: address.Adapter, Chosen: i == chosen})
	}
	if len(own) > 0 {
		origin.Host = strings.TrimSuffix(net.JoinHostPort(own[chosen].IP.String(), origin.Port()), ":")
	}
	return parts.Invitation{Origin: origin.String(), Laptop: laptop}
}

func chooseAddress(r *roomVisit) error {
	r.view = parts.ScreenView
	state, err := r.lookAsAudience()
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
