package web

import (
	"maps"
	"net/url"
	"strings"
)

// Address is a path and a query. It has no host, so a link or a redirect made of one stays on the site.
type Address struct {
	Path  string // Escaped.
	query url.Values
}

// ParseAddress reads a link. One that is empty or malformed has no path.
func ParseAddress(link string) Address {
	parsed, err := url.Parse(link)
	if err != nil || parsed.Path == "" {
		return Address{}
	}
	return addressOf(parsed)
}

// addressOf keeps one leading slash: browsers read what follows two as a host.
func addressOf(link *url.URL) Address {
	return Address{Path: "/" + strings.TrimLeft(link.EscapedPath(), "/"), query: link.Query()}
}

// Get returns a parameter.
func (a Address) Get(name string) string {
	return a.query.Get(name)
}

// With returns the address with a parameter set.
func (a Address) With(name, value string) Address {
	changed := a.Without()
	changed.query.Set(name, value)
	return changed
}

// Without returns the address less the parameters.
func (a Address) Without(names ...string) Address {
	query := url.Values{}
	maps.Copy(query, a.query)
	for _, name := range names {
		query.Del(name)
	}
	return Address{Path: a.Path, query: query}
}

// Query returns what follows the question mark.
func (a Address) Query() string {
	return a.query.Encode()
}

func (a Address) String() string {
	return strings.TrimSuffix(a.Path+"?"+a.Query(), "?")
}
