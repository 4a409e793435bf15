package live

import (
	"net"
	"net/url"
	"strings"

	"bridge/handlers/settings"
	"bridge/views"
)

// invitation is the address for other people's phones, to which "localhost" would mean themselves.
func (v visit) invitation() views.Invitation {
	seen, err := url.Parse(v.Origin())
	if v.BaseURL != "" || err != nil || !isLoopback(seen.Hostname()) {
		return views.Invitation{Origin: v.Origin()}
	}
	listening, port, _ := net.SplitHostPort(v.Addr)
	if isLoopback(listening) && !net.ParseIP(listening).IsUnspecified() {
		return views.Invitation{Origin: v.Origin(), Restart: "-addr :" + port}
	}
	return views.Invitation{Origin: onLAN(seen).String()}
}

// isLoopback counts the address 0.0.0.0, which a browser takes for its own machine.
func isLoopback(host string) bool {
	address := net.ParseIP(host)
	return address.IsLoopback() || address.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(host), ".localhost")
}

func onLAN(origin *url.URL) *url.URL {
	if lan := settings.LANAddresses(); len(lan) > 0 {
		origin.Host = strings.TrimSuffix(net.JoinHostPort(lan[0].String(), origin.Port()), ":")
	}
	return origin
}
