package format

import (
	"slices"
	"testing"

	"bridge/domain"
	"bridge/domain/fog"
)

const pinnedFogMatch, pinnedFogHistory = "010000514c0200099c64041b62000004540ca100040522a900034c1a0000054c5b230001040501000000000402010200000001016b2ddc30004b0000000000000000",
	"01514b00030009003d00000190028a0000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000201800000000000000000000000000000000000000000000"

// fallenInFog has cleared a stop with a hint, and fallen at the next.
func fallenInFog() (fog.History, fog.Match) {
	history, _ := fog.History{Best: [3]uint16{61, 0, 400}, Learned: 2}.Begin(fog.Practice(fog.Hard, 7), 0, false)
	history.Streak = domain.Streak{LastDay: 20811, Run: 3, Longest: 9}
	history, match := history.Begin(20812, 1_798_167_600, true)
	game, _ := match.Game.Hint()
	game, _ = game.Move(domain.Down, domain.Down, domain.Up, domain.Down, domain.Up)
	return history, match.After(game, match.Began+75)
}

func TestFogFormatsArePinned(t *testing.T) {
	history, match := fallenInFog()
	expectPinned(t, FogMatch, match, pinnedFogMatch)
	expectPinned(t, FogHistory, history, pinnedFogHistory)
	expectPinned(t, WholeCode, Carried{History: large()}, pinnedRecords+pinnedFeats)
	expectPinned(t, WholeCode, Carried{History: large(), Fog: history}, pinnedRecords+pinnedFeats+pinnedFogHistory)
}

func TestACodeHoldsTheRunAndTheFogInAnyMix(t *testing.T) {
	inFog, _ := fallenInFog()
	for _, run := range []domain.Streak{{}, {LastDay: 20800, Run: 4}} {
		for _, history := range []fog.History{{}, inFog} {
			code := Carried{History: large(), Fog: history}
			code.Earlier = run
			data := WholeCode.Encode(code)
			if got, err := WholeCode.Decode(data); got != code || err != nil || !slices.Contains(WholeCodeSizes, len(data)) {
				t.Errorf("%d bytes, of sizes %v, read as %+v, %v", len(data), WholeCodeSizes, got, err)
			}
		}
	}
}

func FuzzFogMatch(f *testing.F) {
	history, match := fallenInFog()
	fuzz(f, FogMatch, match, func(m fog.Match) {
		m.Game.Sight()
		game, _ := m.Game.Obey(domain.BridgeGame.Retry)
		game, _ = game.Hint()
		game.Sight()
		game, _ = game.Move(domain.Up, domain.Down)
		history.Count(m.After(game, 0), 20812)
	})
}

func FuzzFogHistory(f *testing.F) {
	history, _ := fallenInFog()
	fuzz(f, FogHistory, history, func(h fog.History) { history.Join(h).On(20812) })
}
