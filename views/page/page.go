// Package page is the frame around every screen: the document, its header and the menu.
package page

import (
	"github.com/a-h/templ"

	"bridge/views/text"
)

// Page is one reply: a screen, in a language, with anything that must be said above it.
type Page struct {
	Text   *text.Catalog
	Screen Screen
	Site   string // The public scheme and host, for links that leave the page.
	Path   string
	Error  string // Bad input or a failure, shown after "[ERROR] ".
	Notice string // Nothing is wrong, but the player should know.
	Menu   *Menu  // A move's fragment has none.
}

// Screen is what fills the page's main element.
type Screen interface {
	Heading(*text.Catalog) Heading
	Body(*Page) templ.Component
}

// Heading is what a screen tells the page around it.
type Heading struct {
	Scene        Scene
	Title        string // Empty for the game's name alone.
	Description  string // For link previews. Empty for the tagline.
	Announcement string // Spoken by screen readers after a swap.
	Bundle       string // The entry point in static that the screen needs besides the game's own, if any.
	Symbols      string // SVG symbols that it needs besides the sprite's.
	Sprite       string // In place of the usual one.
	Layout       string // A class for the main element, where the scene is not enough to lay it out.
	Refresh      int    // Seconds after which a browser without the script loads the page again, or 0.
	Standalone   bool   // Its bundle holds the game's and the inner one, which is lighter with nothing cached.
	Later        string // Standalone, the bundle that holds the inner one after all, and whatever else can wait.
	FrontDoor    bool   // It needs nothing of the inner bundle.
}

// Scene selects a layout in the stylesheet, and the keys and sounds in the script.
type Scene string

// The scenes that more than one feature has.
const (
	SceneStart    Scene = "start"
	SceneCrossing Scene = "crossing"
	SceneFell     Scene = "fell"
	SceneCrossed  Scene = "crossed"
	SceneGaveUp   Scene = "gave-up"
	SceneReading  Scene = "reading"
)

// FullTitle ends with the game's name.
func (h Heading) FullTitle(t *text.Catalog) string {
	if h.Title == "" {
		return t.Site.Name
	}
	return h.Title + " · " + t.Site.Name
}
