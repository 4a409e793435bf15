package handlers_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"bridge/handlers"
)

func TestNoNameIsLeftInTheFilesOfAClosedRoom(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	room := newClassroom(t, "present", func(c *handlers.Config) { c.RoomsDir = dir })
	players := room.seat("지민", "하준")
	room.race("3")
	room.hostDoes("end", "1")
	room.hostDoes("leave", "1")
	players[0].Get(room.path).Expect(404)
	equal(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path) // A folder holds nothing.
		lacks(t, string(content), "지민", "하준", "secret."+room.code())
		return nil
	}), nil)
}

func TestAtTheDiskLimitARoundsPageAndResultsAreStillRead(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present", func(c *handlers.Config) { c.RoomsDisk = 4000 })
	player := room.seat("지민", "하준")[0]
	room.race("3")
	room.hostDoes("end", "1")
	room.hostDoes("start", "survival")
	for i := 0; room.host.Get(room.path).Act("lock", []string{"on", "off"}[i%2]).Response.StatusCode == 200; {
		i++
	}
	room.wait(pickTime)
	player.Get(room.path).Expect(200).Act("move", "U").Expect(503, "저장할 공간이 없습니다")
	room.host.Get(room.path+"/results.csv").Expect(200, "지민")
	room.await(room.listen(room.host, "?view=screen"), "지민")
}

func TestTheQuestionBeforeClosingOffersTheResults(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present")
	player := room.seat("지민")[0]
	room.host.Get(room.path).Shows("#leave-guard").Lacks("#leave-save")
	room.race("3")
	room.hostDoes("end", "1")
	room.host.Get(room.host.Get(room.path).Mark("#leave-guard #leave-save", "href")).Expect(200, "지민")
	player.Get(room.path).Lacks("#leave-save")
}
