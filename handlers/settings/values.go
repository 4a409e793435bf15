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

// toggle is a boolean flag kept as typed, so that a bad variable is no error once a flag overrides it.
type toggle string

func (t *toggle) String() string   { return string(*t) }
func (t *toggle) IsBoolFlag() bool { return true }

func (t *toggle) Set(value string) error {
	*t = toggle(value)
	return nil
}

// optional is text whose default depends on other settings. An empty flag counts as given, and an empty variable does not.
type optional struct {
	value string
	given bool
}

func variable(value string) optional {
	return optional{value: value, given: value != ""}
}

func (o *optional) String() string { return o.value }

func (o *optional) Set(value string) error {
	*o = optional{value: value, given: true}
	return nil
}

func (o *optional) or(fallback string) string {
	if o.given {
		return o.value
	}
	return fallback
}

var toggleWords = map[string]bool{
	"1": true, "true": true, "on": true, "yes": true,
	"0": false, "false": false, "off": false, "no": false, "": false,
}

func (t *toggle) parse(setting string) (bool, error) {
	on, known := toggleWords[strings.ToLower(t.String())]
	if !known {
		return false, fmt.Errorf("%s: %q is neither on nor off", setting, t)
	}
	return on, nil
}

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
