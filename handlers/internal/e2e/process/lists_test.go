//go:build e2e && unix

package process

import (
	"net/url"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

func TestAListOf2MBPassesNginx(t *testing.T) {
	game := start(t)
	host := startNginx(t, playtest.FreeAddr(t), [2]string{game.addr, game.addr}).player(t, 0)
	sized := func(size int) playtest.File {
		return playtest.File{Name: "list.csv", Data: []byte("이름,부서\n하람,영업\n도윤,개발" + strings.Repeat("\n", size))}
	}
	for _, path := range []string{"/draw", "/draw/lists", host.OpenRoom("present")} {
		host.Upload(path, nil, sized(2<<20-1000)).Expect(200, "2명을 읽었어요")
		host.Upload(path, nil, sized(2<<20)).Expect(413, "[ERROR]", "2 MB")
	}
	host.Upload("/party", nil, sized(2<<20)).Expect(413, "[ERROR]", "2 MB")
	host.Post("/name", url.Values{"name": {strings.Repeat("a", 17<<10)}}).Expect(413, "16 KB")
}
