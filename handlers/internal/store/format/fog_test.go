package format

import (
	"testing"

	"bridge/domain"
	"bridge/domain/challenge"
	"bridge/domain/puzzle"
	"bridge/domain/records"
)

// releasedFogMatch is fallenInFog in version 1. Never regenerate it.
const releasedFogMatch = "010000514c0200099c64041b62000004540ca100040522a900034c1a0000054c5b230001040501000000000402010200000001016b2ddc30004b0000000000000000"

// fallenInFog has cleared a stop with a hint, and fallen at the next.
func fallenInFog() puzzle.Match {
	match := puzzle.Match{ID: 20812, Game: puzzle.NewGame(puzzle.ID(20812).Puzzle()), First: true, Dealt: true, OnItsDay: true, Began: 1_798_167_600}
	game, _ := match.Game.Hint(puzzle.Pencil{})
	game, _ = game.Move(domain.Down, domain.Down, domain.Up, domain.Down, domain.Up)
	match.Game, match.Clock = game, puzzle.Clock{Seconds: 75, Since: match.Began + 75}
	return match
}

func FuzzFogMatch(f *testing.F) {
	fuzz(f, FogMatch, fallenInFog(), func(m puzzle.Match) {
		m.Game.Sight()
		game, _ := m.Game.Obey(domain.BridgeGame.Retry)
		game, _ = game.Hint(puzzle.Pencil{})
		game.Sight()
		game, _ = game.Move(domain.Up, domain.Down)
		m.Game = game
		records.History{}.Finish(m, 20812)
	})
}

func TestAReleasedFogMatchKeepsItsGameAndItsTime(t *testing.T) {
	got, err := FogMatch.Decode(unhex(releasedFogMatch))
	expect(t, "error", err, nil)
	want := fallenInFog()
	explained := want.Game.Snapshot()
	explained.Help, explained.Asked = puzzle.Explained, 5 // That release explained a fall at once.
	want.Game, _ = explained.Restore()
	expect(t, "version 1", got, want)
}

func FuzzResults(f *testing.F) {
	match := fallenInFog()
	fuzz(f, Results, records.Results{match.Result()}, func(results records.Results) {
		for _, result := range results.Merge(nil) {
			_, _ = result.On(match.Game.Snapshot().Puzzle)
		}
	})
}

func TestAFriendsResultIsPinned(t *testing.T) {
	card := puzzle.Card{ID: 20819, Marks: []puzzle.Mark{0, 1, 2, 3, 0}, Crossed: true, Seconds: 161}
	expectPinned(t, Friend, challenge.Friend{Signature: 7, Name: "a", Card: card}, "01079227d3a201a1010161")
}
