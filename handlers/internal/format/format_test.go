package format

import (
	"flag"
	"log"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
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
		match = match.After(game)
	}
	return match
}

// roundTrip returns the size of the encoding, once it has decoded whole and been refused when damaged.
func roundTrip[T any](t *rapid.T, format Format[T], value T) int {
	data := format.Encode(value)
	if got, err := format.Decode(data); err != nil || !reflect.DeepEqual(got, value) {
		t.Fatalf("%+v came back as %+v, %v", value, got, err)
	}
	for _, damaged := range [][]byte{nil, data[:9], append([]byte{2}, data[1:]...), append(data, 0xff)} {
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

func TestChallengesRoundTripAtOneWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		challenge, _ := drawMatch(t).Challenge()
		link, match := roundTrip(t, Challenge, challenge), roundTrip(t, ChallengeMatch, drawPlay(t, challenge.Start()))
		if link != 19 || match != 35 {
			t.Fatalf("%d and %d bytes", link, match)
		}
	})
}

func TestPartiesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		match := domain.NewMatch(1, drawBridge(t))
		match.Party = domain.NewParty(rapid.SliceOfN(rapid.StringMatching(`[a-z가-힣😀 ]{1,20}`), 2, 16).Draw(t, "names"))
		roundTrip(t, Party, drawPlay(t, match))
	})
}

func TestRecordsRoundTripAtOneWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var ledger domain.Ledger
		for day := range rapid.IntRange(0, 4).Draw(t, "days") {
			daily := domain.NewDailyMatch(domain.Day(20000+day), drawBridge(t))
			ledger = ledger.Count(drawMatch(t)).Count(drawPlay(t, daily))
		}
		if code, cookie := roundTrip(t, Records, ledger.Records), roundTrip(t, Ledger, ledger); code != 149 || cookie != 405 {
			t.Fatalf("%d and %d bytes", code, cookie)
		}
	})
}
