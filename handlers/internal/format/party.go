package format

import (
	"errors"
	"strings"

	"bridge/domain"
)

// Party stores a party's match. The names follow the fixed-width part in UTF-8, one a line:
// they are on the page anyway, so their length gives nothing away.
var Party = Format[domain.Match]{Encode: encodeParty, Decode: decodeParty}

type partyV1 struct {
	Match matchV1
	Seats [16]seatV1
}

type seatV1 struct {
	Steps        uint8
	Falls, Slips uint32
}

func encodeParty(match domain.Match) []byte {
	fields := partyV1{Match: flattenMatch(match)}
	for i, player := range match.Party.Players() {
		fields.Seats[i] = seatV1{Steps: uint8(player.Steps), Falls: uint32(player.Falls), Slips: uint32(player.Slips)}
	}
	return append(pack(fields), strings.Join(match.Party.Names(), "\n")...)
}

func decodeParty(data []byte) (domain.Match, error) {
	fields, rest, err := unpack[partyV1](data)
	names := strings.Split(string(rest), "\n")
	if err != nil || len(names) > len(fields.Seats) {
		return domain.Match{}, ErrLayout
	}
	match, matchErr := fields.Match.restore()
	match.Party, err = domain.RestoreParty(fields.players(names))
	return match, errors.Join(matchErr, err)
}

func (p partyV1) players(names []string) []domain.Player {
	players := make([]domain.Player, len(names))
	for i, seat := range p.Seats[:len(names)] {
		players[i] = domain.Player{Name: names[i], Steps: int(seat.Steps), Falls: int(seat.Falls), Slips: int(seat.Slips)}
	}
	return players
}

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
