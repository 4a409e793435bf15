package format

import "bridge/domain"

// Seating stores how a party's turn order came from its list of names.
var Seating = fixedWidth(flattenSeating)

type seatingV1 struct {
	Match    uint64
	Typed    [16]uint8
	RowWidth uint8
	Shuffled bool
}

func flattenSeating(s domain.Seating) seatingV1 {
	return seatingV1{Match: uint64(s.Match), Typed: s.Typed, RowWidth: s.RowWidth, Shuffled: s.Shuffled}
}

func (s seatingV1) restore() (domain.Seating, error) {
	return domain.Seating{Match: domain.MatchID(s.Match), Typed: s.Typed, RowWidth: s.RowWidth, Shuffled: s.Shuffled}, nil
}
