package settings

import "cmp"

// The settings that name a port, as an error names them.
const (
	AddrSetting        = "-addr (BRIDGE_ADDR, PORT)"
	HTTPAddrSetting    = "-http-addr (BRIDGE_HTTP_ADDR)"
	MetricsAddrSetting = "-metrics-addr (BRIDGE_METRICS_ADDR)"
)

// doubleClick is -classroom's value for a start with no arguments.
// .goreleaser.yaml has the linker turn it on for Windows and macOS.
var doubleClick string

func (t typed) addNetwork(s *Settings) error {
	var classroomErr, urlErr, proxiesErr, metricsErr error
	s.Classroom, classroomErr = t.toggle("classroom", t.defaultClassroom())
	s.BaseURL, urlErr = parseBaseURL(t.text("base-url"))
	s.TrustedProxies, proxiesErr = parseProxies(t.or("trusted-proxies", loopback))
	s.Addr, s.MetricsAddr, s.OnPlatform = t.or("addr", t.defaultAddr(s.Classroom)), t.text("metrics-addr"), t.setByPlatform()
	if s.MetricsAddr != "" {
		metricsErr = checkAddr(MetricsAddrSetting, s.MetricsAddr)
	}
	return cmp.Or(checkAddr(AddrSetting, s.Addr), classroomErr, urlErr, proxiesErr, metricsErr, t.addDomain(s))
}

// defaultClassroom leaves alone a server that is set up through its variables.
func (t typed) defaultClassroom() string {
	if len(t.flags) == 0 && cmp.Or(t.text("addr"), t.getenv("PORT"), t.text("base-url"), t.text("domain")) == "" {
		return doubleClick
	}
	return ""
}

// setByPlatform ignores PORT beside a domain: a platform that sets it serves HTTPS itself.
func (t typed) setByPlatform() bool {
	return t.getenv("PORT") != "" && t.text("domain") == ""
}

func (t typed) defaultAddr(classroom bool) string {
	switch port := t.getenv("PORT"); {
	case t.text("domain") != "":
		return ":443"
	case port != "" || classroom:
		return ":" + cmp.Or(port, "8080")
	}
	return "localhost:8080"
}
