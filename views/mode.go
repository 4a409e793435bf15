package views

import (
	"github.com/a-h/templ"

	"bridge/views/paths"
	"bridge/views/text"
)

// Mode is what differs between games of different origins.
type Mode interface {
	title(*text.Catalog) string
	// invitation describes the game in a link preview. Empty for the tagline.
	invitation(*text.Catalog) string
	// bundle names the mode's own stylesheet and script, if it has any.
	bundle() string
	// playing is the screen while crossing and after a fall.
	playing(*Page, *Game) templ.Component
	// notes hang above the board during play.
	notes(*Page, *Game) templ.Component
	// winner names who won, where that is a question.
	winner(*text.Catalog, *Game) string
	// shareLink is the link in the share text. Empty for the game's own page.
	shareLink() string
	// newPath is where a player goes to leave this game for a new one.
	newPath() string
	retryHint(*text.Catalog, *Game) string
	// quitWarning says what a quit costs, where that is more than this player's own game.
	quitWarning(*text.Catalog) string
	// handover opens the announcement, when another player takes over.
	handover(*text.Catalog, *Game) string
}

// withSymbols is a mode that draws with SVG symbols of its own.
type withSymbols interface {
	symbols() string
}

// withLayout is a mode whose stylesheet lays its screens out by a class on the main element.
type withLayout interface {
	layout(*Game) string
}

// solo holds what the modes for one player have in common.
type solo struct{}

func (solo) invitation(*text.Catalog) string           { return "" }
func (solo) bundle() string                            { return "" }
func (solo) playing(p *Page, g *Game) templ.Component  { return playScreen(p, g) }
func (solo) notes(*Page, *Game) templ.Component        { return templ.NopComponent }
func (solo) winner(*text.Catalog, *Game) string        { return "" }
func (solo) shareLink() string                         { return "" }
func (solo) newPath() string                           { return paths.NewFree }
func (solo) retryHint(t *text.Catalog, _ *Game) string { return t.Play.RetryHint }
func (solo) quitWarning(*text.Catalog) string          { return "" }
func (solo) handover(*text.Catalog, *Game) string      { return "" }
