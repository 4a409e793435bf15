//go:build e2e && unix

package process

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// proxy is a real nginx or Caddy, with its file from docs/deploy.
type proxy struct {
	url   string
	trust *x509.CertPool
}

// nginxFrame stands in for the distribution's nginx.conf, and keeps every file in the test's folder.
// Started by root, the workers must stay root to enter that. Anyone else's nginx ignores the user.
const nginxFrame = `user root; daemon off; pid nginx.pid; error_log error.log;
%s
http {
client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
%s
}`

// shipped returns a file of docs/deploy, with pairs of old and new text replaced.
func shipped(t testing.TB, name string, pairs ...string) string {
	content, err := os.ReadFile(moduleRoot + "/docs/deploy/" + name)
	must(t, err)
	config := string(content)
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(config, pairs[i]) {
			t.Fatalf("%s has no %q", name, pairs[i])
		}
	}
	return strings.NewReplacer(pairs...).Replace(config)
}

func startNginx(t *testing.T, addr string, upstreams [2]string, changes ...string) proxy {
	program, folder := playtest.Program(t, "nginx", "/usr/sbin/nginx"), t.TempDir()
	config := shipped(t, "nginx.conf", append(changes,
		"127.0.0.1:8081", upstreams[0], "127.0.0.1:8082", upstreams[1],
		"listen 80;", "listen "+playtest.FreeAddr(t)+";", "listen 443", "listen "+addr, "/etc/ssl/bridge", folder,
	)...)
	must(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, nginxFrame, shipped(t, "nginx-main.conf"), config), 0o600))
	trust := writeCertificate(t, folder)
	nginx := &server{Cmd: exec.Command(program, "-p", folder, "-e", "error.log", "-c", "nginx.conf")}
	nginx.Stderr = os.Stderr
	must(t, nginx.Start())
	t.Cleanup(func() { must(t, nginx.stop(syscall.SIGTERM)) })
	eventually(t, "nginx", func() bool { return listening(addr) })
	return proxy{url: "https://" + addr, trust: trust}
}

// writeCertificate borrows the one that httptest keeps for 127.0.0.1.
func writeCertificate(t *testing.T, folder string) *x509.CertPool {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: lender.Certificate().Raw},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: key},
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(block), 0o600))
	}
	trust := x509.NewCertPool()
	trust.AddCert(lender.Certificate())
	return trust
}

// player connects from a loopback address of its own, as the rate limit is per address.
func (p proxy) player(t *testing.T, number int) *playtest.Player {
	return p.playerAt(t, net.IPv4(127, 0, 1, byte(1+number)), number)
}

// playerAt speaks HTTP/2 if its number is odd.
func (p proxy) playerAt(t *testing.T, address net.IP, number int) *playtest.Player {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: address}}
	transport := &http.Transport{
		DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: p.trust}, ForceAttemptHTTP2: number%2 == 1,
	}
	t.Cleanup(transport.CloseIdleConnections)
	player := playtest.NewPlayer(t, p.url)
	player.Client.Transport = transport
	return player
}
