package broker

import (
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"
)

func TestAFolderThatWasThereKeepsItsMode(t *testing.T) {
	t.Parallel()
	shared := t.TempDir()
	must(t, os.Chmod(shared, 0o775))
	write(t, open(t, configIn(shared)).Log("a"), "one")
	for folder, want := range map[string]os.FileMode{shared: 0o775, filepath.Join(shared, "jetstream"): 0o700} {
		if info, err := os.Stat(folder); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v; want %v", folder, info, err, want)
		}
	}
}

func keyPair(t *testing.T, create func() (nkeys.KeyPair, error)) (nkeys.KeyPair, string) {
	pair, err := create()
	must(t, err)
	public, err := pair.PublicKey()
	must(t, err)
	return pair, public
}

// managed is a server as a NATS service runs one: over TLS, with signed accounts. Ours may store that many bytes.
func managed(t *testing.T, disk int64) Config {
	operator, operatorKey := keyPair(t, nkeys.CreateOperator)
	account, accountKey := keyPair(t, nkeys.CreateAccount)
	_, systemKey := keyPair(t, nkeys.CreateAccount)
	user, userKey := keyPair(t, nkeys.CreateUser)
	ours, accounts := jwt.NewAccountClaims(accountKey), &server.MemAccResolver{}
	ours.Limits.JetStreamLimits = jwt.JetStreamLimits{DiskStorage: disk, Streams: -1}
	for _, claims := range []*jwt.AccountClaims{ours, jwt.NewAccountClaims(systemKey)} {
		signed, err := claims.Encode(operator)
		must(t, err)
		must(t, accounts.Store(claims.Subject, signed))
	}
	lender := httptest.NewTLSServer(nil) // For its certificate, which names 127.0.0.1.
	lender.Close()
	s, err := server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: -1, NoSigs: true, JetStream: true, StoreDir: t.TempDir(), JetStreamMaxStore: 4 << 30, TLSConfig: lender.TLS,
		TrustedOperators: []*jwt.OperatorClaims{jwt.NewOperatorClaims(operatorKey)}, AccountResolver: accounts, SystemAccount: systemKey,
	})
	must(t, err)
	s.Start()
	t.Cleanup(s.Shutdown)
	equal(t, "the server is ready", s.ReadyForConnections(time.Minute), true)

	signed, err := jwt.NewUserClaims(userKey).Encode(account)
	must(t, err)
	seed, err := user.Seed()
	must(t, err)
	credentials, err := jwt.FormatUserConfig(signed, seed)
	must(t, err)
	config, folder := configIn(""), t.TempDir()
	config.URLs, config.Access = []string{"tls://" + s.Addr().String()}, Access{Credentials: folder + "/user.creds", CA: folder + "/ca.pem"}
	must(t, os.WriteFile(config.Access.Credentials, credentials, 0o600))
	must(t, os.WriteFile(config.Access.CA, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), 0o600))
	return config
}

func TestARemoteServerOpensToCredentialsAndACA(t *testing.T) {
	t.Parallel()
	log := open(t, managed(t, 2<<30)).Log("a")
	write(t, log, "one two")
	equal(t, "the log", readAll(t, log), "one two")
}

func TestARefusalToOpenNamesItsRemedy(t *testing.T) {
	t.Parallel()
	noCredentials := managed(t, 2<<30)
	noCA, lostFile := noCredentials, noCredentials
	noCredentials.Access.Credentials, noCA.Access.CA, lostFile.Access.Credentials = "", "", "lost.creds"
	for remedy, config := range map[string]Config{
		"-rooms-credentials": noCredentials, "-rooms-ca": noCA, "lost.creds": lostFile,
		"turn JetStream on": managed(t, 0), "room for the whole stream": managed(t, 1024),
	} {
		if _, err := Open(config); err == nil || !strings.Contains(err.Error(), remedy) {
			t.Errorf("want %q, got %v", remedy, err)
		}
	}
}
