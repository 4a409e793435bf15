package room

import "slices"

// Standing is a player's line in the table of all the room's races.
type Standing struct {
	Player
	Rank   int // Ties share one.
	Gained int // In the latest round.
	Total  int
}

// Overall ranks everyone who has points. It sorts: call it once a push.
func (r Room) Overall() []Standing {
	order := filter(r.standings(), func(s Standing) bool { return s.Total > 0 && r.roster.shows(s.Player) })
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
