//go:build e2e

package puzzle

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
)

var writeDeck = flag.Bool("write-deck", false, "search for the whole deck, which takes minutes, and write deck.bin")

// outlines are where a main span's signs hang, and the same in a mirror. No day has those of another within three years.
func outlines(main Stop) []string {
	var straight, mirrored []string
	for _, s := range main.Signs {
		straight = append(straight, fmt.Sprint(s.Kind, s.From-main.From, s.Span()))
		mirrored = append(mirrored, fmt.Sprint(s.Kind, main.To-s.To, s.Span()))
	}
	return []string{fmt.Sprint(slices.Sorted(slices.Values(straight))), fmt.Sprint(slices.Sorted(slices.Values(mirrored)))}
}

func firstNewSeed(t *testing.T, id ID, seen map[string]ID) byte {
	for seed := range 256 {
		made, ok := id.try(byte(seed))
		if !ok {
			continue
		}
		main := made.Stops()[1]
		signs, shapes := fmt.Sprint(main.Signs), outlines(main)
		if seen[signs] == 0 && (id.IsPractice() || id-seen[shapes[0]] > 3*366) {
			seen[signs], seen[shapes[0]], seen[shapes[1]] = id, id, id
			return byte(seed)
		}
	}
	t.Fatalf("no seed gives bridge %d a new main span", id)
	return 0
}

func idAt(place ID) ID {
	if place < deckDays {
		return ID(FirstDay) + place
	}
	return firstPractice + place - deckDays
}

func TestTheDeckIsWhatTheSearchFinds(t *testing.T) {
	t.Parallel()
	const whole = deckDays + deckPractice*Grades
	found, seen := []byte{}, map[string]ID{}
	for place := range map[bool]ID{false: 140, true: whole}[*writeDeck] {
		found = append(found, firstNewSeed(t, idAt(place), seen))
	}
	if *writeDeck {
		t.Log("the most seeds tried:", slices.Max(found))
		if err := os.WriteFile("deck.bin", found, 0o600); err != nil {
			t.Fatal(err)
		}
	} else if len(deck) != whole || deck[:len(found)] != string(found) {
		t.Errorf("the deck has %d bridges, and the search begins %v", len(deck), found)
	}
}

func TestEveryBridgeOfTheDeckIsDealtWithinTheBoundAndIsNew(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for place := range ID(len(deck)) {
		made, ok := idAt(place).try(deck[place])
		if !ok || seen[fmt.Sprint(made.Stops()[1].Signs)] {
			t.Fatalf("bridge %d is a repeat, or was not dealt", idAt(place))
		}
		seen[fmt.Sprint(made.Stops()[1].Signs)] = true
	}
}
