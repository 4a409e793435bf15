package settings

import (
	"errors"
	"flag"
	"net/http"
	"strings"
	"testing"
)

// parse reads a shell-like line: NAME=value words are variables, the rest are arguments.
func parse(line string) (Settings, error) {
	env, args := map[string]string{}, []string{}
	for word := range strings.FieldsSeq(line) {
		if name, value, ok := strings.Cut(word, "="); ok && word[0] != '-' {
			env[name] = value
			continue
		}
		args = append(args, word)
	}
	return Parse(args, func(name string) string { return env[name] })
}

func TestAFlagBeatsItsVariableWhichBeatsTheDefault(t *testing.T) {
	type chosen struct {
		addr, baseURL, zone string
		accessLog           bool
	}
	for line, want := range map[string]chosen{
		"":                                     {"localhost:8080", "", "Asia/Seoul", false},
		"PORT=81 BRIDGE_ACCESS_LOG=on":         {":81", "", "Asia/Seoul", true},
		"PORT=81 BRIDGE_ADDR=a:82 -access-log": {"a:82", "", "Asia/Seoul", true},
		"BRIDGE_ADDR=bad -addr b:83":           {"b:83", "", "Asia/Seoul", false},
		"BRIDGE_ACCESS_LOG=bad -access-log=0":  {"localhost:8080", "", "Asia/Seoul", false},
		"BRIDGE_TIMEZONE=bad -timezone UTC":    {"localhost:8080", "", "UTC", false},
		"BRIDGE_BASE_URL=HTTPS://A.test:443/":  {"localhost:8080", "https://a.test", "Asia/Seoul", false},
		"-base-url http://[::1]:8080":          {"localhost:8080", "http://[::1]:8080", "Asia/Seoul", false},
	} {
		s, err := parse(line)
		if got := (chosen{s.Addr, s.BaseURL, s.Zone.String(), s.AccessLog}); got != want || err != nil {
			t.Errorf("%q: %+v, %v; want %+v", line, got, err, want)
		}
	}
}

func TestABadValueGivesOneLineThatNamesIt(t *testing.T) {
	for line, name := range map[string]string{
		"-addr 8080": "-addr", "PORT=http": "PORT", "-addr :99999": "-addr",
		"-base-url a.test": "-base-url", "-base-url ftp://a.test": "-base-url", "-base-url https://": "-base-url",
		"-base-url https://a.test/game": "-base-url", "-base-url https://a.test?x": "-base-url",
		"-base-url https://a.test:99999": "-base-url", "BRIDGE_BASE_URL=https://u@a.test": "BRIDGE_BASE_URL",
		"-timezone Mars/Base": "-timezone", "-timezone Local": "-timezone", "-timezone=": "-timezone",
		"BRIDGE_ACCESS_LOG=maybe": "BRIDGE_ACCESS_LOG", "-port 1": "-port", "serve": "serve",
		"BRIDGE_SECRET=hunter2":                               "BRIDGE_SECRET: secret 1",
		"BRIDGE_SECRET=" + strings.Repeat("가", 31):            "BRIDGE_SECRET: secret 1",
		"BRIDGE_SECRET=" + strings.Repeat("hunter2", 5) + ",": "BRIDGE_SECRET: secret 2",
	} {
		_, err := parse(line + " BRIDGE_SECRET_FILE=unused")
		if err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestHelpAndVersionWinOverBadValues(t *testing.T) {
	for line, want := range map[string]error{"-help": ErrHelp, "-h": ErrHelp, "-version": ErrVersion} {
		if _, err := parse("BRIDGE_SECRET=short " + line); !errors.Is(err, want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

// variables are all that a start can read.
func variables() (names []string) {
	for _, args := range [][]string{nil, {"-domain", "a.test"}} {
		_, _ = Parse(args, func(name string) string { names = append(names, name); return "" })
	}
	return names
}

func TestUsageDescribesEveryFlagAndVariable(t *testing.T) {
	names := variables()
	typed{}.flagSet().VisitAll(func(f *flag.Flag) { names = append(names, "  -"+f.Name+" ") })
	for _, name := range names {
		if !strings.Contains(Help, name) {
			t.Errorf("Usage lacks %q", name)
		}
	}
}

// The guard trusts a base URL without checking it again, and the server seals with any secret it is given.
func FuzzParse(f *testing.F) {
	for _, typed := range []string{"", "https://a.test:443/", "http://[::1]", "https://a.test/x", "a\nb", strings.Repeat("s", 32)} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if base, err := parseBaseURL(typed); err == nil && base != "" && http.NewCrossOriginProtection().AddTrustedOrigin(base) != nil {
			t.Fatalf("%q gave %q, which is no origin", typed, base)
		}
		if secrets, err := parseSecrets(typed); err == nil && (len(secrets) == 0 || len(secrets[0]) < minSecretLength) {
			t.Fatalf("%q gave %q", typed, secrets)
		}
	})
}
