package settings

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The flags, which Help describes. But for the questions, each has a variable: -data-dir has BRIDGE_DATA_DIR.
var (
	textFlags = []string{
		"addr", "base-url", "domain", "http-addr", "acme-url", "metrics-addr", "trusted-proxies", "timezone",
		"data-dir", "secret-file", "rooms-dir", "rooms", "rooms-replicas", "rooms-disk", "rooms-credentials", "rooms-ca",
	}
	toggleFlags   = []string{"classroom", "access-log"}
	questionFlags = []string{"version", "healthcheck"}
)

func variableOf(name string) string {
	return "BRIDGE_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
}

// typed holds the settings as the host wrote them, so that a bad variable is no error once a flag overrides it.
type typed struct {
	flags  map[string]string
	getenv func(string) string
}

func (t typed) read(args []string) error {
	flags := t.flagSet()
	flags.SetOutput(io.Discard)
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w (see -help)", err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q (see -help)", withoutPasswords(flags.Arg(0)))
	}
	return nil
}

func (t typed) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("bridge", flag.ContinueOnError)
	for _, name := range textFlags {
		flags.Func(name, "", t.setter(name))
	}
	for _, name := range slices.Concat(toggleFlags, questionFlags) {
		flags.BoolFunc(name, "", t.setter(name))
	}
	return flags
}

func (t typed) setter(name string) func(string) error {
	return func(value string) error {
		t.flags[name] = value
		return nil
	}
}

// or gives the flag, or else its variable, or else the fallback. An empty flag counts as given, and an empty variable does not.
func (t typed) or(name, fallback string) string {
	if value, given := t.flags[name]; given {
		return value
	}
	return cmp.Or(t.getenv(variableOf(name)), fallback)
}

func (t typed) text(name string) string {
	return t.or(name, "")
}

var toggleWords = map[string]bool{
	"1": true, "true": true, "on": true, "yes": true,
	"0": false, "false": false, "off": false, "no": false, "": false,
}

func (t typed) toggle(name, fallback string) (bool, error) {
	on, known := toggleWords[strings.ToLower(t.or(name, fallback))]
	if !known {
		return false, fmt.Errorf("-%s (%s): %q is neither on nor off", name, variableOf(name), t.text(name))
	}
	return on, nil
}

func (t typed) asks(question string) bool {
	return toggleWords[strings.ToLower(t.flags[question])]
}
