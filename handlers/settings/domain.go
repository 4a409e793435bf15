package settings

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/net/idna"
)

// Domain is a name for which the program gets its own certificate.
type Domain struct {
	Name     string // In ASCII and lower case.
	HTTPAddr string // Where plain HTTP is redirected, and the CA's challenges are answered.
	ACMEURL  string // The CA's directory.
	Dir      string // Where certificates are kept. It is empty for a user with no home.
}

// addDomain also makes the base URL, unless the host gave one, as they must where a router changes the port.
func (t typed) addDomain(s *Settings) error {
	if t.text("domain") == "" {
		return nil
	}
	name, nameErr := parseDomainName(t.text("domain"))
	_, port, _ := net.SplitHostPort(s.Addr)
	s.Domain = Domain{Name: name, HTTPAddr: t.or("http-addr", ":80"), ACMEURL: t.or("acme-url", acme.LetsEncryptURL)}
	s.BaseURL = cmp.Or(s.BaseURL, strings.TrimSuffix("https://"+name+":"+port, defaultPorts["https"]))
	return cmp.Or(nameErr, checkAddr(HTTPAddrSetting, s.Domain.HTTPAddr), checkACMEURL(s.Domain.ACMEURL), s.checkDomain())
}

var (
	aroundDomain = regexp.MustCompile(`(?i)^\s*(https?://)?|\.?/?\s*$`)
	domainShape  = regexp.MustCompile(`^([a-z0-9-]+\.)+[a-z][a-z0-9-]*$`)
)

// parseDomainName takes a name in any script, or as it is copied from a browser's address bar.
func parseDomainName(typed string) (string, error) {
	name, err := idna.Lookup.ToASCII(aroundDomain.ReplaceAllString(typed, ""))
	if err != nil || !domainShape.MatchString(name) {
		return "", fmt.Errorf("-domain (BRIDGE_DOMAIN): %q is not one name like games.example.org, with no port or path", typed)
	}
	return name, nil
}

func checkACMEURL(typed string) error {
	if directory, err := url.Parse(typed); err != nil || directory.Scheme != "https" || directory.Hostname() == "" {
		return fmt.Errorf("-acme-url (BRIDGE_ACME_URL): %q is not like %s", typed, acme.LetsEncryptURL)
	}
	return nil
}

// checkDomain refuses the settings that would send players where the certificate is not.
func (s Settings) checkDomain() error {
	if s.Classroom {
		return errors.New("-classroom is for a laptop and -domain for a public host: choose one")
	}
	if !strings.HasPrefix(s.BaseURL+":", "https://"+s.Domain.Name+":") {
		return fmt.Errorf("-base-url (BRIDGE_BASE_URL): with -domain, it can only be https://%s and a port", s.Domain.Name)
	}
	return nil
}
