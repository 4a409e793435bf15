package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Rules is a version of the rules. A stored log must always fold to the same results, so a change to what stored
// events lead to needs a new version. Only the fold knows the older ones.
type Rules uint8

// The values are stored in the log: add to them, never renumber.
const (
	FirstRules Rules = iota
	SecondRules
	ThirdRules
	CurrentRules = ThirdRules
)

// seats is how many numbers a room has. Those who have played keep theirs when they go.
func (r Rules) seats() int {
	if r < ThirdRules {
		return 1000
	}
	return maxSeats
}

// Upgrading returns the event that a room of older rules is owed, once its round is over.
func (r Room) Upgrading(now Instant) (_ Event, owed bool) {
	return Event{Verb: Upgrade, At: now, Rules: CurrentRules}, r.rules < CurrentRules && (r.phase == Lobby || r.phase == Finished)
}

// upgrade strikes the names of those who are removed, which FirstRules did not.
func (r Room) upgrade(e Event) (Room, error) {
	if e.Rules <= r.rules || e.Rules > CurrentRules {
		return r, domain.ErrNotNow
	}
	for _, player := range r.roster.where(isRemoved) {
		r.roster.aliases = r.roster.aliases.strike(player.Seat)
	}
	r.rules, r.seed = e.Rules, e.Seed
	return r, nil
}

// renamed is what a join does under FirstRules, where a seat has only its latest name, in earlier results too.
func (r Room) renamed(player Player) Room {
	r.roster.aliases = r.roster.aliases.without(func(a Alias) bool { return a.Seat == player.Seat })
	r.entrants = r.entrants.Set(player.Seat, player)
	r.results = lists.Map(r.results, func(result Result) Result { return result.renamed(player) })
	return r
}

func (r Result) renamed(player Player) Result {
	if i := r.index(player.Seat); i >= 0 {
		r.Scores = slices.Clone(r.Scores)
		r.Scores[i].Player = player
	}
	return r
}
