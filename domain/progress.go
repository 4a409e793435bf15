package domain

// Step is a panel that was stepped on.
type Step struct {
	Side Side
	Held bool
}

// Falls splits a game's falls by whether the player could have known better.
type Falls struct {
	Unlucky int // On a column never stepped on before.
	Slips   int // On a column already known, whether it held or broke then.
}

// Total counts both kinds.
func (f Falls) Total() int {
	return f.Unlucky + f.Slips
}

// Finished reports whether the game has ended, either way.
func (p Phase) Finished() bool {
	return p == Crossed || p == GaveUp
}

// Fallen reports whether the current attempt ended on a broken panel.
func (p Phase) Fallen() bool {
	return p == Fell || p == GaveUp
}

// Phase returns where the game stands.
func (g BridgeGame) Phase() Phase {
	return g.phase
}

// Bridge returns every panel, so no screen may show it.
func (g BridgeGame) Bridge() Bridge {
	return g.bridge
}

// Length returns the number of columns.
func (g BridgeGame) Length() Length {
	return g.bridge.length
}

// Position counts the columns that held in this attempt.
func (g BridgeGame) Position() int {
	return g.position
}

// Falls returns the falls of all attempts so far.
func (g BridgeGame) Falls() Falls {
	return g.falls
}

// Attempts counts the first try and every retry.
func (g BridgeGame) Attempts() int {
	if g.phase.Fallen() {
		return g.falls.Total()
	}
	return g.falls.Total() + 1
}

// Steps returns the panels stepped on in this attempt, and nothing of the rest.
func (g BridgeGame) Steps() []Step {
	steps := make([]Step, g.position, g.position+1)
	for column := range steps {
		steps[column] = Step{Side: g.bridge.holding(column), Held: true}
	}
	if g.phase.Fallen() {
		return append(steps, Step{Side: g.bridge.holding(g.position).Other()})
	}
	return steps
}

// Turn starts at 0 and grows with every action, so it tells a current form from an earlier one.
func (g BridgeGame) Turn() int {
	const places, phases = int(MaxLength) + 1, int(phaseCount)
	return ((g.Attempts()-1)*places+g.position)*phases + int(g.phase)
}
