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

//go:embed css img
var sources embed.FS

// The files that pages link to.
var (
	Stylesheet = newFile("game.css", "text/css; charset=utf-8", join("css", stylesheets))
	Icon       = newFile("icon.svg", "image/svg+xml", read("img/icon.svg"))
)

// Files lists everything served under /static.
var Files = []File{Stylesheet, Icon}

// Sprite is inlined in each page, because the stylesheet colours it for light and dark.
var Sprite = strings.NewReplacer("\n", "", "\t", "").Replace(read("img/sprite.svg"))

// stylesheets is in cascade order.
var stylesheets = []string{
	"tokens", "page", "scenery", "board", "controls", "start", "play", "result", "reading",
	"motion", "contrast",
}

// forReaders matches indentation, and comments that have their lines to themselves.
var forReaders = regexp.MustCompile(`(?ms)^\t*/\*.*?\*/\n|^\t*// [^\n]*\n|^\t+`)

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
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}
