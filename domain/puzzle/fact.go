package puzzle

// Subject is what a fact is about.
type Subject uint8

// Same and Differ speak of two columns, and the others of two to five.
const (
	Ups Subject = iota
	Changes
	Same
	Differ
)

// Bound is how a fact limits its subject.
type Bound uint8

// Same and Differ are always exact.
const (
	Exactly Bound = iota
	AtLeast
	AtMost
)

// Fact is a simple thing that one sign tells another about the columns that they share.
type Fact struct {
	Subject Subject
	Columns Columns
	Bound   Bound // As the next sign uses it.
	Value   int   // For Same 0, and for Differ 1.
	Exact   bool  // The sign that gives it allows no other Value.
}

const mostInAFact = 5

// gives are the subjects that a person reads off a sign at a glance, and takes those that they can put to use in one.
// Allowing no others keeps case-listing out of the puzzle.
var (
	gives = [Kinds]uint8{
		Count: 1<<Ups | 1<<Differ, Zigzag: 1<<Changes | 1<<Same | 1<<Differ, Pair: 1<<Same | 1<<Differ,
		Beam: 1 << Ups, Truss: 1<<Ups | 1<<Changes, Scale: 1 << Ups,
	}
	takes = [Kinds]uint8{
		Count: 1<<Ups | 1<<Same | 1<<Differ, Zigzag: 1<<Changes | 1<<Same | 1<<Differ,
		Beam: 1<<Ups | 1<<Same | 1<<Differ, Truss: 1<<Ups | 1<<Same, Scale: 1<<Ups | 1<<Same | 1<<Differ,
	}
)

func (f Fact) measure(path Columns) int {
	switch f.Subject {
	case Ups:
		return (path & f.Columns).Count()
	case Changes:
		return path.changes(f.Columns).Count()
	}
	return (path & f.Columns).Count() % 2
}

func (f Fact) holds(path Columns) bool {
	amount := f.measure(path)
	return amount == f.Value || f.Bound == AtLeast && amount > f.Value || f.Bound == AtMost && amount < f.Value
}

// telling is what one sign, with the ways that it has left, has to say to another.
type telling struct {
	giver ways
	taker *clue
	open  Columns
}

func (t telling) carries(subject Subject) bool {
	return (gives[t.giver.Kind]&takes[t.taker.Kind])>>subject&1 == 1
}

func (t telling) facts(facts []Fact) []Fact {
	shared := t.giver.covers & t.taker.covers
	for first := range (shared & t.open).All {
		for second := range (shared & t.open &^ Between(1, first)).All {
			facts = t.relate(facts, Only(first)|Only(second))
		}
	}
	return t.amounts(facts)
}

func (t telling) relate(facts []Fact, two Columns) []Fact {
	_, first := t.giver.split(two.First())
	_, second := t.giver.split(two.Last())
	differ := oneIf(first.left^second.left == t.giver.left)
	if subject := Same + Subject(differ); (differ == 1 || first == second) && t.carries(subject) {
		return append(facts, Fact{Subject: subject, Columns: two, Value: differ, Exact: true})
	}
	return facts
}

func (t telling) amounts(facts []Fact) []Fact {
	for _, part := range t.giver.threes(t.giver.parts(make([]Columns, 0, widestSign))) {
		for _, other := range t.taker.parts(make([]Columns, 0, 2)) {
			facts = t.limit(facts, Fact{Subject: Ups, Columns: part & other & t.open})
			facts = t.limit(facts, Fact{Subject: Changes, Columns: part & other})
		}
	}
	return facts
}

func (t telling) limit(facts []Fact, about Fact) []Fact {
	if count := about.Columns.Count(); count < 2 || count > mostInAFact || !t.carries(about.Subject) {
		return facts
	}
	least, most := t.giver.bounds(about)
	if about.Exact = least == most; about.Exact {
		facts = append(facts, about.bounded(Exactly, least))
	}
	return append(facts, about.bounded(AtLeast, least), about.bounded(AtMost, most))
}

func (f Fact) bounded(bound Bound, value int) Fact {
	f.Bound, f.Value = bound, value
	return f
}

// parts adds the runs of columns that a person counts as one.
func (s Sign) parts(runs []Columns) []Columns {
	if left, right := s.Pans(); s.Kind == Scale {
		return append(runs, left, right)
	}
	return append(runs, s.Covers())
}

// threes adds the runs in each of which a truss has both sides.
func (s Sign) threes(runs []Columns) []Columns {
	for from := s.From; s.Kind == Truss && from+2 <= s.To; from++ {
		runs = append(runs, Between(from, from+2))
	}
	return runs
}
