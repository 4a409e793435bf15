package puzzle

// WaysIn lists the keys that a main span offers at the start.
func WaysIn(p Puzzle) Chain {
	return p.solverOf(p.StopAt(p.length())).keys(0)
}
