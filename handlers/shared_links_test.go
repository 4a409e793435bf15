package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers"
)

func TestSharedLinksHaveTheQRCodesAddressOrSayThatTheyWorkOnlyHere(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ listening, host string }{
		{":8080", "localhost:8080"}, {"[::]:8080", "192.168.0.12:8080"}, {"localhost:8080", "localhost:8080"},
	} {
		room := newClassroom(t, "present", func(config *handlers.Config) { config.Addr = c.listening })
		room.host.Client.Transport = asHost(c.host)
		origin := strings.TrimSuffix(scan(t, room.host.Get(room.path)), room.path)
		result, _ := begin(room.host, "3").Cross()
		equal(t, strings.HasPrefix(result.Read("#challenge"), origin+"/c/"), true)
		equal(t, strings.Contains(result.Read("#share"), origin+"/"), true)
		equal(t, result.Read("#only-here") != "", origin == "http://localhost:8080")
	}
}
