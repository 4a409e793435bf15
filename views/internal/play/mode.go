// Package play draws one player's game, whatever its mode: the board, the question and the result.
package play

import (
	"github.com/a-h/templ"

	"bridge/views/internal/page"
	"bridge/views/text"
)

// Mode is all that differs between games of different origins.
type Mode interface {
	// Frame gives the page its title, description, bundle, symbols and layout.
	Frame(*text.Catalog, *Game) page.Heading
	// Stage is the screen while crossing and after a fall.
	Stage(*page.Page, *Game) templ.Component
	// Notes hang above the board during play.
	Notes(*page.Page, *Game) templ.Component
	RetryHint(*text.Catalog, *Game) string
	// QuitWarning says what a quit costs, where that is more than this player's own game.
	QuitWarning(*text.Catalog) string
	// Handover opens the announcement, when another player takes over.
	Handover(*text.Catalog, *Game) string
	Result(*page.Page, *Game) Result
	// Winner names who won, where that is a question.
	Winner(*text.Catalog, *Game) string
}

// Solo is a mode for one player, but for the Frame and the Result that each must have of its own.
type Solo = solo

type solo struct{}

func (solo) Stage(p *page.Page, g *Game) templ.Component { return Screen(p, g) }
func (solo) Notes(*page.Page, *Game) templ.Component     { return templ.NopComponent }
func (solo) RetryHint(t *text.Catalog, _ *Game) string   { return t.Play.RetryHint }
func (solo) QuitWarning(*text.Catalog) string            { return "" }
func (solo) Handover(*text.Catalog, *Game) string        { return "" }
func (solo) Winner(*text.Catalog, *Game) string          { return "" }
