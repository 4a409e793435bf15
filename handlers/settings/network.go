package settings

import (
	"cmp"
	"flag"
)

// The settings that name a port, as an error names them.
const (
	AddrSetting        = "-addr (BRIDGE_ADDR, PORT)"
	HTTPAddrSetting    = "-http-addr (BRIDGE_HTTP_ADDR)"
	MetricsAddrSetting = "-metrics-addr (BRIDGE_METRICS_ADDR)"
)

// doubleClick is -classroom's value for a start with no arguments.
// .goreleaser.yaml has the linker turn it on for Windows and macOS.
var doubleClick string

// typedNetwork is how the host wants to be reached.
type typedNetwork struct {
	addr                       optional
	port, baseURL, metricsAddr string
	proxies                    string
	classroom                  toggle
	domain                     typedDomain
}

func networkFromEnvironment(getenv func(string) string) typedNetwork {
	return typedNetwork{
		addr:        variable(getenv("BRIDGE_ADDR")),
		port:        getenv("PORT"),
		baseURL:     getenv("BRIDGE_BASE_URL"),
		metricsAddr: getenv("BRIDGE_METRICS_ADDR"),
		proxies:     getenv("BRIDGE_TRUSTED_PROXIES"),
		classroom:   toggle(getenv("BRIDGE_CLASSROOM")),
		domain:      domainFromEnvironment(getenv),
	}
}

// assumeClassroom leaves alone a server that is set up through its variables.
func (t *typedNetwork) assumeClassroom(args []string) {
	if len(args) == 0 && cmp.Or(t.addr.value, t.port, t.baseURL, t.domain.name) == "" {
		t.classroom = cmp.Or(t.classroom, toggle(doubleClick))
	}
}

func (t *typedNetwork) addFlags(flags *flag.FlagSet) {
	flags.Var(&t.addr, "addr", "")
	flags.StringVar(&t.baseURL, "base-url", t.baseURL, "")
	flags.StringVar(&t.metricsAddr, "metrics-addr", t.metricsAddr, "")
	flags.StringVar(&t.proxies, "trusted-proxies", t.proxies, "")
	flags.Var(&t.classroom, "classroom", "")
	t.domain.addFlags(flags)
}

func (t *typedNetwork) addTo(s *Settings) error {
	var classroomErr, urlErr, proxiesErr, metricsErr error
	s.Classroom, classroomErr = t.classroom.parse("-classroom (BRIDGE_CLASSROOM)")
	s.BaseURL, urlErr = parseBaseURL(t.baseURL)
	s.TrustedProxies, proxiesErr = parseProxies(t.proxies)
	s.Addr, s.MetricsAddr, s.OnPlatform = t.addr.or(t.defaultAddr(s.Classroom)), t.metricsAddr, t.setByPlatform()
	if s.MetricsAddr != "" {
		metricsErr = checkAddr(MetricsAddrSetting, s.MetricsAddr)
	}
	return cmp.Or(checkAddr(AddrSetting, s.Addr), classroomErr, urlErr, proxiesErr, metricsErr, t.domain.addTo(s))
}

// setByPlatform ignores PORT beside a domain: a platform that sets it serves HTTPS itself.
func (t *typedNetwork) setByPlatform() bool {
	return t.port != "" && t.domain.name == ""
}

func (t *typedNetwork) defaultAddr(classroom bool) string {
	switch {
	case t.domain.name != "":
		return ":443"
	case t.port != "" || classroom:
		return ":" + cmp.Or(t.port, "8080")
	}
	return "localhost:8080"
}
