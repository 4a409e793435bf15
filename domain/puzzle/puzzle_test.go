package puzzle_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"bridge/domain"
	"bridge/domain/puzzle"
)

const christmas domain.Day = 20812 // 2026-12-25, a Friday.

func bridgeOf(panels int) domain.Bridge {
	bridge, _ := domain.RestoreBridge(domain.DailyLength, uint32(panels))
	return bridge
}

func drawOn(day domain.Day) (domain.Bridge, puzzle.Puzzle) {
	return puzzle.Draw(day, func(n int) domain.Bridge {
		return bridgeOf(int(rand.NewPCG(uint64(day), uint64(n)).Uint64() % 1024))
	})
}

// faults lists every rule that a puzzle breaks.
func faults(answer int, p puzzle.Puzzle) (broken []string) {
	check := func(holds bool, rule string) {
		if !holds {
			broken = append(broken, rule)
		}
	}
	clues := readAll(p.Clues)
	var only bridges
	only[answer/64] = 1 << (answer % 64)
	check(*allowedBy(clues) == only, "the bridge is the one answer")
	check(4 <= len(clues) && len(clues) <= 8, "4 to 8 clues")

	var hung [4]int
	giveaways := 0
	for i, lane := range p.Lanes() {
		clue := clues[i]
		span := clue.to - clue.from + 1
		if clue.sign != '-' {
			check(span == 2 && lane == 0, "= and ≠ join neighbours")
			continue
		}
		check(2 <= span && span <= 6 && (span > 2 || clue.uppers != 1), "a bracket has 2 to 6 columns, and is not just ≠")
		check(1 <= lane && lane <= 3 && hung[lane] < clue.from, "brackets hang clear of each other in three lanes")
		hung[min(lane, 3)] = clue.to
		if clue.uppers%span == 0 {
			giveaways++
			check(span <= 3, "an all-or-none bracket is short")
		}
	}

	want := map[puzzle.Grade]struct{ giveaways, fewest, most int }{
		puzzle.Easy: {1, 0, 0}, puzzle.Medium: {0, 1, 1}, puzzle.Hard: {0, 2, 3},
	}[p.Grade]
	check(giveaways == want.giveaways, "only an easy puzzle has an all-or-none bracket, and only one")
	fewest, most := pairSteps(answer, clues)
	check(want.fewest <= fewest && most <= want.most, "the steps with two clues fit the grade")
	for i := range clues {
		rest := slices.Concat(clues[:i], clues[i+1:])
		if *allowedBy(rest) == only {
			fewest, _ := pairSteps(answer, rest)
			check(fewest > want.most, "no clue is spare")
		}
	}
	return broken
}

func expectSound(t *testing.T, answer int, p puzzle.Puzzle) {
	t.Helper()
	if broken := faults(answer, p); len(broken) > 0 {
		t.Fatalf("bridge %010b, first column last, with %v breaks: %q", answer, p, broken)
	}
}

func TestTenYearsOfDays(t *testing.T) {
	t.Parallel()
	grades := [...]puzzle.Grade{
		time.Monday: puzzle.Easy, time.Tuesday: puzzle.Medium, time.Wednesday: puzzle.Medium, time.Thursday: puzzle.Medium,
		time.Friday: puzzle.Hard, time.Saturday: puzzle.Hard, time.Sunday: puzzle.Hard,
	}
	all := sha256.New()
	for day := christmas; day < christmas+3653; day++ {
		bridge, p := drawOn(day)
		expectSound(t, int(bridge.Panels()), p)
		panels, weekday := fmt.Sprintf("%010b", bridge.Panels()), time.Unix(int64(day)*86400, 0).UTC().Weekday()
		uppers := strings.Count(panels, "1")
		if uppers < 4 || uppers > 6 || strings.Contains(panels, "0000") || strings.Contains(panels, "1111") || p.Grade != grades[weekday] {
			t.Fatalf("day %d, a %s, has bridge %s of grade %d", day, weekday, panels, p.Grade)
		}
		_, _ = fmt.Fprintln(all, panels, p)
	}
	// Two versions that run side by side must show the same clues.
	if got, want := fmt.Sprintf("%x", all.Sum(nil)[:8]), "56a202622f5349e5"; got != want {
		t.Errorf("the puzzles have changed: their digest is %s, want %s", got, want)
	}
}

