package race

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// Luck is how the first guesses went in all of a room's races of one length.
type Luck struct {
	Length     domain.Length
	Counts     []int // Crossings by their unlucky guesses, from 0 to Length.
	Races      int
	Crossings  int
	Unfinished int // Moved, but did not cross.
}

// LuckOf covers the races as long as the latest. Before the first, Length is 0.
func LuckOf(results []room.Result) Luck {
	length := lists.Last(racesAmong(results)).Length
	luck := Luck{Length: length, Counts: make([]int, length+1)}
	for _, result := range lists.Filter(racesAmong(results), func(result room.Result) bool { return result.Length == length }) {
		luck.count(result)
	}
	return luck
}

func racesAmong(results []room.Result) []room.Result {
	return lists.Filter(results, func(result room.Result) bool { return result.Kind == Kind })
}

func (l *Luck) count(race room.Result) {
	l.Races++
	for _, score := range race.Scores {
		switch score.Outcome {
		case room.Crossed:
			l.Counts[min(uint(RunOf(score).Unlucky), uint(l.Length))]++
			l.Crossings++
		case room.Unfinished, room.GaveUp:
			l.Unfinished++
		}
	}
}

// Mean is the unlucky guesses of the average crossing, or 0 if there is none.
func (l Luck) Mean() float64 {
	sum := 0
	for unlucky, count := range l.Counts {
		sum += unlucky * count
	}
	return float64(sum) / float64(max(1, l.Crossings))
}

// Expected is what Binomial(Length, ½) gives for each of Counts.
func (l Luck) Expected() (expected []float64) {
	for _, ways := range (domain.Luck{Length: l.Length}).Ways() {
		expected = append(expected, float64(l.Crossings)*float64(ways)/float64(int(1)<<l.Length))
	}
	return expected
}

// TreeColumns is how many first steps make one of the paths in [Chance].
const TreeColumns = 3

// Chance is every first step of a room's finished races. Each was a fair guess.
type Chance struct {
	Held []bool // By race, then by column, then by seat.
	// Leaves counts runs by their first three guesses, read as a binary number with 1 for a fall.
	Leaves [1 << TreeColumns]int
}

// Share is how many of the first so many steps held.
type Share struct {
	Steps, Held int
}

// ChanceOf gathers the first steps. It goes by seat, since the winners are the lucky.
func ChanceOf(results []room.Result) (chance Chance) {
	for _, race := range racesAmong(results) {
		scores := slices.SortedFunc(slices.Values(race.Scores), func(a, b room.Score) int { return int(a.Seat - b.Seat) })
		for column := range int(race.Length) {
			chance.addColumn(scores, column)
		}
	}
	return chance
}

func (c *Chance) addColumn(scores []room.Score, column int) {
	for _, score := range lists.Filter(scores, func(score room.Score) bool { return RunOf(score).Guesses.Count > column }) {
		fell := RunOf(score).Guesses.Fell
		c.Held = append(c.Held, fell>>column&1 == 0)
		if column == TreeColumns-1 {
			c.Leaves[fell&1<<2|fell&2|fell>>2&1]++
		}
	}
}

// Shares returns the running totals at about so many points, evenly spaced, of which the last has all the steps.
func (c Chance) Shares(points int) (shares []Share) {
	every, held := (len(c.Held)+points-1)/points, 0
	for i, step := range c.Held {
		if step {
			held++
		}
		if (len(c.Held)-1-i)%every == 0 {
			shares = append(shares, Share{Steps: i + 1, Held: held})
		}
	}
	return shares
}
