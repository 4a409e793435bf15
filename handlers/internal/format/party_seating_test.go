package format

import (
	"testing"

	"bridge/domain"
)

func FuzzSeating(f *testing.F) {
	match, seating := seedMatch().Seat(domain.Reading{Names: []string{"a", "b", "c", "d"}, RowWidth: 2}, []int{2, 0, 3, 1})
	fuzz(f, Seating, seating, func(seating domain.Seating) { seating.Of(match).List(match.Party).Other() })
}
