package room

import (
	"slices"

	"bridge/domain"
)

// Checkpoint is a room laid open for storage just before a round's start: with that Start and the
// events after it, it gives the same room as the whole log. It holds identities, so no screen may show it.
type Checkpoint struct {
	Stage       domain.MatchID
	Scene       int
	Opened, Now Instant
	Host        Identity
	Presented   bool
	Locked      bool
	Members     []Member // By seat.
	Seated      []Seat   // Longest seated first.
	Results     []Result // Under FirstRules, their scores need no names.
	Rules       Rules
	Aliases     []Alias
	NamesGiven  bool
}

// Checkpoint lays open a room that is between rounds.
func (r Room) Checkpoint() Checkpoint {
	return Checkpoint{
		Stage: r.phaseID, Scene: r.revision, Opened: r.clock.opened, Now: r.clock.now,
		Host: r.host.id, Presented: r.host.presents, Locked: r.locked,
		Members: slices.Clone(r.roster.members), Seated: slices.Clone(r.roster.seated), Results: r.Results(),
		Rules: r.rules, Aliases: slices.Clone(r.roster.aliases.all), NamesGiven: r.NamesGiven(),
	}
}

// Restore rebuilds the room in its lobby, or refuses what no play could have led to.
func (c Checkpoint) Restore() (Room, error) {
	roster := c.roster()
	if c.Rules > CurrentRules || !roster.possible() || slices.ContainsFunc(c.Results, c.contradicts) {
		return Room{}, domain.ErrImpossible
	}
	return Room{
		rules: c.Rules, phase: Lobby, phaseID: c.Stage, revision: c.Scene, clock: clock{opened: c.Opened, now: c.Now, since: c.Now},
		host: host{id: c.Host, presents: c.Presented}, locked: c.Locked,
		roster: roster, round: last(c.Results).Round, results: c.Results,
	}, nil
}

func (c Checkpoint) roster() roster {
	r := roster{members: c.Members, seated: c.Seated, seats: map[Identity]Seat{}, names: map[string]Seat{}, aliases: c.aliases()}
	r.removes = slices.ContainsFunc(c.Members, isRemoved)
	for _, member := range c.Members {
		r.seats[member.Identity] = member.Seat
	}
	for _, seat := range c.Seated {
		r.names[domain.NameKey(r.member(seat).Name)] = seat
	}
	return r
}

func (c Checkpoint) aliases() aliases {
	a := aliases{all: c.Aliases, onlyGiven: c.NamesGiven}
	for _, alias := range c.Aliases {
		a.keys = append(a.keys, domain.NameKey(alias.Name))
	}
	return a.withHidden()
}

func (r roster) possible() bool {
	for i, member := range r.members {
		known := member.Seat == Seat(i+1) && Seated <= member.Presence && member.Presence <= Removed
		if !known || (member.Presence == Seated) != slices.Contains(r.seated, member.Seat) {
			return false
		}
	}
	distinct := len(r.seats) == len(r.members) && len(r.names) == len(r.seated)
	return distinct && !slices.ContainsFunc(r.seated, r.lacks)
}

func (r roster) lacks(seat Seat) bool {
	return r.member(seat).Presence == Stranger
}

func (c Checkpoint) contradicts(result Result) bool {
	return result.check(c.Rules) != nil || result.Ending > ByLot || slices.ContainsFunc(result.Scores, func(score Score) bool {
		unlucky := score.Falls.Unlucky
		known := 1 <= score.Seat && int(score.Seat) <= len(c.Members)
		return !known || score.Outcome > Chosen || score.Reason > LeftRoom || unlucky < 0 || unlucky > int(result.Length)
	})
}
