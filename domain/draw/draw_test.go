package draw_test

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/draw"
)

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// example is the one that docs/draw.md works through.
func example() draw.Draw {
	seed, _ := hex.DecodeString("00112233445566778899aabbccddeeff")
	people := []draw.Person{{Name: "하람", Chances: 1}, {Name: "도윤", Chances: 1}, {Name: "소담", Chances: 1}, {Name: "재하", Chances: 1}}
	return draw.Draw{List: draw.List{Seed: draw.Seed(seed), People: people}, Word: "붕어빵", Places: 1}
}

func seeded(source *rand.ChaCha8, places int, chances ...int) draw.Draw {
	d := draw.Draw{Places: places}
	_, _ = source.Read(d.Seed[:])
	for i, each := range chances {
		d.People = append(d.People, draw.Person{Name: fmt.Sprint("p", i), Chances: each})
	}
	return d
}

func people(entries []draw.Entry) (owners []int) {
	for _, entry := range entries {
		owners = append(owners, entry.Person)
	}
	return owners
}

func TestTheWorkedExample(t *testing.T) {
	d := example()
	equal(t, d.File(), "00112233445566778899aabbccddeeff\n하람\n도윤\n소담\n재하\n")
	equal(t, d.Seal().Short(), "da92 d6c4 b5b5 9a58 75dd")
	for i, want := range []string{"588184e8", "88b40a13", "78850c35", "d02c9ac2"} {
		equal(t, d.Entries()[i].Ticket.String()[:8], want)
	}
	equal(t, people(d.Order()), []int{0, 2, 1, 3})
	walk := d.Walk()
	equal(t, len(walk), 2)
	equal(t, [][]int{walk[0].Held(), walk[0].On(walk[0].Holds.Other())}, [][]int{{0, 2}, {1, 3}})
	equal(t, [][]int{walk[1].Held(), walk[1].On(walk[1].Holds.Other())}, [][]int{{0}, {2}})
}

func TestTicketZeroSaysWhichSideHolds(t *testing.T) {
	walk := example().Walk() // Ticket 0 is 77a8db52…, and the columns are its first and third bits.
	equal(t, []domain.Side{walk[0].Holds, walk[1].Holds}, []domain.Side{domain.Down, domain.Up})
}

func TestFourPeopleOverTwoColumnsTakeEightSeconds(t *testing.T) {
	total := 0
	for _, beat := range example().Show() {
		total += beat.Lasts
	}
	equal(t, total, 8000)
}

func TestTheFileHasALineForEachChanceInNFCWhoeverSitsOut(t *testing.T) {
	list := draw.List{People: []draw.Person{{Name: "\u1112\u1161람", Chances: 3}, {Name: "Bo", Chances: 1, SitsOut: true}}}
	equal(t, list.File(), strings.Repeat("0", 32)+"\n하람\n하람\n하람\nBo\n")
}

func TestWhoeverSitsOutChangesNobodyElsesTicket(t *testing.T) {
	d := example()
	d.People[0].SitsOut = true
	equal(t, people(d.Order()), []int{2, 1, 3})
	equal(t, d.Seal(), example().Seal())
}

// within4Sigma allows what chance gives once in 16,000 counts.
func within4Sigma(t *testing.T, got, draws int, share float64) {
	t.Helper()
	if want := float64(draws) * share; math.Abs(float64(got)-want) > 4*math.Sqrt(want*(1-share)) {
		t.Errorf("%d of %d, want about %.0f", got, draws, want)
	}
}

func TestEverySeatTakesEveryPlaceEquallyOften(t *testing.T) {
	const draws, seats = 14_000, 7
	var counts [seats][seats]int
	source := rand.NewChaCha8([32]byte{1})
	for range draws {
		for place, entry := range seeded(source, 1, slices.Repeat([]int{1}, seats)...).Order() {
			counts[entry.Person][place]++
		}
	}
	for _, places := range counts {
		for _, count := range places {
			within4Sigma(t, count, draws, 1.0/seats)
		}
	}
}

func TestAWeightWinsInProportion(t *testing.T) {
	const draws = 10_000
	chances, wins, source := []int{1, 3, 1, 5}, make([]int, 4), rand.NewChaCha8([32]byte{2})
	for range draws {
		wins[seeded(source, 1, chances...).Order()[0].Person]++
	}
	for i, count := range wins {
		within4Sigma(t, count, draws, float64(chances[i])/10)
	}
}

func TestThoseWhoCrossAreTheFirstOfTheOrder(t *testing.T) {
	source := rand.NewChaCha8([32]byte{3})
	for n := range 400 {
		d := seeded(source, 1+n%9, slices.Repeat([]int{1, 2}, 1+n%20)...)
		d.People[0].SitsOut = n%2 == 0
		var across []int
		in := d.Runners()
		for _, column := range d.Walk() {
			equal(t, column.Standing(), in)
			if in = column.Held(); len(column.Up) == 0 || len(column.Down) == 0 {
				t.Fatal("a column parts nobody")
			}
			if column.LeavesTooFew() {
				across, in = append(across, in...), column.On(column.Holds.Other())
			}
		}
		winners := people(d.Order())[:min(d.Places, len(d.Runners()))]
		equal(t, slices.Sorted(slices.Values(append(across, in...))), slices.Sorted(slices.Values(winners)))
	}
}

func TestABeatHoldsNoColumnBeforeItsTime(t *testing.T) {
	d := seeded(rand.NewChaCha8([32]byte{4}), 5, slices.Repeat([]int{1}, 60)...)
	landed := 0
	for _, beat := range d.Show() {
		if beat.Act == draw.Land {
			landed++
			equal(t, []any{beat.Column().Broken, beat.Column().Holds}, []any{false, domain.Down})
		}
		equal(t, len(beat.Columns), landed)
	}
	equal(t, landed, len(d.Walk()))
}

func TestTeamsAreDealtRound(t *testing.T) {
	var teams []int
	for place := 1; place <= 7; place++ {
		teams = append(teams, draw.TeamOf(place, 3))
	}
	equal(t, teams, []int{1, 2, 3, 1, 2, 3, 1})
}

func TestAWordIsTrimmedAndComposed(t *testing.T) {
	for typed, want := range map[string]string{"": "", " \u3000\u1112\u1161 a  b\n": "하 a  b", strings.Repeat("👨‍👩‍👧", 40): strings.Repeat("👨‍👩‍👧", 40)} {
		word, err := draw.ParseWord(typed)
		equal(t, []any{word, err}, []any{want, nil})
	}
	for _, typed := range []string{strings.Repeat("가", 41), "a\nb", "\xff", "a" + strings.Repeat("\u200d", 400)} {
		if _, err := draw.ParseWord(typed); !errors.Is(err, draw.ErrWord) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func BenchmarkShow(b *testing.B) {
	for _, size := range []int{100, 1000} {
		d := seeded(rand.NewChaCha8([32]byte{}), 1, slices.Repeat([]int{1}, size)...)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				d.Seal()
				d.Show()
			}
		})
	}
}
