package puzzle_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"
	"time"

	"bridge/domain"
	"bridge/domain/puzzle"
)

// Players have played these days and shared these links. Never change a sample to suit a generator.
func TestTheFirstFortnightAndSomePracticeAreAcceptableAndPinned(t *testing.T) {
	t.Parallel()
	s, digest := survey{seen: map[string]bool{}}, fnv.New64a()
	for n := range 14 {
		_, _ = fmt.Fprintln(digest, describe(s.add(t, puzzle.ID(puzzle.FirstDay)+puzzle.ID(n))))
	}
	for n := range uint64(6) {
		_, _ = fmt.Fprintln(digest, describe(s.add(t, puzzle.Practice(puzzle.Grade(n%3), n))))
	}
	if got := digest.Sum64(); got != 0x55d269e0098e52dc {
		t.Errorf("the bridges have changed: their digest is %#x", got)
	}
}

func TestTheNewPuzzleBeginsOnNewYearsDay(t *testing.T) {
	t.Parallel()
	first := puzzle.ID(puzzle.FirstDay)
	if puzzle.FirstDay.String() != "2027-01-01" || first.Early() || !(first - 1).Puzzle().Early() || puzzle.Practice(puzzle.Hard, 1<<60).Early() {
		t.Error("the sorts do not part there")
	}
}

func TestTheDeckBeginsAgainAtItsEnd(t *testing.T) {
	t.Parallel()
	if first := puzzle.ID(puzzle.FirstDay); (first + 522*7).Puzzle() != first.Puzzle() {
		t.Error("the day after the last is not the first")
	}
	start, count := puzzle.Practice(puzzle.Medium, 1234), 1
	for id := start.Next(); id != start && id.Grade() == puzzle.Medium; id = id.Next() {
		count++
	}
	if count != 2000 {
		t.Errorf("practice comes round after %d bridges", count)
	}
}

func TestTheLessonsAreSoundAndCoverEveryKind(t *testing.T) {
	t.Parallel()
	kinds := map[puzzle.Kind]bool{}
	for id := puzzle.FirstLesson; id.Lesson() > 0; id++ {
		auditStops(t, id.Puzzle())
		if _, err := id.Puzzle().Pack().Restore(); err != nil {
			t.Errorf("lesson %d: %v", id.Lesson(), err)
		}
		for _, step := range id.Puzzle().Chain() {
			for _, sign := range step.Signs {
				kinds[sign.Kind] = true
			}
		}
	}
	if len(kinds) != int(puzzle.Kinds) {
		t.Errorf("the lessons use %v", kinds)
	}
}

func TestACodeNamesItsBridgeAndNoWrongLetterPasses(t *testing.T) {
	t.Parallel()
	for grade := range puzzle.Hard + 1 {
		id := puzzle.Practice(grade, 0x9E3779B97F4A7C15)
		got, err := puzzle.ParseCode(id.Code())
		if got != id || err != nil || len(id.Code()) != 8 || id.Grade() != grade {
			t.Errorf("%s reads as %d, %v", id.Code(), got, err)
		}
		if _, err := puzzle.ParseCode(id.Code()[:3] + "v" + id.Code()[4:]); err == nil && id.Code()[3] != 'v' {
			t.Errorf("%s passes with a wrong letter", id.Code())
		}
	}
}

func adoptEvery(t *testing.T, step uint32) {
	for panels := uint32(0); panels < 1<<10; panels += step {
		bridge, _ := domain.RestoreBridge(10, panels)
		adopted := puzzle.Adopt(puzzle.FirstDay, domain.NewBridgeGame(bridge)).Puzzle()
		auditStops(t, adopted)
		if _, err := adopted.Pack().Restore(); err != nil || adopted.Bridge() != bridge {
			t.Errorf("%010b: %v", panels, err)
		}
	}
}

func TestAnyBridgeCanBeGivenSigns(t *testing.T) {
	t.Parallel()
	adoptEvery(t, 93) // All down and all up are among them.
}

// BenchmarkDeal reports the time of a deal at the median and at the 99th percentile. Run it with -benchtime 1000x.
func BenchmarkDeal(b *testing.B) {
	for grade := range puzzle.Hard + 1 {
		b.Run(grade.String(), func(b *testing.B) { timeDeals(b, func(n int) puzzle.ID { return puzzle.Practice(grade, uint64(n)) }) })
	}
	b.Run("days", func(b *testing.B) {
		timeDeals(b, func(n int) puzzle.ID { return puzzle.ID(puzzle.FirstDay) + puzzle.ID(n) })
	})
}

func timeDeals(b *testing.B, nth func(int) puzzle.ID) {
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		nth(len(times)).Puzzle()
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
