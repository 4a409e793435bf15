//go:build e2e && unix

package process

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// stores reports whether any node has the text in any file, its Raft logs included.
func (c *natsCluster) stores(text string) (found bool) {
	for _, config := range c.configs {
		_ = filepath.WalkDir(filepath.Dir(config), func(path string, _ fs.DirEntry, _ error) error {
			content, _ := os.ReadFile(path) // Folders, and files that go meanwhile, hold nothing.
			found = found || bytes.Contains(content, []byte(text))
			return nil
		})
	}
	return found
}

func TestAClosedRoomLeavesEveryNodeOfACluster(t *testing.T) {
	cluster := startNATS(t)
	s := start(t, cluster.env()...)
	awaitRooms(t, playtest.NewPlayer(t, s.url))
	host, path, _ := seatIn(t, s, 1)
	_, other, _ := seatIn(t, s, 1)
	playtest.NewPlayer(t, s.url).Join(path, "지민")
	secret := "bridge.rooms.secret." + strings.TrimPrefix(path, "/room/")
	equal(t, "the room's secret is stored", cluster.stores(secret), true)
	host.Get(path).Act("leave", "1").Expect(200)
	equal(t, "the name is stored", cluster.stores("지민"), false)
	eventually(t, "the secret to leave the Raft logs", func() bool { return !cluster.stores(secret) })
	host.Get(other + "/screen").Expect(200)
}
