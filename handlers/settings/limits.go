package settings

import (
	"fmt"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

// MaxRoomsDisk is the most that -rooms-disk takes.
const MaxRoomsDisk = 1 << 40

var (
	sizeForm  = regexp.MustCompile(`^(\d+(?:\.\d+)?) *([MGT])(?:I?B)?$`)
	sizeUnits = map[string]float64{"M": 1 << 20, "G": 1 << 30, "T": 1 << 40}
)

// parseDisk gives 0 for no value.
func parseDisk(typed string) (int64, error) {
	var bytes float64
	if parts := sizeForm.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(typed))); parts != nil {
		number, _ := strconv.ParseFloat(parts[1], 64) // The form has made sure of it.
		bytes = number * sizeUnits[parts[2]]
	}
	if typed != "" && (bytes < 1<<20 || bytes > MaxRoomsDisk) {
		return 0, fmt.Errorf("-rooms-disk (BRIDGE_ROOMS_DISK): %q is not a size from 1MiB to 1TiB, such as 4GiB", typed)
	}
	return int64(bytes), nil
}

// loopback is trusted unless the host names others: only a program on this machine can come from there.
const loopback = "127.0.0.0/8,::1"

var proxySeparators = strings.NewReplacer(",", " ", "none", " ")

func parseProxies(typed string) (proxies []netip.Prefix, _ error) {
	for word := range strings.FieldsSeq(proxySeparators.Replace(strings.ToLower(typed))) {
		network, err := parseNetwork(word)
		if err != nil {
			return nil, fmt.Errorf("-trusted-proxies (BRIDGE_TRUSTED_PROXIES): %q is not an address or a range like 10.0.0.0/8", word)
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}

func parseNetwork(word string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(word); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	return netip.ParsePrefix(word)
}
