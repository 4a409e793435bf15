package puzzle

import (
	"slices"

	"bridge/domain"
)

// Adopt carries on a walk that was begun without this puzzle's signs. It keeps the bridge, the steps and the attempts,
// and hangs counts and pairs that decide the bridge. It is not stored where earlier falls were, so they mark the last known column.
func Adopt(day domain.Day, walk domain.BridgeGame) Game {
	was := walk.Snapshot()
	made := newDealer(uint64(was.Bridge.Panels())).describe(was.Bridge)
	puzzle := Packed{Grade: GradeOn(day), Path: made.path, Ends: Only(made.plan.to)}.with(made.signs(), made.chain.parts())
	g := Game{s: Snapshot{Puzzle: puzzle, Walk: walk, Reached: max(was.Position, was.Known-1)}}
	if was.Falls.Unlucky > 0 {
		return g.marked(was.Known, Fallen)
	}
	return g
}

// describe hangs signs that give their columns away only on a bridge that no others decide, such as one that is all up.
func (d *dealer) describe(bridge domain.Bridge) *draft {
	const fairTries = 12
	start := blank(&plan{from: 1, to: int(bridge.Length()), kinds: []Kind{Count, Count, Pair}, limits: mainLimits})
	start.path = Columns(bridge.Panels())
	for try := 0; ; try++ {
		if made := d.hangAtRandom(start, try < fairTries).pruned(); made.isSolved() {
			return made
		}
	}
}

func (d *dealer) hangAtRandom(made *draft, fairly bool) *draft {
	for i := 0; i < signsAHand && !made.isSolved(); i++ {
		s := d.anySign(made)
		if next := made.with(read(s)); (s.isFair() || !fairly) && next.fits() {
			made = next.solved()
		}
	}
	return made
}

func (d *draft) isSolved() bool {
	return d.known == d.columns && len(d.chain.parts()) <= MostMarks
}

// pruned drops each sign that the chain can do without.
func (d *draft) pruned() *draft {
	for i := len(d.clues) - 1; i >= 0 && d.isSolved(); i-- {
		without := *d
		without.clues = slices.Delete(slices.Clone(d.clues), i, i+1)
		if without.solved().isSolved() {
			d = &without
		}
	}
	return d
}
