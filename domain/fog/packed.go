package fog

import (
	"slices"

	"bridge/domain"
)

// Packed is a puzzle laid open for storage, in 30 bytes of fixed width. It is stored as it is: never edit it.
type Packed struct {
	Grade  Grade
	Panels uint32
	Stops  [mostStops]PackedStop
}

// PackedStop has no Columns past the last stop, and 0 past its last sign.
// A sign is stored as its kind and its columns alone, so it cannot be false.
type PackedStop struct {
	Columns uint8
	Signs   [mostSigns]uint8
}

// Pack lays the puzzle open.
func (p Puzzle) Pack() Packed {
	return p.packed
}

// Restore rebuilds the puzzle. It checks the shape and not the logic, which would cost more than a move.
func (p Packed) Restore() (Puzzle, error) {
	_, err := p.bridge()
	for index := range p.stopCount() {
		if !p.Stops[index].fitsAfter(p.columnsIn(index)) {
			err = domain.ErrImpossible
		}
	}
	return Puzzle{packed: p}, err
}

func (p *Packed) bridge() (domain.Bridge, error) {
	if p.Grade >= grades {
		return domain.Bridge{}, domain.ErrImpossible
	}
	return domain.RestoreBridge(domain.Length(p.columnsIn(p.stopCount())), p.Panels)
}

func (p *Packed) stopCount() (count int) {
	for count < mostStops && p.Stops[count].Columns > 0 {
		count++
	}
	return count
}

func (p *Packed) columnsIn(firstStops int) (columns int) {
	for _, stop := range p.Stops[:firstStops] {
		columns += int(stop.Columns)
	}
	return columns
}

func (s *PackedStop) signs() []uint8 {
	if end := slices.Index(s.Signs[:], 0); end >= 0 {
		return s.Signs[:end]
	}
	return s.Signs[:]
}

func (s *PackedStop) fitsAfter(crossed int) bool {
	return s.Columns <= mostColumns && !slices.ContainsFunc(s.signs(), func(packed uint8) bool {
		sign := unpackSign(packed, crossed+1)
		return sign.Kind > Pair || sign.Span() > widest[sign.Kind] || sign.From < 1 || sign.To > crossed+int(s.Columns)
	})
}

// packSign takes two bits for the kind, three for the start in a stop that begins at from, and three for the width.
func packSign(s Sign, from int) uint8 {
	return uint8(s.Kind)<<6 | uint8(s.From-from+reachBack)<<3 | uint8(s.To-s.From)
}

func unpackSign(packed uint8, from int) Sign {
	start := from - reachBack + int(packed>>3&7)
	return Sign{Kind: Kind(packed >> 6), From: start, To: start + int(packed&7)}
}
