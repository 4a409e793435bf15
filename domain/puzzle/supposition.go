package puzzle

import "slices"

// explain is the chain, to the end. An early bridge can stall it, since that promised only that
// two signs decide the next column: there it supposes the column's wrong side.
func (s solver) explain(known Columns) Chain {
	chain := s.chain(known)
	known |= chain.decides()
	if step := s.suppose(known); step.Columns != 0 {
		return slices.Concat(chain, Chain{step}, s.explain(known|step.Columns))
	}
	return chain
}

// suppose takes the two signs that need the fewest cases.
func (s solver) suppose(known Columns) (best Step) {
	column := s.columns &^ known & -(s.columns &^ known)
	for _, followed := range s.clues {
		for _, broken := range s.clues {
			best = best.orShorter(s.refute(s.left(followed, known).like(^s.path, column), s.left(broken, known).like(^s.path, column), known))
		}
	}
	return best
}

// refute is no step unless the first sign leaves the second no way.
func (s solver) refute(followed, broken ways, known Columns) Step {
	column := Only((s.columns &^ known).First())
	step := Step{Signs: []Sign{followed.Sign, broken.Sign}, Reason: Supposition, Known: known, About: followed.covers & broken.covers &^ known &^ column}
	if broken.beside(followed, followed.covers&broken.covers).left != 0 {
		return Step{}
	}
	step.Columns, step.Uppers, step.Cases = column, column&s.path, followed.casesIn(step.About)
	return step
}

func (w ways) casesIn(columns Columns) (cases []Columns) {
	for way := range w.all {
		cases = append(cases, way&columns)
	}
	slices.Sort(cases)
	return slices.Compact(cases)
}

func (s Step) orShorter(other Step) Step {
	if s.Columns == 0 || other.Columns != 0 && len(other.Cases) < len(s.Cases) {
		return other
	}
	return s
}
