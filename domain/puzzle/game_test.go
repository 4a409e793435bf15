package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
)

// sample is UUUDDU, then UUDDDUUDDUU with three keys:
//
//	1=2 1-6:4 2-5#2 / 7-10:2 9-13#2 10-14:2 10-15x 14-17:2 16=17
//
// Its main span opens at column 9, and then at 14 and at 16.
func sample(t *testing.T) puzzle.Puzzle {
	sign := func(kind puzzle.Kind, from, to uint16) uint16 { return uint16(kind)<<10 | from<<5 | to }
	keys := puzzle.Only(9) | puzzle.Only(14)
	p, err := puzzle.Packed{
		Grade: puzzle.Hard, Path: pencil(t, "UUUDDUUUDDDUUDDUU").Uppers, Ends: puzzle.Only(6) | puzzle.Only(17),
		Parts: [5]puzzle.Columns{puzzle.Between(1, 6), puzzle.Only(9), puzzle.Only(14), puzzle.Between(7, 17) &^ keys},
		Signs: [15]uint16{
			sign(puzzle.Pair, 1, 2), sign(puzzle.Count, 1, 6), sign(puzzle.Beam, 2, 5), sign(puzzle.Count, 7, 10), sign(puzzle.Beam, 9, 13),
			sign(puzzle.Count, 10, 14), sign(puzzle.Truss, 10, 15), sign(puzzle.Count, 14, 17), sign(puzzle.Pair, 16, 17),
		},
	}.Restore()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const approach = "UUUDDU "

func pencil(t *testing.T, marks string) puzzle.Pencil {
	p, err := puzzle.ParsePencil(marks)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// play takes words: moves, R, Q, or ? with the pencil marks that go with a hint.
func play(t *testing.T, g puzzle.Game, script string) puzzle.Game {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		before, err := g.Turn(), error(nil)
		switch word[0] {
		case '?':
			g, err = g.Hint(pencil(t, word[1:]))
		case 'R':
			g, err = g.Obey(domain.BridgeGame.Retry)
		case 'Q':
			g, err = g.Obey(domain.BridgeGame.Quit)
		default:
			sides, _ := domain.ParseSides(strings.Split(word, ""))
			g, err = g.Move(sides...)
		}
		if _, impossible := g.Snapshot().Restore(); err != nil || impossible != nil || g.Turn() <= before {
			t.Fatalf("%s in %q: %v, %v, turn %d after %d", word, script, err, impossible, g.Turn(), before)
		}
	}
	return g
}

func squares(g puzzle.Game) (letters string) {
	for _, mark := range g.Marks() {
		letters += string("SHF."[mark])
	}
	return letters
}

func TestMarks(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		"UUUDD":                        "....",
		approach:                       "S...",
		approach + "UUD":               "SS..",
		approach + "UUDDDUUDDUU":       "SSSS",
		approach + "D":                 "S..F",
		approach + "UUU":               "SF..",
		approach + "?":                 "SH..",
		approach + "? UUU":             "SF..",
		approach + "UUU ?":             "SF..",
		approach + "?........D":        "S.H.",
		approach + "D R D R UUUDDUUUD": "SS.F", // A memory slip leaves no mark.
		"? UUUDDU":                     "H...",
	} {
		if got := squares(play(t, puzzle.NewGame(sample(t)), script)); got != want {
			t.Errorf("%s: %s, want %s", script, got, want)
		}
	}
}

func TestHints(t *testing.T) {
	t.Parallel()
	const first, second = "[10-15x 9-13#2]", "[9-13#2 10-14:2]"
	for script, want := range map[string]string{
		"?":                  "1 " + first + " [] 0",
		"? ?":                "2 " + first + " [9] 0",
		"? ? ?":              "1 " + second + " [] 0", // With no script, hints count as marks.
		"?. ?. ?.":           "1 " + first + " [] 0",
		"?........D":         "1 " + second + " [] 0",
		"?. ?........D":      "1 " + second + " [] 0",
		"?......D.D....U":    "3 [] [] 14", // Of two wrong marks, the earlier in the chain.
		"?DDDDDDUUDDDUUDDUU": "4 [] [] 0",  // Marks on crossed columns do not count.
		"? U":                "0 [] [] 0",
		"D":                  "0 [] [] 0",
		"D ?":                "1 " + first + " [] 0",
		"D R ?":              "1 " + first + " [] 0",
		"UUD ?":              "1 " + second + " [] 0",
	} {
		s := play(t, puzzle.NewGame(sample(t)), approach+script).Sight()
		decided := []int{}
		for column := range s.Step.Columns.All {
			decided = append(decided, column)
		}
		if got := fmt.Sprint(s.Help, s.Step.Signs, decided, s.Wrong); got != want || s.Stop.Index != 1 {
			t.Errorf("%s: %s at stop %d, want %s", script, got, s.Stop.Index, want)
		}
	}
}

