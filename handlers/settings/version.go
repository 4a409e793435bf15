package settings

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// .goreleaser.yaml has the linker fill these in.
var release, commit string

// Version is the text of -version. Outside a release, it names what Go stamped on this build.
func Version() string {
	build, _ := debug.ReadBuildInfo()
	build = cmp.Or(build, &debug.BuildInfo{})
	return fmt.Sprintf("bridge %s commit %s %s\n", cmp.Or(release, build.Main.Version), commitOf(build), runtime.Version())
}

// commitOf finds no stamp on a build that was made by go run, in a linked worktree or outside a clone.
func commitOf(build *debug.BuildInfo) string {
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			return setting.Value
		}
	}
	return cmp.Or(commit, "unknown")
}
