//go:build e2e && unix

package process

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/nats-io/nats.go"

	"bridge/handlers/internal/e2e/playtest"
)

// natsCluster is three real NATS servers with the configuration from docs/deploy.
type natsCluster struct {
	nodes   [3]*server
	configs [3]string
	urls    string
}

func startNATS(t testing.TB) *natsCluster {
	build("nats-server", ".", "github.com/nats-io/nats-server/v2")
	c, urls := &natsCluster{}, []string{}
	routes := [3]string{playtest.FreeAddr(t), playtest.FreeAddr(t), playtest.FreeAddr(t)}
	for i := range c.nodes {
		folder, addr := t.TempDir(), playtest.FreeAddr(t)
		config := shipped(t, "nats.conf",
			"nats-1", fmt.Sprint("nats-", i), "/var/lib/nats", folder,
			"listen: 10.0.0.1:4222", "listen: "+addr, "listen: 10.0.0.1:6222", "listen: "+routes[i],
			"10.0.0.1:6222", routes[0], "10.0.0.2:6222", routes[1], "10.0.0.3:6222", routes[2])
		c.configs[i], c.nodes[i] = filepath.Join(folder, "nats.conf"), &server{addr: addr}
		must(t, os.WriteFile(c.configs[i], []byte(config), 0o600))
		urls = append(urls, "nats://bridge:CLIENT-PASSWORD@"+addr)
		c.startNode(t, i)
	}
	c.urls = strings.Join(urls, ",")
	return c
}

func (c *natsCluster) startNode(t testing.TB, i int) {
	node := &server{Cmd: command(t, "nats-server", nil, "-c", c.configs[i]), addr: c.nodes[i].addr}
	must(t, node.Start())
	t.Cleanup(func() { _ = node.stop(syscall.SIGKILL) })
	eventually(t, "a NATS node", func() bool { return listening(node.addr) })
	c.nodes[i] = node
}

// env points a replica at the cluster.
func (c *natsCluster) env() []string {
	return []string{"BRIDGE_ROOMS=" + c.urls, "BRIDGE_ROOMS_REPLICAS=3"}
}

// leader returns the node that leads the rooms' stream.
func (c *natsCluster) leader(t testing.TB) *server {
	conn, err := nats.Connect(c.urls)
	must(t, err)
	defer conn.Close()
	js, err := conn.JetStream()
	must(t, err)
	info, err := js.StreamInfo("BRIDGE_ROOMS")
	must(t, err)
	var i int
	_, err = fmt.Sscanf(info.Cluster.Leader, "nats-%d", &i)
	must(t, err)
	return c.nodes[i]
}

// awaitRooms waits until a site can reach its broker, which a new cluster takes seconds to become.
func awaitRooms(t testing.TB, player *playtest.Player) {
	t.Helper()
	eventually(t, "the broker", func() bool { return player.Get("/room/12345678").Response.StatusCode == 404 })
}
