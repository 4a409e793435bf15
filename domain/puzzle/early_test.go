package puzzle_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"testing"

	"bridge/domain/puzzle"
)

// These samples and digests were taken from the release a23bb37. Never change them.

func TestEarlyDaysAndLinksKeepTheirBridges(t *testing.T) {
	t.Parallel()
	code := func(typed string) puzzle.ID { id, _ := puzzle.ParseCode(typed); return id }
	for id, want := range map[puzzle.ID]string{
		puzzle.FirstLesson:     "UUUD 1-3:3 3!4 / UU 3-5:2 5=6",
		puzzle.FirstLesson + 1: "UUDUU 1-2:2 2-4~2 3-5~1",
		puzzle.FirstLesson + 2: "UDU 1-3:2 1-3~2",
		20454:                  "UUDD 1-3:2 2-4:1 3=4 / UDDD 3-7~2 3-8:1 5-8~1 / DUUD 6-11~1 8-12~2 9-11:2 / UDUU 10-15:4 13-15~2 14-16~1",
		20818:                  "UDDUU 1-3:1 1-5:3 2=3 / UDD 4-8~1 5-8:2 / UDU 8-11:2 9-11~2 / UDDDU 10-15~2 12-16~2 13-16:1",
		code("o9megtfj"):       "UUD 1-2:2 2!3 / UU 3!4 4=5 / DDUD 4-7~1 6-9:1 7!8 / DUU 8-12~2 7-12:3",
		code("gjct1tue"):       "UUDD 1-3:2 2-4:1 3=4 / DUUD 4=5 2-8:3 6=7 / DUDD 6-11:3 9-11~2 11=12 / UDDD 11-15~2 13-16:1 13-16~1",
		code("ot3birtm"):       "DDUD 1-3~1 1-4:1 1-4~2 / DDUU 3-8~2 6-8:2 / DUDD 8!9 10-12:1 11=12 / UDDD 11-15~2 13-15:1 13-16~1 / UDUD 14-19:2 18-20:1 18-20~2",
	} {
		if got := describe(id.Puzzle()); inAnyOrder(got) != inAnyOrder(want) {
			t.Errorf("bridge %d is %s, want %s", id, got, want)
		}
	}
}

// inAnyOrder sorts each stop's words, since that release kept signs in the order in which it dealt them.
func inAnyOrder(description string) (sorted string) {
	for stop := range strings.SplitSeq(description, " / ") {
		sorted += fmt.Sprint(slices.Sorted(slices.Values(strings.Fields(stop))))
	}
	return sorted
}

func TestAllEarlyDaysAndThreeThousandLinksKeepTheirBridges(t *testing.T) {
	t.Parallel()
	days, links := fnv.New64a(), fnv.New64a()
	for day := puzzle.ID(20454); day < puzzle.ID(puzzle.FirstDay); day++ {
		_, _ = fmt.Fprintln(days, inAnyOrder(describe(day.Puzzle())))
	}
	for n := range puzzle.ID(3000) {
		_, _ = fmt.Fprintln(links, inAnyOrder(describe((1<<29 + n*178_951).Puzzle())))
	}
	if days.Sum64() != 0xb03086825f7660ac || links.Sum64() != 0x3289088c6f629d9 {
		t.Errorf("the digests are %#x and %#x", days.Sum64(), links.Sum64())
	}
}

func TestTheChainExplainsEarlyBridges(t *testing.T) {
	t.Parallel()
	for n := range puzzle.ID(150) {
		id := 1<<29 + n*178_951
		p := id.Puzzle()
		auditStops(t, p)
		if columns, stops := id.Size(); columns != int(p.Bridge().Length()) || stops != len(p.Parts()) {
			t.Errorf("bridge %d is announced as %d columns in %d stops", id, columns, stops)
		}
	}
}
