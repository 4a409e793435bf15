package hosting

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"bridge/handlers/settings"
)

// checkEvery stays under Let's Encrypt's limit of five failed validations an hour, at two challenges a try.
const checkEvery = 30 * time.Minute

// certificate is a domain's own, which autocert gets and renews.
type certificate struct {
	domain  string
	manager *autocert.Manager
	log     *slog.Logger
	held    context.Context // Done once there is a certificate,
	open    func()          // which this says.
}

func newCertificate(domain settings.Domain, log *slog.Logger) (*certificate, error) {
	cache, err := openCache(domain)
	if err != nil {
		return nil, fmt.Errorf("-domain cannot keep its certificate (%w); set -data-dir to a folder that it can write", err)
	}
	ca := &acme.Client{DirectoryURL: domain.ACMEURL, HTTPClient: &http.Client{Transport: &reasons{log: log}}}
	manager := &autocert.Manager{Prompt: autocert.AcceptTOS, Cache: cache, HostPolicy: only(domain.Name), Client: ca}
	held, open := context.WithCancel(context.Background())
	return &certificate{domain: domain.Name, log: log, manager: manager, held: held, open: open}, nil
}

// openCache gives each CA a folder, so that a test certificate is not served after the test. It tries a write,
// because autocert would ignore a failed one, and each restart would then use up one of the week's few certificates.
func openCache(domain settings.Domain) (autocert.Cache, error) {
	ca, err := url.Parse(domain.ACMEURL)
	if err != nil || domain.Dir == "" {
		return nil, cmp.Or(err, errors.New("there is no config folder"))
	}
	cache, ctx := autocert.DirCache(filepath.Join(domain.Dir, ca.Hostname())), context.Background()
	return cache, cmp.Or(cache.Put(ctx, "trial", nil), cache.Delete(ctx, "trial"))
}

// only is autocert.HostWhitelist for a host that may come with its port.
func only(domain string) autocert.HostPolicy {
	allow := autocert.HostWhitelist(domain)
	return func(ctx context.Context, host string) error { return allow(ctx, (&url.URL{Host: host}).Hostname()) }
}

// secure puts a service behind TLS, with HTTP/2.
func (c *certificate) secure(plain service) service {
	plain.server.ErrorLog = log.New(withoutHandshakes{plain.server.ErrorLog.Writer()}, "", 0)
	config := c.manager.TLSConfig()
	config.GetCertificate = c.answerHello
	return service{plain.server, tls.NewListener(plain.listener, config)}
}

// answerHello lets no visitor make autocert ask the CA, as each would a minute after a failure, or for a second kind of key.
func (c *certificate) answerHello(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) { // The CA, validating.
		return c.manager.GetCertificate(hello)
	}
	select {
	case <-c.held.Done():
		return c.manager.GetCertificate(asBrowser(hello.ServerName))
	case <-time.After(3 * time.Second):
		return nil, errors.New("no certificate yet")
	}
}

// withoutHandshakes keeps out of the log the line, and the address, of every scanner that calls.
type withoutHandshakes struct{ io.Writer }

func (w withoutHandshakes) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("TLS handshake error")) {
		return len(line), nil
	}
	return w.Writer.Write(line)
}

func (c *certificate) answerCA(others http.Handler) http.Handler {
	return c.manager.HTTPHandler(others)
}

// redirect sends plain HTTP on to the base URL. It answers health checks, which come without the domain's name.
func redirect(baseURL string, game http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == healthPath {
			game.ServeHTTP(w, r)
			return
		}
		http.Redirect(w, r, baseURL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	})
}

// watch alone asks for the first certificate. It logs the failures that autocert keeps to itself.
func (c *certificate) watch(stopping context.Context) {
	var known time.Time
	for checks := time.Tick(checkEvery); stopping.Err() == nil; <-checks {
		known = c.check(known)
	}
}

// check returns when the certificate expires, and logs that if it is news.
func (c *certificate) check(known time.Time) time.Time {
	served, err := c.manager.GetCertificate(asBrowser(c.domain))
	if err != nil {
		c.log.Error("no certificate: the name must lead to this machine, with port 80 or 443 open; restart to try again at once",
			"domain", c.domain, "error", err, "retry", checkEvery)
		return known
	}
	c.report(served.Leaf, known)
	c.open()
	return served.Leaf.NotAfter
}

// report knows that a renewal is due with a third of the certificate's life left, or 30 days if that is less.
func (c *certificate) report(leaf *x509.Certificate, known time.Time) {
	due := min(leaf.NotAfter.Sub(leaf.NotBefore)/3, 30*24*time.Hour)
	switch {
	case time.Until(leaf.NotAfter) < due/2:
		c.log.Error("the certificate has not been renewed: check the name and the ports", "domain", c.domain, "expires", leaf.NotAfter)
	case !leaf.NotAfter.Equal(known):
		c.log.Info("serving a certificate", "domain", c.domain, "expires", leaf.NotAfter)
	}
}

// asBrowser asks for the ECDSA certificate that every browser gets.
func asBrowser(domain string) *tls.ClientHelloInfo {
	return &tls.ClientHelloInfo{ServerName: domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
}
