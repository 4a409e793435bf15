package views

import (
	"strings"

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
}

// NewOutputView keeps what has been stepped on, and nothing else of the bridge.
func NewOutputView(game domain.BridgeGame) OutputView {
	return OutputView{
		Length:   int(game.Length()),
		Phase:    game.Phase(),
		Position: game.Position(),
		Attempts: game.Attempts(),
		Falls:    game.Falls(),
		Steps:    game.Steps(),
	}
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
		words = append(words, sideName(t, step.Side))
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
		return t.Broke(sideName(t, o.lastSide()), len(o.Steps))
	}
	return t.Held(sideName(t, o.lastSide()), len(o.Steps))
}

func sideName(t *text.Play, side domain.Side) string {
	if side == domain.Up {
		return t.Up
	}
	return t.Down
}
