package board

import (
	"reflect"
	"testing"

	"bridge/domain"
)

func viewAfter(t testing.TB, panels uint32, moves ...domain.Side) OutputView {
	t.Helper()
	bridge, err := domain.RestoreBridge(20, panels)
	if err != nil {
		t.Fatal(err)
	}
	game, err := domain.NewBridgeGame(bridge).Move(moves...)
	if err != nil {
		t.Fatal(err)
	}
	return NewOutputView(game)
}

func TestMapIsTheSpecifications(t *testing.T) {
	for want, view := range map[string]OutputView{
		"":                             viewAfter(t, 0b001),
		"[ O ]\n[   ]":                 viewAfter(t, 0b001, domain.Up),
		"[   ]\n[ X ]":                 viewAfter(t, 0b001, domain.Down),
		"[ O |   | X ]\n[   | O |   ]": viewAfter(t, 0b001, domain.Up, domain.Down, domain.Up),
	} {
		if got := view.Map(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestTheViewKnowsNothingOfUnrevealedPanels(t *testing.T) {
	one, other := viewAfter(t, 0b01, domain.Up, domain.Up), viewAfter(t, 0xffffd, domain.Up, domain.Up)
	if !reflect.DeepEqual(one, other) {
		t.Errorf("%+v differs from %+v", one, other)
	}
}
