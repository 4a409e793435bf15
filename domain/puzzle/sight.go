package puzzle

// Sight is what a player may see of a puzzle. It holds nothing of a stop that is still in fog.
type Sight struct {
	Grade   Grade
	Length  int
	Column  int     // In question, counted from 1.
	Stop    Stop    // The one that the player stands at, or that the Help is about.
	Clear   int     // Columns that the fog has lifted from.
	Known   Columns // Stepped on, in any attempt.
	Told    Columns // Decided by hints.
	Uppers  Columns // Those that are up, of the Known and the Told.
	Cleared int
	Marks   []Mark
	Help    Help
	Wrong   int  // The column whose pencil mark was Corrected.
	Step    Step // Whole once it is Explained. While its signs are only lit, it has them and where to look.
}

// Sight returns what the player may see now.
func (g Game) Sight() Sight {
	p := g.s.Puzzle
	s := Sight{Grade: p.Grade(), Length: p.length(), Column: g.column(), Stop: p.StopAt(g.column()), Clear: g.frontier().To}
	s.Known, s.Told, s.Uppers = g.known(), g.s.Told, p.packed.Path&(g.known()|g.s.Told)
	s.Cleared, s.Marks, s.Help = g.Cleared(), g.Marks(), g.s.Help
	if s.Help != NoHelp {
		s.showHelp(p, int(g.s.Asked))
	}
	return s
}

func (s *Sight) showHelp(p Puzzle, column int) {
	switch s.Stop = p.StopAt(column); s.Help {
	case SignsLit:
		s.Step = p.stepAt(column).Question()
	case Explained:
		s.Step = p.stepAt(column)
	case Corrected:
		s.Wrong = column
	}
}

// Question is a step's signs, and what its first fact is about, with nothing of the answer.
func (s Step) Question() Step {
	question := Step{Signs: s.Signs}
	if len(s.Facts) > 0 {
		question.Facts = []Fact{{Subject: min(s.Facts[0].Subject, Same), Columns: s.Facts[0].Columns}}
	}
	return question
}

// Review is the sight of one who has followed the chain as far as a step, and has that explained.
func (p Puzzle) Review(step Step) Sight {
	stop := p.StopAt(step.Columns.First())
	return Sight{
		Grade: p.Grade(), Length: p.length(), Column: stop.From, Stop: stop, Clear: stop.To, Cleared: stop.Index,
		Known: step.Known, Told: step.Columns, Uppers: p.packed.Path & (step.Known | step.Columns), Help: Explained, Step: step,
	}
}
