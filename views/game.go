package views

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/views/text"
)

// Game is the screen of a game in any phase and any mode.
type Game struct {
	OutputView
	Ticket domain.Ticket
	Path   string // The game's page, which its forms post to.
	Mode   Mode
}

var phaseScenes = [...]scene{
	domain.Crossing: sceneCrossing,
	domain.Fell:     sceneFell,
	domain.Crossed:  sceneCrossed,
	domain.GaveUp:   sceneGaveUp,
}

func (g *Game) heading(t *text.Catalog) heading {
	return heading{
		scene:        phaseScenes[g.Phase],
		title:        g.Mode.title(t),
		description:  g.Mode.invitation(t),
		announcement: g.announcement(t),
		bundle:       g.Mode.bundle(),
		symbols:      g.symbols(),
		layout:       g.layout(),
	}
}

func (g *Game) symbols() string {
	if mode, ok := g.Mode.(withSymbols); ok {
		return mode.symbols()
	}
	return ""
}

func (g *Game) layout() (classes string) {
	if mode, ok := g.Mode.(withLayout); ok {
		classes = mode.layout(g)
	}
	return strings.TrimSpace(g.stageClass() + " " + classes)
}

func (g *Game) stageClass() string {
	switch {
	case g.Phase.Finished():
		return "result"
	case g.untouched():
		return "untouched"
	}
	return ""
}

func (g *Game) body(p *Page) templ.Component {
	if g.Phase.Finished() {
		return resultScreen(p, g, resultOf(p, g))
	}
	return g.Mode.playing(p, g)
}

func (g *Game) announcement(t *text.Catalog) string {
	if g.Phase.Finished() {
		return cmp.Or(g.Mode.winner(t, g), t.Result.Outcome+" "+g.outcome(t)+". "+t.Result.Attempts+" "+strconv.Itoa(g.Attempts))
	}
	return g.Mode.handover(t, g) + g.lastStep(&t.Play)
}

func (g *Game) outcome(t *text.Catalog) string {
	if g.Phase == domain.Crossed {
		return t.Result.Success
	}
	return t.Result.Failure
}
