package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bridge/domain/puzzle"
)

// audited is a stop as the reference solver sees it, with the steps that the puzzle gives for it.
type audited struct {
	t     testing.TB
	name  string
	truth path
	open  []int
	signs []sign
	steps puzzle.Chain
	keys  puzzle.Chain
}

func pathOf(p puzzle.Puzzle) path {
	letters := " "
	for column := 1; column <= int(p.Bridge().Length()); column++ {
		letters += puzzle.Columns(p.Bridge().Panels()).Side(column).String()
	}
	return letters
}

func describe(p puzzle.Puzzle) string {
	var stops []string
	for _, stop := range p.Stops() {
		stops = append(stops, pathOf(p)[stop.From:stop.To+1]+" "+strings.Trim(fmt.Sprint(stop.Signs), "[]"))
	}
	return strings.Join(stops, " / ")
}

func marksOf(signs []puzzle.Sign) (marks []sign) {
	for _, s := range signs {
		marks = append(marks, readMark(s.String()))
	}
	return marks
}

func (a audited) want(holds bool, what string) {
	a.t.Helper()
	if !holds {
		a.t.Errorf("%s: not so that %s", a.name, what)
	}
}

// auditStops checks that each stop has one solution, and that its chain is forced from beginning to end.
func auditStops(t testing.TB, p puzzle.Puzzle) (stops []audited) {
	chain := p.Chain()
	for _, stop := range p.Stops() {
		own := puzzle.Between(stop.From, stop.To)
		a := audited{t: t, name: describe(p), truth: pathOf(p), open: slices.Collect(own.All), signs: marksOf(stop.Signs)}
		a.steps = slices.DeleteFunc(slices.Clone(chain), func(s puzzle.Step) bool { return s.Columns&own == 0 })
		a.keys = slices.DeleteFunc(slices.Clone(a.steps), func(s puzzle.Step) bool { return !s.IsKey() })
		a.want(slices.Equal(allowed(fillings(a.truth, a.open), a.signs...), []path{a.truth}), "it has one solution")
		open := a.open
		for _, step := range a.steps {
			open = a.follow(step, open)
		}
		a.want(len(open) == 0, "the chain decides every column")
		stops = append(stops, a)
	}
	return stops
}

func statement(f puzzle.Fact) func(path) bool {
	return func(p path) bool {
		own := ""
		for column := range f.Columns.All {
			own += p[column : column+1]
		}
		amount := changes(own)
		if f.Subject == puzzle.Ups {
			amount = ups(own)
		}
		return map[puzzle.Bound]bool{puzzle.Exactly: amount == f.Value, puzzle.AtLeast: amount >= f.Value, puzzle.AtMost: amount <= f.Value}[f.Bound]
	}
}

// follow checks that each fact follows from one sign and the fact before it, and the conclusion from the last of both.
func (a audited) follow(step puzzle.Step, open []int) []int {
	signs, found := marksOf(step.Signs), slices.Collect(step.Columns.All)
	told := func(path) bool { return true }
	for i, fact := range step.Facts {
		left := where(allowed(fillings(a.truth, under(open, signs[i])), signs[i]), told)
		told = statement(fact)
		a.want(len(where(left, told)) == len(left), "a fact follows")
		a.want(!fact.Exact || len(where(left, statement(puzzle.Fact{Subject: fact.Subject, Columns: fact.Columns, Value: fact.Value}))) == len(left), "a fact is exact")
		a.want(fact.Columns.Count() >= 2 && fact.Columns.Count() <= 5, "a fact is about 2 to 5 columns")
	}
	last := signs[len(signs)-1:]
	if step.Reason == puzzle.Supposition {
		last = signs
	}
	left := where(allowed(fillings(a.truth, under(open, last...)), last...), told)
	a.want(len(found) > 0 && slices.Equal(agreed(left, under(found, last...)), found), "a step is forced")
	a.want(len(without(found, open)) == 0 && len(without(open, slices.Collect((^step.Known).All))) == 0, "a step begins where the last ended")
	for _, column := range found {
		a.want(step.Uppers.Has(column) == (a.truth[column] == 'U'), "a step names the right side")
	}
	return without(open, found)
}

