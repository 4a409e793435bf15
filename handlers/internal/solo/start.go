package solo

import (
	"cmp"
	"strconv"

	"bridge/domain"
	"bridge/handlers/internal/site"
	"bridge/views/board"
	"bridge/views/page"
)

const defaultLength = 10

// ShowSetup draws the form for a new match. Like all in this file, it is for a SetupMode.
func ShowSetup(v *site.Visit, g *Page) error {
	return v.Show(g.setupForm(v))
}

// Start replaces a match only from a form that was drawn for it as it stands.
func Start(v *site.Visit, g *Page) error {
	if g.Match.Exists() && v.In.Ticket() != g.ticket() {
		return g.refuseStale(v)
	}
	match, err := g.mode.(SetupMode).NewMatch(v)
	if err != nil {
		return site.Refuse(err, g.setupForm(v))
	}
	return g.advance(v, match)
}

// StartOrAnswer serves a page that is a set-up form or a game by turns. It never replaces a game in progress.
func StartOrAnswer(v *site.Visit, g *Page) error {
	if g.Match.InProgress() || v.In.SentPlay() {
		return Answer(v, g)
	}
	return Start(v, g)
}

// RandomMatch is a new match on a random bridge.
func RandomMatch(v *site.Visit, length domain.Length) domain.Match {
	return domain.NewMatch(v.Chance.Uint64(), domain.NewBridgeMaker(v.Generator).MakeBridge(length))
}

func (g *Page) setupForm(v *site.Visit) page.Screen {
	return g.mode.(SetupMode).SetupForm(v, g)
}

// Setup is the part that every set-up form has.
func (g *Page) Setup(v *site.Visit) board.Setup {
	_, err := v.In.ReadBridgeSize()
	setup := board.Setup{Action: v.In.Route(), Ticket: g.ticket(), Length: g.offeredLength(v), BadLength: err != nil && v.In.Sent("length")}
	if g.Match.InProgress() {
		setup.Replaces = g.Path
	}
	return setup
}

// offeredLength is what was typed, else a preset, else the last game's length.
func (g *Page) offeredLength(v *site.Visit) string {
	if v.In.Sent("length") {
		return v.In.Typed("length")
	}
	last := int(g.Match.Game.Length())
	return cmp.Or(v.In.Query("length"), strconv.Itoa(cmp.Or(last, defaultLength)))
}
