//go:build e2e

package puzzle_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"bridge/domain/puzzle"
)

// auditAll also pins the bridges. Players have played them, so never change a digest to suit a generator.
func auditAll(t *testing.T, count int, nth func(int) puzzle.ID, pinned uint64) {
	t.Parallel()
	s, digest := survey{seen: map[string]bool{}}, fnv.New64a()
	for n := range count {
		_, _ = fmt.Fprintln(digest, describe(s.add(t, nth(n))))
	}
	thirds := s.thirds[:]
	if nth(0) == puzzle.Practice(puzzle.Easy, 0) {
		thirds = thirds[1:] // The Mondays have taken the few that open on the left.
	}
	if slices.Min(thirds) < count*3/10 {
		t.Errorf("the way in is on the left, in the middle and on the right %v times", s.thirds)
	}
	if got := digest.Sum64(); got != pinned {
		t.Errorf("the bridges have changed: their digest is %#x", got)
	}
}

func TestTwoYearsOfDays(t *testing.T) {
	auditAll(t, 731, func(n int) puzzle.ID { return puzzle.ID(puzzle.FirstDay) + puzzle.ID(n) }, 0xe9cf31457420e01a)
}

func TestAThousandPracticeBridgesAGrade(t *testing.T) {
	t.Parallel()
	for grade, pinned := range map[puzzle.Grade]uint64{puzzle.Easy: 0xd3ae50853a864686, puzzle.Medium: 0x63f0e577e2d2be16, puzzle.Hard: 0xac9e2af9ddeed661} {
		t.Run(grade.String(), func(t *testing.T) {
			auditAll(t, 1000, func(n int) puzzle.ID { return puzzle.Practice(grade, uint64(n)) }, pinned)
		})
	}
}

func TestEveryBridgeOfTenCanBeGivenSigns(t *testing.T) {
	t.Parallel()
	adoptEvery(t, 1)
}
