// Package puzzle is the daily puzzle: a bridge whose signs decide every column, the generator that deals it,
// the chain of steps that explains it, and a game on it with hints and marks.
// Its types are immutable, comparable values, and time comes in as a number.
package puzzle

import (
	"slices"

	"bridge/domain"
)

// MostMarks is how many parts a bridge can have.
const MostMarks = 5

const mostSigns = 15

// Puzzle is a bridge with its stops. It holds the answer, so it must not reach a view during play.
type Puzzle struct {
	packed Packed
}

// Packed is a puzzle laid open for storage, in fields of fixed width. It holds all that a move needs.
type Packed struct {
	Grade Grade
	Early bool // It is of the sort that was dealt before FirstDay: short stops, each with one mark.
	Path  Columns
	Ends  Columns            // The last column of each stop.
	Parts [MostMarks]Columns // The columns of each mark, and 0 past the last.
	// Signs have a kind, a first column and a last, in 3, 5 and 5 bits, and are 0 past the last.
	// Their values come from the path, so none can be false.
	Signs [mostSigns]uint16
}

func (p Packed) with(signs []Sign, parts []Columns) Puzzle {
	copy(p.Parts[:], parts)
	for i, s := range signs {
		p.Signs[i] = uint16(s.Kind)<<10 | uint16(s.From)<<5 | uint16(s.To)
	}
	return Puzzle{packed: p}
}

func unpackSign(packed uint16) Sign {
	return Sign{Kind: Kind(packed >> 10), From: int(packed >> 5 & 31), To: int(packed & 31)}
}

// Pack lays the puzzle open.
func (p Puzzle) Pack() Packed {
	return p.packed
}

// Restore rebuilds the puzzle. It checks the shape and not the logic, which would cost more than a move.
func (p Packed) Restore() (Puzzle, error) {
	_, err := domain.RestoreBridge(domain.Length(p.Ends.Last()), uint32(p.Path))
	if err != nil || p.Grade >= Grades || !p.partsFit() || slices.ContainsFunc(p.Signs[:], p.misfits) {
		return Puzzle{}, domain.ErrImpossible
	}
	return Puzzle{packed: p}, nil
}

func (p *Packed) partsFit() bool {
	var covered Columns
	for _, part := range (Puzzle{packed: *p}).Parts() {
		covered ^= part
	}
	return covered == Between(1, p.Ends.Last())
}

func (p *Packed) misfits(packed uint16) bool {
	s := unpackSign(packed)
	placed := s.Kind < Kinds && s.From >= 1 && s.To <= p.Ends.Last() && s.Span() >= 2 && s.Span() <= spans[s.Kind].most
	return packed != 0 && (!placed || s.on(p.Path).Value == unsayable)
}

// Grade returns the grade that the puzzle was made for.
func (p Puzzle) Grade() Grade {
	return p.packed.Grade
}

// Early reports a bridge of the sort that was dealt before FirstDay.
func (p Puzzle) Early() bool {
	return p.packed.Early
}

// Bridge returns the panels.
func (p Puzzle) Bridge() domain.Bridge {
	bridge, _ := domain.RestoreBridge(domain.Length(p.length()), uint32(p.packed.Path)) // Only the zero Puzzle has none.
	return bridge
}

func (p Puzzle) length() int {
	return p.packed.Ends.Last()
}

// Parts has the columns of each mark, in the order of the chain.
func (p Puzzle) Parts() []Columns {
	return slices.DeleteFunc(p.packed.Parts[:], func(part Columns) bool { return part == 0 })
}

// PartAt is the index of the mark that a column belongs to.
func (p Puzzle) PartAt(column int) int {
	return slices.IndexFunc(p.packed.Parts[:], func(part Columns) bool { return part.Has(column) })
}

// Stop is a stretch of the bridge from which the fog lifts at once, and the signs that decide it.
type Stop struct {
	Index    int    // From 0.
	From, To int    // Columns, counted from 1.
	Signs    []Sign // From left to right. On an early bridge they may reach back over crossed columns.
}

// Stops returns them all, in walking order.
func (p Puzzle) Stops() (stops []Stop) {
	for end := range p.packed.Ends.All {
		stops = append(stops, p.StopAt(end))
	}
	return stops
}

// StopAt returns the stop that a column belongs to. Past the far side, that is the last.
func (p Puzzle) StopAt(column int) Stop {
	before := p.packed.Ends & Between(1, min(column, p.length())-1)
	stop := Stop{Index: before.Count(), From: before.Last() + 1, To: (p.packed.Ends &^ before).First()}
	for _, packed := range p.packed.Signs {
		if sign := unpackSign(packed); stop.From <= sign.To && sign.To <= stop.To {
			stop.Signs = append(stop.Signs, sign.on(p.packed.Path))
		}
	}
	slices.SortFunc(stop.Signs, leftToRight)
	return stop
}

// Chain explains the whole bridge, stop by stop.
func (p Puzzle) Chain() (chain Chain) {
	for _, stop := range p.Stops() {
		chain = append(chain, p.chainOf(stop)...)
	}
	return chain
}

func (p Puzzle) chainOf(stop Stop) Chain {
	return p.solverOf(stop).explain(Between(1, stop.From-1))
}

func (p Puzzle) solverOf(stop Stop) solver {
	s := solver{path: p.packed.Path, columns: Between(stop.From, stop.To)}
	for _, sign := range stop.Signs {
		s.clues = append(s.clues, read(sign))
	}
	return s
}