func (a audited) needsEverySign() {
	all := fillings(a.truth, a.open)
	for i, spare := range a.signs {
		others := slices.Delete(slices.Clone(a.signs), i, i+1)
		a.want(slices.ContainsFunc(all[1:], func(p path) bool {
			return !slices.ContainsFunc(others, func(s sign) bool { return !s.holds(p) })
		}), spare.mark+" is needed")
	}
}

func families(signs []puzzle.Sign) (letters string) {
	for _, s := range marksOf(signs) {
		letters += string(s.family())
	}
	return letters
}

func trick(key puzzle.Step) string {
	letters := families(key.Signs)
	for _, fact := range key.Facts {
		letters += fmt.Sprint(fact.Subject)
	}
	return letters
}

// weekday is a row of the week's table.
type weekday struct {
	grade         puzzle.Grade
	columns, keys int
	featured      string
}

var weekdays = []weekday{
	{puzzle.Easy, 9, 1, "#"}, {puzzle.Medium, 10, 2, "x"}, {puzzle.Medium, 10, 2, ">"}, {puzzle.Medium, 11, 2, "~#"},
	{puzzle.Hard, 11, 3, "#x"}, {puzzle.Hard, 12, 3, ">~"}, {puzzle.Hard, 12, 4, ""},
}

// weekdayOf finds the row that a practice bridge was dealt for.
func weekdayOf(p puzzle.Puzzle) weekday {
	main := p.Stops()[1]
	return weekdays[slices.IndexFunc(weekdays, func(w weekday) bool {
		featured := w.featured == "" || strings.Contains(families(main.Signs), w.featured[:1])
		return w.grade == p.Grade() && w.columns == main.To-main.From+1 && w.keys == len(p.Parts())-1 && featured
	})]
}

// audit checks every rule of an acceptable bridge, and returns the third of the main span in which its way in lies.
func audit(t testing.TB, p puzzle.Puzzle, w weekday) int {
	stops := auditStops(t, p)
	approach, main := stops[0], stops[1]
	main.want(len(stops) == 2 && len(approach.open) == 6 && len(main.open) == w.columns && p.Grade() == w.grade, "it has the day's size")
	for _, stop := range stops {
		stop.needsEverySign()
		stop.want(!slices.ContainsFunc(stop.signs, func(s sign) bool { return s.from < stop.open[0] }), "no sign reaches outside its stop")
	}
	main.auditSigns(w)
	main.auditKeys(w)
	main.auditWaysIn(puzzle.WaysIn(p), w)
	approach.auditApproach(main, w)
	main.want(len(p.Parts()) == 1+w.keys && p.Parts()[0] == puzzle.Between(1, 6), "the approach and each key have a mark")
	way := main.keys[0].Columns
	return 3 * (way.First() + way.Last() - 13) / (2 * w.columns)
}

func (a audited) auditSigns(w weekday) {
	a.want(len(a.signs) >= 5 && len(a.signs) <= 8 && depth(a.signs) <= 4, "it has 5 to 8 signs in 4 rows")
	a.want(len(oneByOne(a.truth, a.open, a.signs)) == len(a.open), "no sign decides a column by itself")
	a.want(guesses(a.truth, a.open, a.signs) >= min(3, w.keys+1), "plain steps leave a walker guessing")
	pairs := 0
	for _, s := range a.signs {
		a.want(w.featured == "" || strings.ContainsRune(w.featured+":=", rune(s.family())), "it has only the day's kinds")
		if s.family() == '=' {
			pairs++
			a.want(slices.ContainsFunc(a.keys, func(key puzzle.Step) bool { return key.Signs[0].String() == s.mark }), "a pair takes part in a key")
		}
	}
	a.want(pairs <= 2, "it has at most two pairs")
}

