package paths

import (
	"net"
	"strings"
)

// IsLoopback tells a host that means the browser's own machine, as the address 0.0.0.0 does too.
func IsLoopback(host string) bool {
	address := net.ParseIP(host)
	return address.IsLoopback() || address.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(host), ".localhost")
}
