package domain_test

import (
	"testing"

	"bridge/domain"
)

// drawn yields 1 for each U and 0 for each D.
type drawn string

func (d *drawn) Generate() int {
	next := (*d)[0]
	*d = (*d)[1:]
	if next == 'U' {
		return 1
	}
	return 0
}

func bridgeOf(sides string) domain.Bridge {
	numbers := drawn(sides)
	return domain.NewBridgeMaker(&numbers).MakeBridge(domain.Length(len(sides)))
}

func TestMakerDrawsLeftToRight(t *testing.T) {
	if bridge := bridgeOf("UUDUD"); bridge.Length() != 5 || bridge.Panels() != 0b01011 {
		t.Errorf("got length %d, panels %05b", bridge.Length(), bridge.Panels())
	}
}

func TestRandomGeneratorDrawsOnlyZeroAndOne(t *testing.T) {
	seen := map[int]int{}
	for range 200 {
		seen[domain.BridgeRandomNumberGenerator{}.Generate()]++
	}
	if len(seen) != 2 || seen[0] == 0 || seen[1] == 0 {
		t.Errorf("200 draws gave %v", seen)
	}
}

func TestRestoreBridgeRefusesWhatNoMakerMakes(t *testing.T) {
	for length, panels := range map[domain.Length]uint32{2: 0, 21: 0, 3: 0b1000, -1: 0} {
		if _, err := domain.RestoreBridge(length, panels); err == nil {
			t.Errorf("length %d with panels %b was accepted", length, panels)
		}
	}
}