func TestEveryBridgeHasClues(t *testing.T) {
	t.Parallel()
	for panels := range 1024 {
		expectSound(t, panels, puzzle.For(christmas+domain.Day(panels), bridgeOf(panels)))
		expectSound(t, panels, puzzle.LastResort(panels))
	}
}

func TestAStoredGameGetsTheCluesItWasDrawnWith(t *testing.T) {
	for day := christmas; day < christmas+28; day++ {
		if bridge, drawn := drawOn(day); !reflect.DeepEqual(puzzle.For(day, bridge), drawn) {
			t.Errorf("day %d was drawn with %v, and then has %v", day, drawn, puzzle.For(day, bridge))
		}
	}
}

// The bridge of this puzzle is UDUDUUDDUD.
var example = puzzle.Puzzle{Grade: puzzle.Hard, Clues: []puzzle.Clue{
	{Kind: puzzle.Differ, From: 1, To: 2}, {From: 1, To: 3, Uppers: 2}, {From: 2, To: 4, Uppers: 1}, {From: 4, To: 8, Uppers: 2},
	{Kind: puzzle.Same, From: 5, To: 6}, {From: 6, To: 8, Uppers: 1}, {From: 6, To: 10, Uppers: 2}, {Kind: puzzle.Differ, From: 8, To: 9},
}}

func TestTheReferenceSolverNoticesFaults(t *testing.T) {
	bridge, sound := drawOn(christmas)
	for rule, p := range map[string]puzzle.Puzzle{
		"the bridge is the one answer":           {Grade: sound.Grade, Clues: sound.Clues[1:]},
		"no clue is spare":                       {Grade: sound.Grade, Clues: append(slices.Clone(sound.Clues), sound.Clues[0])},
		"the steps with two clues fit the grade": {Grade: puzzle.Medium, Clues: sound.Clues},
	} {
		if broken := faults(int(bridge.Panels()), p); !slices.Contains(broken, rule) {
			t.Errorf("%v breaks %q, want %q among them", p, broken, rule)
		}
	}
}

func fallOn(t *testing.T, bridge domain.Bridge, column int) []domain.Step {
	var sides []domain.Side
	for i := range column + 1 {
		sides = append(sides, domain.Side(bridge.Panels()>>i&1))
	}
	sides[column] = sides[column].Other()
	game, err := domain.NewBridgeGame(bridge).Move(sides...)
	if err != nil {
		t.Fatal(err)
	}
	return game.Steps()
}

func TestAFallIsExplainedByTheFewestClues(t *testing.T) {
	for day := christmas; day < christmas+21; day++ {
		bridge, p := drawOn(day)
		for column := range 10 {
			steps, walked := fallOn(t, bridge, column), anyBridge
			for i, step := range steps {
				walked = walked.and(sides[i][step.Side])
			}
			found := p.Explain(steps)
			for set := range 1 << len(p.Clues) {
				some := slices.DeleteFunc(slices.Clone(p.Clues), func(c puzzle.Clue) bool { return set>>slices.Index(p.Clues, c)&1 == 0 })
				decides := !allowedBy(readAll(some)).meets(walked)
				if decides && len(some) < len(found.Telling) || !decides && slices.Equal(some, found.Telling) {
					t.Fatalf("%v, column %d: told %v, but that %v decide it is %t", p, column+1, found.Telling, some, decides)
				}
			}
		}
	}
}

func TestAnExplanationSaysWhereToBegin(t *testing.T) {
	for column, want := range map[int]string{
		3: "{[1-3:2] [1-3:2]}",
		5: "{[4-8:2 6-8:1] [4-8:2 6-8:1]}",
		9: "{[8!9] [8!9]}",
		1: "{[1-3:2 2-4:1] [1-3:2 2-4:1]}",
	} {
		if got := fmt.Sprint(example.Explain(fallOn(t, bridgeOf(0b0100110101), column-1))); got != want {
			t.Errorf("a fall on column %d is explained by %s, want %s", column, got, want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	day := christmas
	for b.Loop() {
		day++
		drawOn(day)
	}
}
