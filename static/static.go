// Package static embeds the stylesheets, the scripts and the pictures.
//
// The sources in css and js are split by job for a reader. "go generate" bundles them into dist,
// which is committed, so building the game needs only Go.
package static

import (
	"embed"
	"maps"
	"regexp"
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

// Files lists everything served under /static.
var Files = slices.AppendSeq([]File{Icon, HomeIcon, Preview, Manifest}, maps.Values(bundles))

// Sprite is inlined in each page, because the stylesheet colours it for light and dark.
var Sprite = unindent.Replace(read("img/sprite.svg"))

// SpriteWithoutBridge is for a page that never shows one.
var SpriteWithoutBridge = bridgeArt.ReplaceAllString(Sprite, "")

var bridgeArt = regexp.MustCompile(`<symbol id="(?:cliff-\w+|cable|gam-fall|gam-win|hole|shards|confetti)".*?</symbol>`)

// RoomSprite holds the players' looks and the icons that only rooms use.
var RoomSprite = unindent.Replace(read("img/room.svg"))

// ListSprite holds the few of those that the forms for a list show, and their own icons.
var ListSprite = strings.Replace(unindent.Replace(read("img/list.svg")), "</svg>", strings.Join(sharedWithLists.FindAllString(RoomSprite, -1), "")+"</svg>", 1)

var sharedWithLists = regexp.MustCompile(`<symbol id="(?:pal-body|pal|wear-[0-3]|icon-cup)".*?</symbol>`)

// TreatSprite holds what the chosen stand in or on. It comes with a result, which keeps joining light.
var TreatSprite = unindent.Replace(read("img/treats.svg"))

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
