package format

import (
	"errors"
	"slices"

	"bridge/domain/challenge"
	"bridge/domain/puzzle"
	"bridge/domain/records"
)

var (
	// FogMatch stores a game on a puzzle together with the puzzle, so that a move deals nothing.
	FogMatch = coded(2, walkFogMatch).orOlder(upgradeFogMatch)
	// ShortMatch stores a short daily that has become such a game.
	ShortMatch = coded(2, walkFogMatch).upgrading(upgradeShortDaily)
	// Practice stores the latest practice bridges.
	Practice = coded(1, walkPractice)
	// Results stores the last month's.
	Results = coded(1, walkResults).merging(records.Results.Merge).lasting()
	// Friend is the result in a shared link.
	Friend = coded(1, walkFriend)
	// Friends stores those that were opened.
	Friends = coded(1, func(c *coder, friends *challenge.Friends) { list(c, friends, walkFriend) })

	// fogGame has a fixed width, since its size must say nothing of what is in fog.
	fogGame = fixedWidth(flattenFogGame)
)

func walkFogMatch(c *coder, m *puzzle.Match) {
	numbers(c, &m.ID)
	nested(c, fogGame, &m.Game)
	numbers(c, &m.Began, &m.Clock.Since)
	numbers(c, &m.Clock.Seconds)
	c.flags(&m.Clock.Paused, &m.First, &m.Dealt, &m.OnItsDay, &m.Adopted)
}

func walkPractice(c *coder, p *records.Practice) {
	numbers(c, &p.Latest[puzzle.Easy], &p.Latest[puzzle.Medium], &p.Latest[puzzle.Hard])
	list(c, &p.Dealt, single)
	walkResults(c, &p.Results)
}

func walkResults(c *coder, results *records.Results) {
	list(c, results, func(c *coder, r *puzzle.Result) {
		walkCard(c, &r.Card)
		numbers(c, &r.Position, &r.Known, &r.Reached, &r.Falls.Unlucky, &r.Falls.Slips)
	})
}

func walkFriend(c *coder, f *challenge.Friend) {
	numbers(c, &f.Signature)
	walkCard(c, &f.Card)
	c.text(&f.Name)
}

// walkCard packs the marks, two bits each under a leading one, and the flags into one number.
func walkCard(c *coder, card *puzzle.Card) {
	packed := uint64(1)
	for _, mark := range slices.Backward(card.Marks) {
		packed = packed<<2 | uint64(mark)
	}
	packed = c.number(packed<<2 | uint64(bit(card.Crossed)<<1|bit(card.First)))
	card.Crossed, card.First, card.Marks = packed&2 != 0, packed&1 != 0, unpackMarks(packed>>2)
	numbers(c, &card.ID)
	numbers(c, &card.Seconds)
}

func unpackMarks(packed uint64) (marks []puzzle.Mark) {
	for ; packed > 1; packed >>= 2 {
		marks = append(marks, puzzle.Mark(packed&3))
	}
	return marks
}

type fogGameFields struct {
	Puzzle puzzle.Packed
	fogWalk
	Asked   uint8
	Told    puzzle.Columns
	Presses uint16
}

type fogWalk struct {
	Phase, Position, Known uint8
	Falls                  fallsV1
	Reached                uint8
	Help                   puzzle.Help
	Marks                  [5]puzzle.Mark
}

func flattenFogGame(game puzzle.Game) fogGameFields {
	s := game.Snapshot()
	walk := flattenGame(s.Walk)
	return fogGameFields{
		Puzzle: s.Puzzle.Pack(), Asked: s.Asked, Told: s.Told, Presses: s.Presses,
		fogWalk: fogWalk{Phase: walk.Phase, Position: walk.Position, Known: walk.Known, Falls: walk.Falls, Reached: uint8(s.Reached), Help: s.Help, Marks: s.Marks},
	}
}

func (f fogGameFields) restore() (puzzle.Game, error) {
	dealt, dealtErr := f.Puzzle.Restore()
	walk, walkErr := gameV1{Bridge: flattenBridge(dealt.Bridge()), Phase: f.Phase, Position: f.Position, Known: f.Known, Falls: f.Falls}.restore()
	game, err := puzzle.Snapshot{Puzzle: dealt, Walk: walk, Reached: int(f.Reached), Help: f.Help, Asked: f.Asked, Told: f.Told, Presses: f.Presses, Marks: f.Marks}.Restore()
	return game, errors.Join(dealtErr, walkErr, err)
}
