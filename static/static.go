// Package static embeds the stylesheet, the script and the pictures.
//
// The sources are split by job for a reader. They are joined, hashed and compressed once,
// at start, so there is no build step and a first visit takes few requests.
package static

import (
	"embed"
	"regexp"
	"strings"
)

//go:embed css js img manifest.webmanifest
var sources embed.FS

// The files that pages link to.
var (
	Stylesheet = newFile("game.css", "text/css; charset=utf-8", join("css", stylesheets))
	Icon       = newFile("icon.svg", "image/svg+xml", read("img/icon.svg"))
	Script     = newFile("game.js", "text/javascript; charset=utf-8", imports.ReplaceAllString(join("js", scripts), ""))
	HomeIcon   = newFile("icon.png", "image/png", read("img/icon.png"))
	Preview    = newFile("preview.png", "image/png", read("img/preview.png"))
	Manifest   = newFile("manifest.webmanifest", "application/manifest+json", linkIcons(read("manifest.webmanifest")))
)

// Files lists everything served under /static.
var Files = []File{Stylesheet, Script, Icon, HomeIcon, Preview, Manifest}

// Sprite is inlined in each page, because the stylesheet colours it for light and dark.
var Sprite = strings.NewReplacer("\n", "", "\t", "").Replace(read("img/sprite.svg"))

// stylesheets is in cascade order.
var stylesheets = []string{
	"tokens", "page", "scenery", "board", "persimmon", "controls", "start", "status", "play", "sideways",
	"result", "figures", "share", "reading", "motion", "contrast",
}

// scripts has each module after those that it imports. Joined, they are one module with one scope.
var scripts = []string{"events", "switches", "sound", "swap", "post", "queue", "keys", "taps", "share", "main"}

var imports = regexp.MustCompile(`(?m)^import .*;\n`)

func linkIcons(manifest string) string {
	return strings.NewReplacer("img/icon.svg", Icon.Path, "img/icon.png", HomeIcon.Path).Replace(manifest)
}

// forReaders matches indentation, and comments that have their lines to themselves.
var forReaders = regexp.MustCompile(`(?m)^\t*/\*([^*]|\*+[^*/])*\*+/\n|^\t*// .*\n|^\t+`)

// join reads the named files of a folder that is called after their extension.
func join(folder string, names []string) string {
	var joined strings.Builder
	for _, name := range names {
		joined.WriteString(read(folder + "/" + name + "." + folder))
	}
	return forReaders.ReplaceAllString(joined.String(), "")
}

func read(path string) string {
	content, err := sources.ReadFile(path)
	if err != nil {
		panic(err) // The names are constants, so any test would meet this first.
	}
	return string(content)
}
