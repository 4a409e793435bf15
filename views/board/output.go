package board

import (
	"strings"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/views/text"
)

// OutputView is what a player may see of a game. It has no field for the unrevealed bridge.
type OutputView struct {
	Length   int
	Phase    domain.Phase
	Position int
	Attempts int
	Falls    domain.Falls
	Steps    []domain.Step
	Clued    bool // The bridge can be worked out, so a first fall on a column is a wrong step, and not bad luck.

	farthest int // Columns stepped on in any attempt.
	cause    fallCause
	hero     func(face string) templ.Component
	company  Company
}

// fallCause is why the attempt on screen ended, as the stylesheet names it.
type fallCause string

const (
	causeUntold  fallCause = ""
	causeBadLuck fallCause = "luck"
	causeSlip    fallCause = "slip"
)

// NewOutputView keeps what has been stepped on, and nothing else of the bridge.
func NewOutputView(game domain.BridgeGame) OutputView {
	return OutputView{
		Length:   int(game.Length()),
		Phase:    game.Phase(),
		Position: game.Position(),
		Attempts: game.Attempts(),
		Falls:    game.Falls(),
		Steps:    game.Steps(),
		farthest: game.Snapshot().Known,
		cause:    evidentCause(game),
	}
}

// evidentCause is as much as a game tells by itself. It keeps no order of its falls, so once it
// has a slip, a fall on the farthest column could be either.
func evidentCause(game domain.BridgeGame) fallCause {
	switch {
	case !game.Phase().Fallen():
		return causeUntold
	case game.Falls().Slips == 0:
		return causeBadLuck
	case game.Position()+1 < game.Snapshot().Known:
		return causeSlip
	}
	return causeUntold
}

// Since tells the view what the game was before the latest moves, which settles why they fell.
func (o OutputView) Since(before domain.BridgeGame) OutputView {
	if o.Phase != domain.Fell || before.Phase() != domain.Crossing || before.Falls().Total()+1 != o.Falls.Total() {
		return o
	}
	o.cause = causeBadLuck
	if o.Falls.Slips > before.Falls().Slips {
		o.cause = causeSlip
	}
	return o
}

// SetHero draws the player in the persimmon's place.
func (o *OutputView) SetHero(hero func(face string) templ.Component) {
	o.hero = hero
}

// Map is the specification's text map of this attempt, upper row first. It is empty before the first move.
func (o *OutputView) Map() string {
	if len(o.Steps) == 0 {
		return ""
	}
	rows := make([]byte, 0, 2*(len(" | O")*int(domain.MaxLength)+2))
	rows = append(o.appendRow(rows, domain.Up), '\n')
	return string(o.appendRow(rows, domain.Down))
}

func (o *OutputView) appendRow(rows []byte, side domain.Side) []byte {
	edge := byte('[')
	for _, step := range o.Steps {
		rows = append(rows, edge, ' ', mark(step, side), ' ')
		edge = '|'
	}
	return append(rows, ']')
}

func mark(step domain.Step, side domain.Side) byte {
	if step.Side != side {
		return ' '
	}
	if step.Held {
		return 'O'
	}
	return 'X'
}

// behind returns the steps that the persimmon has left.
func (o *OutputView) behind() []domain.Step {
	if o.standing() {
		return o.Steps[:o.Position-1]
	}
	return o.Steps[:o.Position]
}

// standing reports whether the persimmon is on the glass.
func (o *OutputView) standing() bool {
	return o.Phase == domain.Crossing && o.Position > 0
}

// ahead counts the columns beyond the one in question.
func (o *OutputView) ahead() int {
	return max(0, o.Length-o.Position-1)
}

func (o *OutputView) lastSide() domain.Side {
	return o.Steps[len(o.Steps)-1].Side
}

// description reads out the board, with the path to remember.
func (o *OutputView) description(t *text.Play) string {
	words := append(make([]string, 0, domain.MaxLength+2), t.Progress(o.Position, o.Length))
	for _, step := range o.Steps[:o.Position] {
		words = append(words, SideName(t, step.Side))
	}
	if o.Phase.Fallen() {
		words = append(words, o.lastStep(t))
	}
	return strings.Join(words, " ")
}

// lastStep says in one short sentence what the last press did.
func (o *OutputView) lastStep(t *text.Play) string {
	if len(o.Steps) == 0 {
		return t.Ready(o.Attempts)
	}
	if o.Phase.Fallen() {
		return strings.TrimSpace(t.Broke(SideName(t, o.lastSide()), len(o.Steps)) + " " + o.causeName(t))
	}
	return t.Held(SideName(t, o.lastSide()), len(o.Steps))
}

func (o *OutputView) causeName(t *text.Play) string {
	switch {
	case o.cause == causeBadLuck && o.Clued:
		return t.WrongStep
	case o.cause == causeBadLuck:
		return t.BadLuck
	case o.cause == causeSlip:
		return t.Slip
	}
	return ""
}

// Cry is what the persimmon says on its way down.
func (o *OutputView) Cry(t *text.Play) string {
	if o.cause == causeSlip {
		return t.Slipping
	}
	return t.Falling
}

// Slipped reports a fall on a column that was known.
func (o *OutputView) Slipped() bool {
	return o.cause == causeSlip
}

// Untouched reports whether the game's very first step is yet to be taken.
func (o *OutputView) Untouched() bool {
	return o.Attempts == 1 && len(o.Steps) == 0
}

// focusedMove keeps a keyboard player's place across page loads, when there is no script to do it.
// Before an attempt's first step it is on no button, so that a second Enter presses nothing.
func (o *OutputView) focusedMove() string {
	if len(o.Steps) > 0 {
		return o.lastSide().String()
	}
	if o.Attempts > 1 {
		return focusOnPad
	}
	return ""
}

// SideName is "up" or "down" in a language.
func SideName(t *text.Play, side domain.Side) string {
	if side == domain.Up {
		return t.Up
	}
	return t.Down
}
