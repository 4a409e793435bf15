package party_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/party"
)

const noon = 1798167600

func fileOn(match domain.Match, names string) party.Party {
	p := party.New(match, party.List{Names: strings.Split(names, "")}, nil)
	p.File = true
	return p
}

func pressed(t *testing.T, p party.Party, keys string) party.Party {
	t.Helper()
	for _, key := range keys {
		p = p.After(played(t, p.Game, string(key)), noon)
	}
	return p
}

func fates(p party.Party) (all string) {
	for _, w := range p.Walkers() {
		all += map[party.Fate]string{party.InLine: ".", party.Fallen: fmt.Sprint(w.Column), party.Across: "+", party.Stranded: "-"}[w.Fate]
	}
	return all
}

func TestAFileOnUDD(t *testing.T) {
	for play, want := range map[string]string{
		"abc UDD":     "+++",
		"abc D":       "1..",
		"abc DRDD":    "1++", // The second picks only in the columns beyond the hole.
		"abc UURUR":   "23+", // Past a hole in the last column is across.
		"abc DRURU":   "123", // The last one's fall needs no command.
		"abcd DRURUR": "123+",
		"abc UUQ":     "2--",
	} {
		names, keys, _ := strings.Cut(play, " ")
		p := pressed(t, fileOn(matchOnUDD(1), names), keys)
		if got := fates(p); got != want || p.InProgress() != strings.Contains(want, ".") || p.Check() != nil {
			t.Errorf("%s: got %s, in progress %v, want %s", play, got, p.InProgress(), want)
		}
	}
}

// upwards plays a whole game with U alone, and counts its presses.
func upwards(t *testing.T, p party.Party) (_ party.Party, presses int) {
	for ; p.InProgress(); presses++ {
		p = pressed(t, p, map[domain.Phase]string{domain.Crossing: "U", domain.Fell: "R"}[p.Game.Phase()])
	}
	return p, presses
}

func matchOn(length domain.Length, panels uint32) domain.Match {
	bridge, _ := domain.RestoreBridge(length, panels)
	return domain.NewMatch(1, bridge)
}

func TestEachChanceIsTheShareOfAllBridgesThatTheNumberCrosses(t *testing.T) {
	const length, names = 7, "abcdefghi"
	crossed := make([]int, len(names))
	for panels := range uint32(1 << length) {
		ended, _ := upwards(t, fileOn(matchOn(length, panels), names))
		for _, w := range ended.Those(party.Across) {
			crossed[w.Number-1]++
		}
	}
	for i, w := range fileOn(matchOn(length, 0), names).Walkers() {
		if want := (party.Chance{Ways: crossed[i], Of: 1 << length}); w.Drawn != want || w.Now != want {
			t.Errorf("number %d: got %v and %v, want %v", w.Number, w.Drawn, w.Now, want)
		}
	}
}

func TestTheChancesFollowTheGame(t *testing.T) {
	for keys, want := range map[string]string{"U": "{1 4}{3 4}{4 4}", "D": "{1 4}{3 4}", "DR": "{1 4}{3 4}", "UDU": "{1 1}{1 1}"} {
		got := ""
		for _, w := range pressed(t, fileOn(matchOnUDD(1), "abc"), keys).Those(party.InLine) {
			got += fmt.Sprint(w.Now)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestTheFittingLengthLetsAboutHalfAcross(t *testing.T) {
	for players := party.MinPlayers; players <= party.MaxPlayers; players++ {
		mean := fileOn(matchOn(party.FittingLength(players), 0), strings.Repeat("a", players)).ExpectedAcross()
		if math.Abs(mean-float64(players)/2) > 0.4 {
			t.Errorf("%.2f of %d cross", mean, players)
		}
	}
}

func TestEightOnEighteenColumnsPressAtMost25Times(t *testing.T) {
	for panels := uint32(0); panels < 1<<18; panels += 1021 {
		if _, presses := upwards(t, fileOn(matchOn(18, panels), "abcdefgh")); presses > 25 {
			t.Fatalf("%018b took %d presses", panels, presses)
		}
	}
}

func TestTheClockRunsFromTheFirstStepAndStrandsWhoeverIsLeft(t *testing.T) {
	p := fileOn(matchOnUDD(1), "abc")
	p.Clock = 60
	p = p.After(p.Game, noon-3600)
	for keys, want := range map[string][2]string{"": {"...", "..."}, "U": {"...", "---"}, "D": {"1..", "1--"}, "DRD": {"1..", "1--"}, "UDD": {"+++", "+++"}} {
		after := pressed(t, p, keys)
		early, late := after.At(noon+59), after.At(noon+60)
		if got := [2]string{fates(early), fates(late)}; got != want || late.OutOfTime != (want[0] != want[1]) {
			t.Errorf("%q: got %v, want %v", keys, got, want)
		}
	}
}

func TestRulesAreReadAsTyped(t *testing.T) {
	for typed, want := range map[[2]string]party.Rules{
		{"", ""}: {}, {"memory", "60"}: {}, {" File ", ""}: {File: true}, {"file", " 120"}: {File: true, Clock: 120},
	} {
		if got, err := party.ParseRules(typed[0], typed[1]); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[[2]string]error{{"line", ""}: party.ErrRule, {"file", "-30"}: party.ErrClock, {"file", "7"}: party.ErrClock} {
		if _, err := party.ParseRules(typed[0], typed[1]); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", typed, err, want)
		}
	}
}
