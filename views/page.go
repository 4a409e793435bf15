// Package views draws the game. It is handed only what a player may see.
package views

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
	Menu   *Menu  // Only a whole page has one.
}

// Screen is what fills the page's main element.
type Screen interface {
	heading(*text.Catalog) heading
	body(*Page) templ.Component
}

// heading is what a screen tells the page around it.
type heading struct {
	scene        scene
	title        string // Empty for the game's name alone.
	description  string // For link previews. Empty for the tagline.
	announcement string // Spoken by screen readers after a swap.
	bundle       string // The entry point in static that the screen needs besides the game's own, if any.
	symbols      string // SVG symbols that it needs besides the sprite's.
	layout       string // A class for the main element, where the scene is not enough to lay it out.
	refresh      int    // Seconds after which a browser without the script loads the page again, or 0.
	standalone   bool   // Its bundle holds the game's and the inner one, which is lighter with nothing cached.
	frontDoor    bool   // It needs nothing of the inner bundle.
}

// scene selects a layout in the stylesheet, and the keys and sounds in the script.
type scene string

const (
	sceneStart    scene = "start"
	sceneCrossing scene = "crossing"
	sceneFell     scene = "fell"
	sceneCrossed  scene = "crossed"
	sceneGaveUp   scene = "gave-up"
	sceneReading  scene = "reading"
)

func (h heading) fullTitle(t *text.Catalog) string {
	if h.title == "" {
		return t.Site.Name
	}
	return h.title + " · " + t.Site.Name
}

// classes spares a move's reply the cost of templ's class lists.
func (h heading) classes() templ.Attributes {
	if h.layout == "" {
		return nil
	}
	return templ.Attributes{"class": h.layout}
}
