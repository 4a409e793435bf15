// Package board draws one player's game, whatever its mode: the board, the question and the result.
package board

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/views/page"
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

// Company is a Mode in which the player has others behind them.
type Company interface {
	// Leader is the player, with the face "", "-fall" or "-win".
	Leader(face string) templ.Component
	// Waiting are those on the near bank, and Arrived those on the far one, but for the leader.
	Waiting() templ.Component
	Arrived() templ.Component
	// Walked draws the columns that held, with whoever stands on them.
	Walked(held []domain.Step) templ.Component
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

// Game is the screen of a game in any phase and any mode.
type Game struct {
	OutputView
	Ticket domain.Ticket
	Path   string // The game's page, which its forms post to.
	Mode   Mode
}

var phaseScenes = [...]page.Scene{
	domain.Crossing: page.SceneCrossing,
	domain.Fell:     page.SceneFell,
	domain.Crossed:  page.SceneCrossed,
	domain.GaveUp:   page.SceneGaveUp,
}

// Heading is the mode's frame, in the scene of the game's phase.
func (g *Game) Heading(t *text.Catalog) page.Heading {
	h := g.Mode.Frame(t, g)
	h.Scene, h.Announcement = phaseScenes[g.Phase], g.announcement(t)
	if class := g.stageClass(); class != "" {
		h.Layout = strings.TrimSpace(class + " " + h.Layout)
	}
	return h
}

func (g *Game) stageClass() string {
	switch {
	case g.Phase.Finished():
		return "result"
	case g.Untouched():
		return "untouched"
	}
	return ""
}

// Body is the mode's stage, or its result.
func (g *Game) Body(p *page.Page) templ.Component {
	if company, ok := g.Mode.(Company); ok {
		g.company, g.hero = company, company.Leader
	}
	if g.Phase.Finished() {
		return resultScreen(p, g, g.Mode.Result(p, g))
	}
	return g.Mode.Stage(p, g)
}

func (g *Game) announcement(t *text.Catalog) string {
	if g.Phase.Finished() {
		return cmp.Or(g.Mode.Winner(t, g), t.Result.Outcome+" "+g.outcome(t)+". "+t.Result.Attempts+" "+strconv.Itoa(g.Attempts))
	}
	return g.Mode.Handover(t, g) + g.lastStep(&t.Play)
}

func (g *Game) outcome(t *text.Catalog) string {
	if g.Phase == domain.Crossed {
		return t.Result.Success
	}
	return t.Result.Failure
}
