package web

import (
	"net"
	"net/url"
	"slices"
)

// Peer is the address that the request came from, which behind a proxy is the proxy's.
func (r *Request) Peer() string {
	host, _, _ := net.SplitHostPort(r.raw.RemoteAddr)
	return host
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
