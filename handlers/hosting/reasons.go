package hosting

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"sync"
)

// reasons is the way to the CA. It logs why a validation failed, which autocert reads and drops.
type reasons struct {
	log  *slog.Logger
	told sync.Map // By the challenge's URL, since autocert asks after each more than once.
}

// authorization is the part of RFC 8555's object that explains a failure.
type authorization struct {
	Challenges []struct {
		Type, URL string
		Error     *struct{ Detail string }
	}
}

func (r *reasons) RoundTrip(request *http.Request) (*http.Response, error) {
	reply, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if err := r.overhear(reply); err != nil {
		return nil, err
	}
	return reply, nil
}

// overhear leaves the body to be read again.
func (r *reasons) overhear(reply *http.Response) error {
	body, err := io.ReadAll(reply.Body)
	err = cmp.Or(err, reply.Body.Close())
	reply.Body = io.NopCloser(bytes.NewReader(body))
	r.tell(body)
	return err
}

func (r *reasons) tell(body []byte) {
	var said authorization
	_ = json.Unmarshal(body, &said) // Any other reply has no challenges.
	for _, challenge := range said.Challenges {
		if challenge.Error != nil && r.isNews(challenge.URL) {
			r.log.Warn("the CA could not validate the name", "challenge", challenge.Type, "reason", challenge.Error.Detail)
		}
	}
}

func (r *reasons) isNews(url string) bool {
	_, told := r.told.LoadOrStore(url, true)
	return !told
}
