package room

import (
	"slices"

	"bridge/domain"
)

// Standing is a player's line in the table of all the room's races.
type Standing struct {
	Player
	Rank   int // Ties share one.
	Gained int // In the latest round.
	Total  int
}

// Overall ranks everyone who has points. It sorts: call it once a push.
func (r Room) Overall() []Standing {
	order := filter(r.standings(), func(s Standing) bool { return s.Total > 0 && !r.roster.barred(s.Seat) })
	compareTotals := func(a, b Standing) int { return b.Total - a.Total }
	slices.SortStableFunc(order, compareTotals)
	for i, rank := range ranks(order, compareTotals) {
		order[i].Rank = rank
	}
	return order
}

func (r Room) standings() []Standing {
	gained, totals := points(last(r.results)), points(r.results...)
	standings := make([]Standing, len(r.roster.members))
	for i, member := range r.roster.members {
		standings[i] = Standing{Player: member.Player, Gained: gained[member.Seat], Total: totals[member.Seat]}
	}
	return standings
}

func points(results ...Result) map[Seat]int {
	sums := map[Seat]int{}
	for _, result := range results {
		for _, score := range result.Scores {
			sums[score.Seat] += score.Points
		}
	}
	return sums
}

// Luck is how the first guesses went in all of a room's races of one length.
type Luck struct {
	Length     domain.Length
	Counts     []int // Crossings by their unlucky guesses, from 0 to Length.
	Crossings  int
	Unfinished int // Moved, but did not cross.
}

// Luck covers the races as long as the latest round.
func (r Room) Luck() Luck {
	luck := Luck{Length: r.round.Length, Counts: make([]int, r.round.Length+1)}
	for _, result := range filter(r.results, func(result Result) bool { return result.Length == luck.Length }) {
		for _, score := range result.Scores {
			luck.count(score)
		}
	}
	return luck
}

func (l *Luck) count(score Score) {
	switch score.Outcome {
	case Crossed:
		l.Counts[score.Falls.Unlucky]++
		l.Crossings++
	case Unfinished, GaveUp:
		l.Unfinished++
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