func (a audited) auditKeys(w weekday) {
	tricks, sets, kinds, withPair, relays := map[string]bool{}, map[string]bool{}, map[rune]bool{}, 0, []int(nil)
	for i, key := range a.keys {
		marks := strings.Fields(strings.Trim(fmt.Sprint(key.Signs), "[]"))
		tricks[trick(key)], sets[fmt.Sprint(slices.Sorted(slices.Values(marks)))] = true, true
		for _, kind := range families(key.Signs) {
			kinds[kind] = true
		}
		withPair += strings.Count(families(key.Signs), "=")
		if len(key.Signs) == 3 {
			relays = append(relays, i)
		}
	}
	a.want(len(a.keys) == w.keys && len(tricks) == w.keys && len(sets) == w.keys, "its keys differ in trick and in signs")
	a.want(len(kinds) >= w.keys && !strings.ContainsFunc(w.featured, func(kind rune) bool { return !kinds[kind] }), "its keys use enough kinds")
	a.want(withPair <= max(1, w.keys/2), "few keys use a pair")
	a.want(len(without(a.open, slices.Collect(a.keys[len(a.keys)-1].Known.All))) >= 4, "4 columns are open at the last key")
	a.want(w.keys < 4 && relays == nil || w.keys == 4 && len(relays) == 1 && relays[0]%3 != 0, "only Sunday has a key of three signs, in the middle")
}

func (a audited) auditWaysIn(ways puzzle.Chain, w weekday) {
	a.want(len(ways) == 1 || len(ways) == 2 && w.grade != puzzle.Hard, "it has one or two ways in")
	a.want(w.grade != puzzle.Hard || slices.ContainsFunc(marksOf(ways[0].Signs), func(s sign) bool { return !s.isPlain() }), "Hard opens with more than counts and pairs")
	a.want(w.grade != puzzle.Hard || !strings.Contains(families(ways[0].Signs), "="), "no pair gives Hard's way in away")
	for _, way := range ways {
		open := without(a.open, slices.Collect(way.Columns.All))
		if w.grade != puzzle.Easy {
			open = oneByOne(a.truth, open, a.signs)
		}
		a.want(slices.Contains(open, a.open[0]), "the way in leaves the first column open")
	}
}

func (a audited) auditApproach(main audited, w weekday) {
	a.want(len(a.signs) <= 4 && depth(a.signs) <= 3 && len(a.keys) == 1, "the approach has at most 4 signs, 3 rows and one key")
	if w.grade == puzzle.Easy {
		a.want(!slices.ContainsFunc(a.signs, func(s sign) bool { return !s.isPlain() }), "Easy's approach has only counts and pairs")
		a.want(!slices.Contains(oneByOne(a.truth, a.open, a.signs), 1), "Easy's first move is free")
		return
	}
	rehearsed := slices.IndexFunc(main.keys, func(key puzzle.Step) bool { return trick(key) == trick(a.keys[0]) })
	asWide := func(a, b puzzle.Sign) bool { return a.Span() == b.Span() }
	a.want(rehearsed < 0 || !slices.EqualFunc(main.keys[rehearsed].Signs, a.keys[0].Signs, asWide), "the approach's key is no copy")
	a.want(rehearsed > 0 || rehearsed == 0 && w.grade != puzzle.Hard, "the approach rehearses a trick, on Hard not the first")
}

// survey audits bridges, and keeps what must hold of them all together.
type survey struct {
	seen   map[string]bool
	thirds [3]int
}

func (s *survey) add(t testing.TB, id puzzle.ID) puzzle.Puzzle {
	p := id.Puzzle()
	w := weekdayOf(p)
	if day := id.Day(); day > 0 {
		w = weekdays[(day.Time().Weekday()+6)%7]
	}
	s.thirds[audit(t, p, w)]++
	if columns, stops := id.Size(); columns != 6+w.columns || stops != 2 || id.Grade() != w.grade {
		t.Errorf("bridge %d is announced as %d columns of %v", id, columns, id.Grade())
	}
	main := fmt.Sprint(p.Stops()[1].Signs)
	if s.seen[main] {
		t.Errorf("the main span %s comes twice", main)
	}
	s.seen[main] = true
	return p
}