func TestASightHoldsNothingThatWasNotEarned(t *testing.T) {
	t.Parallel()
	s := play(t, puzzle.NewGame(sample(t)), "U ?..........DDDDDD").Sight()
	if s.Uppers != puzzle.Only(1) || s.Clear != 6 || len(s.Stop.Signs) != 3 || s.Help != puzzle.SignsLit {
		t.Errorf("in the approach: %+v", s)
	}
	if s.Step.Uppers|s.Step.Columns != 0 || s.Step.Facts[0].Value != 0 || s.Step.Reason != 0 {
		t.Errorf("a first hint gives %+v", s.Step)
	}
}

func TestHintsAloneCrossAnyBridge(t *testing.T) {
	t.Parallel()
	for _, p := range []puzzle.Puzzle{sample(t), puzzle.ID(20812).Puzzle()} {
		g := puzzle.NewGame(p)
		for presses := 0; g.Walk().Phase() == domain.Crossing && presses < 100; presses++ {
			if s := g.Sight(); s.Told.Has(s.Column) {
				g = play(t, g, s.Uppers.Side(s.Column).String())
				continue
			}
			g = play(t, g, "?")
		}
		if score := g.Score(); !score.Crossed || score.Hinted != len(p.Parts()) {
			t.Errorf("%s ends as %+v", describe(p), score)
		}
	}
}

func TestOnAnEarlyBridgeAHintIsFreeUpToTheLastKnownColumnAndNoFurther(t *testing.T) {
	t.Parallel()
	for position, want := range map[int]string{1: "....", 2: "H..."} {
		g := play(t, puzzle.NewGame(puzzle.ID(20808).Puzzle()), "DD")
		s, walk := g.Snapshot(), g.Walk().Snapshot()
		walk.Position = position
		s.Walk, _ = walk.Restore()
		g, _ = s.Restore()
		if got := squares(play(t, g, "?")); got != want {
			t.Errorf("after %d of 2 known columns: %s, want %s", position, got, want)
		}
	}
}

func TestScoresCompareBySolvedThenFallenThenCrossing(t *testing.T) {
	t.Parallel()
	order := []puzzle.Score{
		{Solved: 2, Fallen: 3}, {Solved: 1, Hinted: 4, Crossed: true}, {Solved: 1}, {Solved: 1, Fallen: 1, Crossed: true}, {}, {Fallen: 5, Crossed: true},
	}
	for i, better := range order[:len(order)-1] {
		if better.Compare(order[i+1]) >= 0 {
			t.Errorf("%+v does not beat %+v", better, order[i+1])
		}
	}
}

func TestPencilMarksAreReadAsTheyAreTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"": "", " u.d\n": "U.D", "...": ".", "U D": "UD", "UX": "error", "UXU": "error", strings.Repeat(".", 21): "error"} {
		p, err := puzzle.ParsePencil(typed)
		if got := map[bool]string{true: p.String(), false: "error"}[err == nil]; got != want {
			t.Errorf("%q reads as %q, want %q", typed, got, want)
		}
	}
}

func TestAnAdoptedWalkKeepsItsBridgeStepsAndAttempts(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	bridge, _ := domain.RestoreBridge(10, 0b0110100110)
	for walk := domain.NewBridgeGame(bridge); walk.Attempts() < 8 && !walk.Phase().Finished(); {
		if walk.Phase() == domain.Fell {
			walk, _ = walk.Retry()
		}
		walk, _ = walk.Move(domain.Side(random.IntN(2)))
		g, err := puzzle.Adopt(puzzle.FirstDay, walk).Snapshot().Restore()
		if err != nil || g.Walk() != walk || (g.Score().Fallen > 0) != (walk.Falls().Unlucky > 0) {
			t.Fatalf("%+v becomes %+v, %v", walk, g, err)
		}
	}
}
