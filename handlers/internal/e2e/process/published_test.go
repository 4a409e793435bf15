//go:build e2e && release && linux

// These tests try what GoReleaser has just built. .ci/release runs both.

package process

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

const dist = moduleRoot + "/.dist"

func output(t *testing.T, folder string, words ...string) string {
	t.Helper()
	cmd := exec.Command(words[0], words[1:]...)
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = folder, &complaints
	printed, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s%s", words, err, printed, &complaints)
	}
	return strings.TrimSpace(string(printed))
}

func unpack(t *testing.T) (folder string) {
	archives, _ := filepath.Glob(dist + "/bridge_*_linux_amd64.tar.gz")
	if len(archives) != 1 {
		t.Fatalf("want one archive, got %q", archives)
	}
	says(t, output(t, dist, "sha256sum", "--check", "checksums.txt"), filepath.Base(archives[0])+": OK")
	folder = t.TempDir()
	output(t, ".", "tar", "-xzf", archives[0], "-C", folder)
	return folder
}

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func TestTheArchivePlaysARoomWithNoGo(t *testing.T) {
	folder := unpack(t)
	cmd := exec.Command(folder+"/bridge", "-classroom", "-addr", "127.0.0.1:0")
	cmd.Dir, cmd.Env = t.TempDir(), []string{"HOME=" + t.TempDir(), "PATH=" + t.TempDir()}
	origin := watch(t, cmd).origin()
	beginRace(t, playtest.NewPlayer(t, origin), playtest.NewPlayer(t, origin)).finish(t)
	says(t, output(t, folder, "./bridge", "-version"), "bridge v", " commit "+output(t, ".", "git", "rev-parse", "HEAD"))
}

func TestTheArchiveHoldsItsPagesAndNotices(t *testing.T) {
	folder := unpack(t)
	for _, page := range []string{"teachers.ko.html", "school-it.ko.html"} {
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"#:]+)["#]`).FindAllStringSubmatch(read(t, folder+"/"+page), -1) {
			if _, err := os.Stat(folder + "/" + link[1]); err != nil {
				t.Errorf("%s links to %s, which is not in the archive", page, link[1])
			}
		}
	}
	notices := read(t, folder+"/THIRD-PARTY-NOTICES.txt")
	says(t, notices, "======== Go go1.", "nats-io/nats-server/v2 v", ": LICENSE ==")
	for _, module := range regexp.MustCompile(`\tdep\t(\S+)\t(\S+)`).FindAllStringSubmatch(output(t, folder, "go", "version", "-m", "bridge"), -1) {
		if !strings.Contains(notices, "======== "+module[1]+" "+module[2]+": ") {
			t.Errorf("the notices lack %s", module[1])
		}
	}
}

func TestTheArchivesProgramIsUnder42MBAndAPlainBuildUnder58(t *testing.T) {
	for program, limit := range map[string]int64{unpack(t) + "/bridge": 42e6, filepath.Join(binaries, "bridge"): 58e6} {
		info, err := os.Stat(program)
		must(t, err)
		if t.Logf("%.1f MB", float64(info.Size())/1e6); info.Size() >= limit {
			t.Errorf("%s is too large", program)
		}
	}
}

func TestTheUnitsAreValid(t *testing.T) {
	folder := unpack(t)
	for shippedAs, runAs := range map[string]string{"bridge.service": "bridge.service", "bridge@.service": "bridge@8081.service"} {
		must(t, os.WriteFile(folder+"/"+runAs, []byte(shipped(t, shippedAs, "/usr/local/bin", folder)), 0o644))
		complaints, err := exec.Command(playtest.Program(t, "systemd-analyze"), "verify", folder+"/"+runAs).CombinedOutput()
		if err != nil || strings.Contains(string(complaints), "bridge") {
			t.Errorf("%s: %v: %s", shippedAs, err, complaints)
		}
	}
}

// image is built and run by Buildah alone, which needs no daemon and no namespaces.
type image struct {
	t       *testing.T
	buildah []string
	Config  struct {
		Entrypoint  []string
		Volumes     map[string]any
		Healthcheck struct{ Test []string }
	}
}

func (i *image) do(words ...string) string {
	i.t.Helper()
	return output(i.t, moduleRoot, slices.Concat(i.buildah, words)...)
}

// buildImage has the archive stand in for the first stage, whose base image CI cannot pull.
func buildImage(t *testing.T) *image {
	store, stage := t.TempDir(), t.TempDir()
	must(t, os.Chmod(filepath.Dir(store), 0o755))
	must(t, os.CopyFS(stage+"/out", os.DirFS(unpack(t))))
	must(t, os.Mkdir(stage+"/out/data", 0o755))
	output(t, stage, "cp", "/etc/ssl/certs/ca-certificates.crt", "out")
	i := &image{t: t, buildah: []string{playtest.Program(t, "buildah"), "--storage-driver=vfs", "--root=" + store + "/root", "--runroot=" + store + "/run"}}
	i.do("build", "--isolation=chroot", "--format=docker", "--pull-never", "--build-context=build="+stage, "-f=docs/deploy/Containerfile", "-t=bridge", ".")
	must(t, json.Unmarshal([]byte(i.do("inspect", "--type=image", "bridge")), &struct{ Docker *image }{i}))
	return i
}

func (i *image) command(volume, port string, words []string) *exec.Cmd {
	container := i.do("from", "--pull-never", "bridge")
	i.do("config", "--volume=/data-", container) // Or Buildah would put a volume of its own over ours.
	run := []string{"run", "--isolation=chroot", "--volume=" + volume + ":/data", "--env=PORT=" + port, container, "--"}
	return exec.Command(i.buildah[0], slices.Concat(i.buildah[1:], run, words)...)
}

// stopInside signals the game and not Buildah, as an engine does.
func stopInside(t *testing.T, buildah *console) {
	pid := buildah.Process.Pid
	for strings.TrimSpace(read(t, fmt.Sprintf("/proc/%d/comm", pid))) != "bridge" {
		_, err := fmt.Sscan(output(t, ".", "sh", "-c", fmt.Sprintf("cat /proc/%d/task/*/children", pid)), &pid)
		must(t, err)
	}
	must(t, syscall.Kill(pid, syscall.SIGTERM))
	must(t, buildah.Wait())
}

func TestTheImagePlaysARoomThroughARestart(t *testing.T) {
	i, volume, port := buildImage(t), t.TempDir()+"/data", portOf(playtest.FreeAddr(t))
	equal(t, "the volumes", fmt.Sprint(i.Config.Volumes), "map[/data:map[]]")
	output(t, ".", "cp", "-a", i.do("mount", i.do("from", "--pull-never", "bridge"))+"/data", volume) // As an engine fills a new volume.

	first := watch(t, i.command(volume, port, i.Config.Entrypoint))
	race := beginRace(t, playtest.NewPlayer(t, first.origin()), playtest.NewPlayer(t, first.origin()))
	must(t, i.command(volume, port, i.Config.Healthcheck.Test[1:]).Run())
	stopInside(t, first)
	equal(t, "a stopped game is healthy", i.command(volume, port, i.Config.Healthcheck.Test[1:]).Run() == nil, false)
	equal(t, "who wrote the secret", output(t, volume, "stat", "--format=%u:%g", "secret"), "65532:65532")

	second := watch(t, i.command(volume, port, i.Config.Entrypoint))
	second.origin()
	defer stopInside(t, second)
	race.finish(t)
}
