package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Checkpoint is a room laid open for storage just before a round's start: with that Start and the
// events after it, it gives the same room as the whole log. It holds identities, so no screen may show it.
type Checkpoint struct {
	Rules      Rules          `json:"rules"`
	Stage      domain.MatchID `json:"stage"`
	Scene      int            `json:"scene"`
	Opened     Instant        `json:"opened"`
	Now        Instant        `json:"now"`
	Seed       Seed           `json:"seed"`
	Host       Identity       `json:"host"`
	Presented  bool           `json:"presented,omitzero"`
	Locked     bool           `json:"locked,omitzero"`
	ListOnly   bool           `json:"listOnly,omitzero"`
	Prolonged  bool           `json:"prolonged,omitzero"`
	NamesGiven bool           `json:"namesGiven,omitzero"`
	Members    []Member       `json:"members"` // By seat.
	Seated     []Seat         `json:"seated"`  // Longest seated first.
	Aliases    []Alias        `json:"aliases"`
	Results    []Result       `json:"results"`
	Ledger     Ledger         `json:"ledger,omitzero"`
}

// Checkpoint lays open a room that is between rounds. It shares its slices with the room.
func (r Room) Checkpoint() Checkpoint {
	return Checkpoint{
		Rules: r.rules, Stage: r.phaseID, Scene: r.revision, Opened: r.clock.opened, Now: r.clock.now, Seed: r.seed,
		Host: r.host.id, Presented: r.host.presents, Locked: r.locked, ListOnly: r.listOnly, Prolonged: r.clock.long, NamesGiven: r.NamesGiven(),
		Members: r.roster.members, Seated: r.table().Seated(), Aliases: r.roster.aliases.all, Results: r.results, Ledger: r.ledger,
	}
}

// Restore rebuilds the room in its lobby, or refuses what no play could have led to.
func (c Checkpoint) Restore() (Room, error) {
	roster := c.roster()
	if c.Rules > CurrentRules || !roster.possible() || slices.ContainsFunc(c.Results, c.contradicts) || slices.ContainsFunc(c.Aliases, roster.lacks) {
		return Room{}, domain.ErrImpossible
	}
	return Room{
		rules: c.Rules, phase: Lobby, phaseID: c.Stage, revision: c.Scene, clock: clock{opened: c.Opened, now: c.Now, since: c.Now, long: c.Prolonged},
		host: host{id: c.Host, presents: c.Presented}, locked: c.Locked, listOnly: c.ListOnly,
		roster: roster, round: lists.Last(c.Results).Round, seed: c.Seed, results: c.Results, ledger: c.Ledger,
	}.published(), nil
}

func (c Checkpoint) roster() roster {
	r := roster{members: c.Members, seats: map[Identity]Seat{}, aliases: aliasesOf(c.Aliases, c.NamesGiven)}
	r.removes = slices.ContainsFunc(c.Members, isRemoved)
	for _, member := range c.Members {
		r.seats[member.Identity] = member.Seat
	}
	delete(r.seats, Identity{})
	r.seated = lists.Map(c.Seated, func(seat Seat) Player { return r.member(seat).Player })
	return r
}

func (r roster) possible() bool {
	for i, member := range r.members {
		known := member.Seat == Seat(i+1) && Seated <= member.Presence && member.Presence <= Listed
		if !known || (member.Presence == Seated) != slices.Contains(r.seated, member.Player) {
			return false
		}
	}
	return len(r.seats) == len(r.where(func(m Member) bool { return m.Identity != Identity{} })) && len(r.seated) == len(r.where(isSeated))
}

func (r roster) lacks(alias Alias) bool {
	return r.member(alias.Seat).Seat == 0
}

func (c Checkpoint) contradicts(result Result) bool {
	known := result.Kind != nil && result.Length <= domain.MaxLength && result.Length >= 0 && result.Ending <= ByLot
	return !known || slices.ContainsFunc(result.Scores, func(score Score) bool {
		return score.Seat < 1 || int(score.Seat) > len(c.Members) || score.Outcome > Chosen
	})
}
