package settings

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // The binary must work on a machine with no zone files.
)

func checkAddr(setting, typed string) error {
	if _, port, err := net.SplitHostPort(typed); err != nil || !isPort(port) {
		return fmt.Errorf("%s: %q is not an address like localhost:8080 or :8080", setting, typed)
	}
	return nil
}

func isPort(digits string) bool {
	_, err := strconv.ParseUint(digits, 10, 16)
	return err == nil
}

// parseZone refuses "" and "Local", which Go accepts: replicas must agree on midnight.
func parseZone(typed string) (*time.Location, error) {
	zone, err := time.LoadLocation(typed)
	if err != nil || typed == "" || typed == "Local" {
		return nil, fmt.Errorf("-timezone (BRIDGE_TIMEZONE): %q is not a zone like Asia/Seoul or UTC", typed)
	}
	return zone, nil
}

var (
	originShape  = regexp.MustCompile(`^https?://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]+)?/?$`)
	defaultPorts = map[string]string{"http": ":80", "https": ":443"}
)

// parseBaseURL returns the origin as a browser writes it: lower case, without a default port.
func parseBaseURL(typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	lower := strings.ToLower(typed)
	base, err := url.Parse(lower)
	if err != nil || !originShape.MatchString(lower) || base.Port() != "" && !isPort(base.Port()) {
		return "", fmt.Errorf("-base-url (BRIDGE_BASE_URL): %q is not like https://bridge.example, with no path", typed)
	}
	return base.Scheme + "://" + strings.TrimSuffix(base.Host, defaultPorts[base.Scheme]), nil
}
