package broker

import (
	"crypto/tls"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Access names the files that a remote server may call for. Either may be empty.
type Access struct {
	Credentials string // A user's JWT and seed.
	CA          string // The PEM of whoever signed the server's certificate.
}

func (a Access) options() (options []nats.Option) {
	if a.Credentials != "" {
		options = append(options, nats.UserCredentials(a.Credentials))
	}
	if a.CA != "" {
		options = append(options, nats.RootCAs(a.CA))
	}
	return options
}

const noJetStream = "turn JetStream on, for the NATS server and for this account"

// remedies are for the settings that NATS refuses in words of its own.
var remedies = map[error]string{
	nats.ErrAuthorization:                      "check the user and password in -rooms, or -rooms-credentials",
	nats.ErrNoResponders:                       noJetStream,
	jetstream.ErrJetStreamNotEnabled:           noJetStream,
	jetstream.ErrJetStreamNotEnabledForAccount: noJetStream,
	ErrFull: "the NATS server and the account must have room for the whole stream, on each of its replicas",
}

// advise adds what to do about a failure to open.
func advise(err error) error {
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return fmt.Errorf("%w; name the server's CA in -rooms-ca", err)
	}
	for cause, remedy := range remedies {
		if errors.Is(err, cause) {
			return fmt.Errorf("%w; %s", err, remedy)
		}
	}
	return err
}
