package format

import (
	"flag"
	"log"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
	"bridge/domain/party"
)

// TestMain fixes the seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "20"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func drawBridge(t *rapid.T) domain.Bridge {
	length := rapid.IntRange(3, 20).Draw(t, "length")
	bridge, err := domain.RestoreBridge(domain.Length(length), rapid.Uint32Max(1<<length-1).Draw(t, "panels"))
	if err != nil {
		t.Fatal(err)
	}
	return bridge
}

func drawMatch(t *rapid.T) domain.Match {
	return drawPlay(t, domain.NewMatch(rapid.Uint64().Draw(t, "id"), drawBridge(t)))
}

func drawPlay(t *rapid.T, match domain.Match) domain.Match {
	for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 40), 0, 120).Draw(t, "choices") {
		game, _ := match.Game.Retry()
		if choice == 40 {
			game, _ = match.Game.Quit()
		}
		if match.Game.Phase() == domain.Crossing {
			game, _ = match.Game.Move(domain.Side(choice % 2))
		}
		match.Game = game
	}
	return match
}

// roundTrip returns the size of the encoding, once it has decoded whole and been refused when damaged.
func roundTrip[T any](t *rapid.T, format Format[T], value T) int {
	data := format.Encode(value)
	if got, err := format.Decode(data); err != nil || !reflect.DeepEqual(got, value) {
		t.Fatalf("%+v came back as %+v, %v", value, got, err)
	}
	for _, damaged := range [][]byte{nil, data[:9], append([]byte{99}, data[1:]...), append(data, 0xff)} {
		if _, err := format.Decode(damaged); err == nil {
			t.Fatalf("%x decoded", damaged)
		}
	}
	return len(data)
}

func TestMatchesRoundTripAtOneWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if size := roundTrip(t, Match, drawMatch(t)); size != 22 {
			t.Fatalf("%d bytes", size)
		}
	})
}

func TestPartiesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[a-z가-힣😀 ]{1,20}`), 2, 16).Draw(t, "names")
		order := rapid.Permutation([]int{1, 0}).Draw(t, "order")
		p := party.New(domain.NewMatch(1, drawBridge(t)), party.List{Names: names, RowWidth: 2}, order)
		roundTrip(t, Party, p.After(drawPlay(t, p.Match).Game, 0))
		p.Rules = party.Rules{File: true, Clock: 300}
		step, _ := p.Game.Move(domain.Up)
		roundTrip(t, Party, p.After(step, 2208988800))
	})
}
