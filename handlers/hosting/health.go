package hosting

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"bridge/handlers/settings"
)

const healthPath = "/healthz"

// CheckHealth asks the server that runs with these settings whether it is up. An image has no other client to ask with.
func CheckHealth(chosen settings.Settings) error {
	return checkHealth("http://" + cmp.Or(chosen.Domain.HTTPAddr, chosen.Addr))
}

func checkHealth(origin string) error {
	direct := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	reply, err := direct.Get(origin + healthPath)
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answers %s", healthPath, reply.Status)
	}
	return cmp.Or(err, reply.Body.Close())
}
