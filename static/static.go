// Package static embeds the stylesheets, the scripts and the pictures.
//
// The sources in css and js are split by job for a reader. "go generate" bundles them into dist,
// which is committed, so building the game needs only Go.
package static

import (
	"embed"
	"maps"
	"slices"
	"strings"
)

// The bundler enters folders only for a pattern with **.
//go:generate -command bundle go tool esbuild --bundle --minify --format=esm --target=safari15 --charset=utf8 --outdir=dist --log-level=error
//go:generate bundle game=js/main.js game=css/game.css
//go:generate bundle --outbase=js --entry-names=[dir] js/*/**/main.js
//go:generate bundle --outbase=css --entry-names=[dir] css/*/**/main.css

//go:embed dist img manifest.webmanifest
var sources embed.FS

// The files that pages link to.
var (
	Stylesheet = bundles["game.css"]
	Icon       = newFile("icon.svg", "image/svg+xml", read("img/icon.svg"))
	Script     = bundles["game.js"]
	HomeIcon   = newFile("icon.png", "image/png", read("img/icon.png"))
	Preview    = newFile("preview.png", "image/png", read("img/preview.png"))
	Manifest   = newFile("manifest.webmanifest", "application/manifest+json", linkIcons(read("manifest.webmanifest")))
)

// What every screen but the start screen links to as well.
var (
	InnerStylesheet = bundles["inner.css"]
	InnerScript     = bundles["inner.js"]
)

// Files lists everything served under /static.
var Files = slices.AppendSeq([]File{Icon, HomeIcon, Preview, Manifest}, maps.Values(bundles))

// Sprite is inlined in each page, because the stylesheet colours it for light and dark.
var Sprite = unindent.Replace(read("img/sprite.svg"))

// RoomSprite holds the players' looks and the icons that only rooms use.
var RoomSprite = unindent.Replace(read("img/room.svg"))

var unindent = strings.NewReplacer("\n", "", "\t", "")

func linkIcons(manifest string) string {
	return strings.NewReplacer("img/icon.svg", Icon.Path, "img/icon.png", HomeIcon.Path).Replace(manifest)
}

func read(path string) string {
	content, err := sources.ReadFile(path)
	if err != nil {
		panic(err) // The files are embedded, so any test would meet this first.
	}
	return string(content)
}
