//go:build e2e && linux

package process

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

const domain = "games.example.test"

// testCA is Pebble, Let's Encrypt's CA for tests, with a DNS server that sends every name to loopback.
// It really calls back to validate, on the two addresses that it was told.
type testCA struct {
	*console
	env          []string // Points a game at this CA and at no other.
	plain, https string
	roots        *x509.CertPool
}

func portOf(addr string) string {
	_, port, _ := net.SplitHostPort(addr)
	return port
}

// startCA cannot reach the game on the port that closed names, if any: "80" or "443".
func startCA(t *testing.T, validity time.Duration, closed string) *testCA {
	folder, acme, admin, dns := t.TempDir(), playtest.FreeAddr(t), playtest.FreeAddr(t), playtest.FreeAddr(t)
	ca := &testCA{plain: playtest.FreeAddr(t), https: playtest.FreeAddr(t), roots: x509.NewCertPool()}
	callsBack := map[string]string{"80": ca.plain, "443": ca.https}
	callsBack[closed] = playtest.FreeAddr(t)
	own := writeCertificate(t, folder)
	must(t, os.WriteFile(folder+"/pebble.json", fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q,
		"certificate": "fullchain.pem", "privateKey": "privkey.pem", "httpPort": %s, "tlsPort": %s, "certificateValidityPeriod": %d,
		"profiles": {"default": {"description": "", "validityPeriod": %[5]d}}}}`,
		acme, admin, portOf(callsBack["80"]), portOf(callsBack["443"]), int(validity.Seconds())), 0o600))
	watch(t, exec.Command(playtest.Program(t, "pebble-challtestsrv"), "-defaultIPv4", "127.0.0.1", "-defaultIPv6", "",
		"-dns01", dns, "-http01", "", "-https01", "", "-tlsalpn01", "", "-management", playtest.FreeAddr(t)))
	pebble := exec.Command(playtest.Program(t, "pebble"), "-config", "pebble.json", "-dnsserver", dns)
	pebble.Dir, pebble.Env = folder, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	ca.console = watch(t, pebble)
	eventually(t, "Pebble", func() bool { return listening(acme) && listening(admin) && listening(dns) })

	root := proxy{url: "https://" + admin, trust: own}.player(t, 0).Get("/roots/0").Expect(200).HTML
	equal(t, "the CA's root was read", ca.roots.AppendCertsFromPEM([]byte(root)), true)
	ca.env = []string{
		"BRIDGE_DOMAIN=" + domain, "BRIDGE_ACME_URL=https://" + acme + "/dir", "SSL_CERT_FILE=" + folder + "/fullchain.pem",
		"BRIDGE_ADDR=" + ca.https, "BRIDGE_HTTP_ADDR=" + ca.plain, "BRIDGE_DATA_DIR=" + t.TempDir(),
	}
	return ca
}

func (ca *testCA) startGame() *console {
	game := watch(ca.t, command(ca.t, "bridge", ca.env))
	game.await("serving a certificate")
	return game
}

// visitor trusts only the CA, and counts its connections.
func (ca *testCA) visitor(dials *atomic.Int32) *playtest.Player {
	transport := &http.Transport{ForceAttemptHTTP2: true, TLSClientConfig: &tls.Config{RootCAs: ca.roots}}
	transport.DialContext = func(ctx context.Context, network, addr string) (net.Conn, error) {
		dials.Add(1)
		return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+portOf(addr))
	}
	ca.t.Cleanup(transport.CloseIdleConnections)
	player := playtest.NewPlayer(ca.t, "https://"+domain+":"+portOf(ca.https))
	player.Client.Transport = transport
	return player
}

func (ca *testCA) served(name string) (*x509.Certificate, error) {
	conn, err := tls.Dial("tcp", ca.https, &tls.Config{ServerName: name, RootCAs: ca.roots})
	if err != nil {
		return nil, err
	}
	return conn.ConnectionState().PeerCertificates[0], conn.Close()
}

func TestADomainGetsOneCertificateAndKeepsItThroughARestart(t *testing.T) {
	t.Parallel()
	ca := startCA(t, 90*24*time.Hour, "80")
	game, dials := ca.startGame(), new(atomic.Int32)
	host := ca.visitor(dials)
	equal(t, "the printed address", game.origin(), host.Site.String())
	race := beginRace(t, host, ca.visitor(new(atomic.Int32)))
	for range 8 { // A browser gives HTTP/1.1 six connections.
		events, err := host.Listen(t.Context(), race.path+"/events?view=screen")
		must(t, err)
		_, err = events.NextChange()
		must(t, err)
	}
	page := host.Get("/room").Expect(200).Response
	equal(t, "the protocol and its connections", fmt.Sprint(page.Proto, " ", dials.Load()), "HTTP/2.0 1")
	equal(t, "HSTS is on", page.Header.Get("Strict-Transport-Security") != "", true)

	_, err := ca.served("other.example.test")
	equal(t, "another name is refused", err != nil, true)
	must(t, command(t, "bridge", ca.env, "-healthcheck").Run())
	must(t, game.stop(syscall.SIGTERM))
	equal(t, "the log holds a visitor's address", strings.Contains(game.text(), "127.0.0.1"), false)

	asked := ca.text()
	ca.startGame()
	race.finish(t)
	equal(t, "certificates issued", strings.Count(asked, "Issued certificate"), 1)
	equal(t, "what the restart asked of the CA", strings.TrimPrefix(ca.text(), asked), "")
}

func TestPlainHTTPAnswersTheCAAndRedirectsTheRest(t *testing.T) {
	t.Parallel()
	ca := startCA(t, 90*24*time.Hour, "443")
	origin := ca.startGame().origin()
	visitor := playtest.NewPlayer(t, "http://"+ca.plain)
	visitor.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, path := range []string{"/", "/room/12345678?lang=en", "//other.example.test/"} {
		equal(t, path, visitor.Get(path).Expect(308).Response.Header.Get("Location"), origin+path)
	}
}

func TestACertificateIsRenewedWhileTheGameRuns(t *testing.T) {
	t.Parallel()
	ca := startCA(t, 30*time.Second, "")
	ca.startGame()
	first, err := ca.served(domain)
	must(t, err)
	eventually(t, "a renewal", func() bool {
		time.Sleep(500 * time.Millisecond)
		now, err := ca.served(domain)
		return err == nil && now.NotAfter.After(first.NotAfter)
	})
}

// A hello that offers only RSA has autocert ask the CA at once, as any other would after a minute.
func TestVisitorsCauseNoValidationsAndTheCAsReasonIsLogged(t *testing.T) {
	t.Parallel()
	ca, https := startCA(t, time.Hour, ""), playtest.FreeAddr(t)
	game := watch(t, command(t, "bridge", append(ca.env, "BRIDGE_ADDR="+https, "BRIDGE_HTTP_ADDR=127.0.0.1:0")))
	game.await("no certificate")
	for _, challenge := range []string{"tls-alpn-01", "http-01"} {
		game.await("could not validate the name.* challenge=" + challenge + " reason=.*(refused|Failed to connect)")
	}
	orders := strings.Count(ca.text(), "Added order")
	for _, suite := range []uint16{tls.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256} {
		_, err := tls.Dial("tcp", https, &tls.Config{ServerName: domain, MaxVersion: tls.VersionTLS12, CipherSuites: []uint16{suite}})
		equal(t, "a visitor got a certificate", err == nil, false)
	}
	equal(t, "the start made orders", orders > 0, true)
	equal(t, "orders after the visitors", strings.Count(ca.text(), "Added order"), orders)
	equal(t, "failed validations", strings.Count(game.text(), "could not validate"), 2)
}

func TestADomainThatCannotWorkSaysWhy(t *testing.T) {
	t.Parallel()
	ca := startCA(t, time.Hour, "")
	unreachable := append(ca.env[:len(ca.env):len(ca.env)], "BRIDGE_ADDR=127.0.0.1:0", "BRIDGE_HTTP_ADDR=127.0.0.1:0")
	watch(t, command(t, "bridge", unreachable)).await(`ERROR msg="no certificate: .*port 80 or 443`)

	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	output, err := command(t, "bridge", unreachable, "-data-dir", file).CombinedOutput()
	equal(t, "it started with nowhere to keep a certificate", err == nil, false)
	says(t, string(output), "[ERROR] -domain", "-data-dir")
}
