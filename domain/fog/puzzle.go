// Package fog is the fog bridge: a puzzle that is solved by walking. Signs appear stop by stop,
// and each column follows from the crossed columns and one or two of them.
// Its types are immutable, comparable values, and time comes in as a number.
package fog

import (
	"slices"

	"bridge/domain"
)

// The limits of a bridge and of a stop.
const (
	mostStops                  = 5
	fewestColumns, mostColumns = 2, 5
	fewestSigns, mostSigns     = 2, 4
	reachBack                  = 3 // Crossed columns that a sign may cover.
)

var widest = [...]int{Count: 7, Zigzag: 6, Pair: 2}

// Puzzle is a bridge with its stops. It holds the answer, so it must not reach a view during play.
type Puzzle struct {
	packed Packed
}

// Stop is a stretch of the bridge, and the signs that decide it.
type Stop struct {
	Index    int // From 0.
	From, To int // Columns, counted from 1.
	Signs    []Sign
}

// Grade returns the grade that the puzzle was made for.
func (p Puzzle) Grade() Grade {
	return p.packed.Grade
}

// Bridge returns the panels.
func (p Puzzle) Bridge() domain.Bridge {
	bridge, _ := p.packed.bridge() // Only the zero Puzzle has none.
	return bridge
}

// Stops returns them all, in walking order.
func (p Puzzle) Stops() (stops []Stop) {
	for index := range p.packed.stopCount() {
		stops = append(stops, p.stop(index))
	}
	return stops
}

// StopAt returns the stop that a column belongs to. Past the far side, that is the last.
func (p Puzzle) StopAt(column int) Stop {
	return p.stop(p.indexAt(column))
}

func (p Puzzle) indexAt(column int) (index int) {
	for index+1 < p.packed.stopCount() && column > p.packed.columnsIn(index+1) {
		index++
	}
	return index
}

func (p Puzzle) stop(index int) Stop {
	stop := Stop{Index: index, From: p.packed.columnsIn(index) + 1, To: p.packed.columnsIn(index + 1)}
	stop.Signs = make([]Sign, 0, mostSigns)
	for _, packed := range p.packed.Stops[index].signs() {
		stop.Signs = append(stop.Signs, unpackSign(packed, stop.From).on(panels(p.packed.Panels)))
	}
	return stop
}

// Reason is the one sentence that explains a column: suppose the wrong side, follow one sign, and break another.
type Reason struct {
	Column   int
	Supposed domain.Side
	// Followed leaves only the Cases for the columns From to To. With one sign, there are no Cases.
	Followed Sign
	From, To int
	Cases    [][]domain.Side
	// Broken would then come to one of Gets, in rising order, and never to its own Value.
	Broken Sign
	Gets   []int
}

func (r Reason) spares(sign Sign) bool {
	return sign != r.Followed && sign != r.Broken
}

// Reason explains a column, counted from 1, to a player who has crossed those before it.
func (p Puzzle) Reason(column int) Reason {
	s := newSolver(panels(p.packed.Panels), p.StopAt(column))
	a := s.argue(column - s.from)
	r := Reason{Column: column, Supposed: s.truth.side(column).Other(), Followed: a.followed.Sign, Broken: a.broken.Sign}
	for value := range guesses(a.gets).all() {
		r.Gets = append(r.Gets, int(value))
	}
	return s.withCases(r, a)
}

func (s *solver) withCases(r Reason, a argument) Reason {
	if a.about == 0 {
		return r
	}
	r.From, r.To = s.from+a.about.first(), s.from+a.about.last()
	for g := range a.cases.all() {
		r.Cases = append(r.Cases, s.filled(g).sides(r.From, r.To))
	}
	slices.SortFunc(r.Cases, func(a, b []domain.Side) int { return slices.Compare(b, a) })
	return r
}
