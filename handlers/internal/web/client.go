package web

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Peer is the address that the request came from, which behind a proxy is the proxy's.
func (r *Request) Peer() string {
	host, _, _ := net.SplitHostPort(r.raw.RemoteAddr)
	return host
}

// homePrefix is how much of an IPv6 address names one subscriber, who may use all the rest.
const homePrefix = 56

// Client names who is behind a request, for a limit. It reads X-Forwarded-For from the right,
// for as long as a trusted proxy wrote it: the rest is the client's own word.
func (r *Request) Client(trusted []netip.Prefix) string {
	hops := strings.Split(strings.Join(r.raw.Header.Values("X-Forwarded-For"), ","), ",")
	client := parseHop(r.Peer())
	for len(hops) > 0 && among(trusted, client) {
		client, hops = cmp.Or(parseHop(hops[len(hops)-1]), client), hops[:len(hops)-1]
	}
	network, _ := client.Prefix(min(client.BitLen(), homePrefix)) // The length always fits.
	return network.String()
}

// Disbelieved reports an X-Forwarded-For that Client passes over.
func (r *Request) Disbelieved(trusted []netip.Prefix) bool {
	return r.raw.Header.Get("X-Forwarded-For") != "" && !among(trusted, parseHop(r.Peer()))
}

func among(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(address) })
}

// parseHop gives the zero address for what is none. Some proxies add the port.
func parseHop(hop string) netip.Addr {
	alone, _ := netip.ParseAddr(strings.TrimSpace(hop))
	withPort, _ := netip.ParseAddrPort(strings.TrimSpace(hop))
	return cmp.Or(alone, withPort.Addr()).Unmap().WithZone("")
}

// Forwarded reports a request that a proxy says it has passed on. Not every proxy says so.
func (r *Request) Forwarded() bool {
	return slices.ContainsFunc([]string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip"}, func(name string) bool {
		return r.raw.Header.Get(name) != ""
	})
}

// HostRewritten reports that the browser used another host than Host names, by its own word or a proxy's.
func (r *Request) HostRewritten() bool {
	if said := r.raw.Header.Get("X-Forwarded-Host"); said != "" && said != r.raw.Host {
		return true
	}
	from, err := url.Parse(r.raw.Referer())
	return err == nil && from.Host != "" && from.Host != r.raw.Host && r.raw.Header.Get("Sec-Fetch-Site") == "same-origin"
}
