package settings

import (
	"net"

	"bridge/handlers/internal/lan"
)

// LANAddresses returns this machine's private IPv4 addresses, the likeliest to reach a phone first.
func LANAddresses() (private []net.IP) {
	for _, address := range lan.Addresses() {
		if address.IP.IsPrivate() {
			private = append(private, address.IP)
		}
	}
	return private
}
