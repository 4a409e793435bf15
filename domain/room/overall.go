package room

import (
	"slices"

	"bridge/domain/internal/lists"
)

// PublicPlaces is how far down a ranking others may see.
const PublicPlaces = 5

// Standing is a player's line in the table of all the room's points.
type Standing struct {
	Player
	Rank   int // Ties share one.
	Gained int // In the [Seen.LatestScored] round.
	Total  int
	Tied   int // On the last public line, how many share its rank and have no line of their own.
}

// Standings returns the public places, and the viewer's own below them.
func (s Seen) Standings() (lines []Standing) {
	for i, standing := range s.standings {
		switch {
		case i < PublicPlaces || standing.Seat == s.Me.Seat:
			lines = append(lines, standing)
		case standing.Rank == lines[PublicPlaces-1].Rank:
			lines[PublicPlaces-1].Tied++
		}
	}
	return lines
}

// standings ranks everyone who has points.
func (r Room) standings() []Standing {
	order := lists.Filter(r.totals(), func(s Standing) bool { return s.Total > 0 && r.roster.shows(s.Player) })
	compareTotals := func(a, b Standing) int { return b.Total - a.Total }
	slices.SortStableFunc(order, compareTotals)
	for i, rank := range lists.Ranks(order, compareTotals) {
		order[i].Rank = rank
	}
	return order
}

func (r Room) totals() []Standing {
	totals := lists.Map(r.roster.members, func(m Member) Standing { return Standing{Player: m.Player} })
	for _, result := range r.results {
		for _, score := range result.Scores {
			totals[score.Seat-1].Total += score.Points
		}
	}
	for _, score := range latestScored(r.results).Scores {
		totals[score.Seat-1].Gained = score.Points
	}
	return totals
}

// LatestScored returns the number of the latest round that gave points.
func (s Seen) LatestScored() int {
	return latestScored(s.Results).Number
}

// latestScored needs only each round's best, who has points if anyone has.
func latestScored(results []Result) Result {
	return lists.Last(lists.Filter(results, func(result Result) bool { return len(result.Scores) > 0 && result.Scores[0].Points > 0 }))
}
