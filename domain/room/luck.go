package room

import (
	"slices"

	"bridge/domain"
)

// Luck is how the first guesses went in all of a room's races of one length.
type Luck struct {
	Length     domain.Length
	Counts     []int // Crossings by their unlucky guesses, from 0 to Length.
	Crossings  int
	Unfinished int // Moved, but did not cross.
}

// Luck covers the races as long as the latest finished one, less anyone removed since. Before the first, Length is 0.
func (r Room) Luck() Luck {
	races, length := r.races(), r.round.Length
	if r.Current() {
		length = last(races).Length
	}
	luck := Luck{Length: length, Counts: make([]int, length+1)}
	for _, result := range filter(races, func(result Result) bool { return result.Length == length }) {
		luck.count(result)
	}
	return luck
}

// RacesOf counts the finished races of that length, which is how many a Luck covers.
func (r Room) RacesOf(length domain.Length) int {
	return len(filter(r.results, func(result Result) bool { return result.Kind == Race && result.Length == length }))
}

// races returns the finished races of luck. FirstRules count those who were removed.
func (r Room) races() []Result {
	races := filter(r.results, func(result Result) bool { return result.Kind == Race })
	for i := range races {
		races[i].Scores = filter(races[i].Scores, func(score Score) bool { return !r.Current() || r.roster.shows(score.Player) })
	}
	return races
}

func (l *Luck) count(race Result) {
	for _, score := range race.Scores {
		switch score.Outcome {
		case Crossed:
			l.Counts[score.Falls.Unlucky]++
			l.Crossings++
		case Unfinished, GaveUp:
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

// Guesses is how one racer's first step on each column went.
type Guesses struct {
	Count int    // Columns stepped on.
	Fell  uint32 // Has bit i set if the first step on column i, counted from 0, fell.
}

// after takes in one move, which has at most one fall since a fall ends it.
func (g Guesses) after(before, game domain.BridgeGame) Guesses {
	if game.Falls().Unlucky > before.Falls().Unlucky {
		g.Fell |= 1 << game.Position()
	}
	g.Count = game.Snapshot().Known
	return g
}

// TreeColumns is how many first steps make one of the paths in [Chance].
const TreeColumns = 3

// Chance is every first step of a room's finished races. Each was a fair guess.
type Chance struct {
	Held []bool // By race, then by column, then by seat.
	// Leaves counts racers by their first three guesses, read as a binary number with 1 for a fall.
	Leaves [1 << TreeColumns]int
}

// Share is how many of the first so many steps held.
type Share struct {
	Steps, Held int
}

// Chance gathers the first steps, less those of anyone removed since. Under [FirstRules] it has none.
func (r Room) Chance() (chance Chance) {
	for _, race := range r.races() {
		slices.SortFunc(race.Scores, func(a, b Score) int { return int(a.Seat - b.Seat) }) // The winners are the lucky.
		for column := range int(race.Length) {
			chance.addColumn(race.Scores, column)
		}
	}
	return chance
}

func (c *Chance) addColumn(scores []Score, column int) {
	for _, score := range filter(scores, func(score Score) bool { return score.Guesses.Count > column }) {
		fell := score.Guesses.Fell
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
