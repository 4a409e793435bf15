package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Alias is a name that a seat has had.
type Alias struct {
	Player
	Given  bool `json:"given,omitzero"`  // One of those that the room offers, so not typed.
	Struck bool `json:"struck,omitzero"` // Its seat was removed. No one may take it, and no screen shows it.
}

// aliases are all the names that a room has seen, in order.
type aliases struct {
	all       []Alias
	keys      []string // The domain.NameKey of each.
	onlyGiven bool
	hidden    map[Player]bool
}

func aliasesOf(all []Alias, onlyGiven bool) aliases {
	keys := lists.Map(all, func(alias Alias) string { return domain.NameKey(alias.Name) })
	return aliases{all: all, keys: keys, onlyGiven: onlyGiven}.withHidden()
}

// NamesGiven reports whether players may take only a name that the room offers.
func (r Room) NamesGiven() bool {
	return r.roster.aliases.onlyGiven
}

// CheckName returns why a newcomer could not have a name, unless that is because it is typed.
func (r Room) CheckName(name string) error {
	switch alike := r.roster.aliases.like(name); {
	case slices.ContainsFunc(alike, r.roster.isInUse):
		return ErrNameTaken
	case slices.ContainsFunc(alike, func(a Alias) bool { return a.Struck }):
		return ErrNameStruck
	}
	return nil
}

func (r roster) isInUse(alias Alias) bool {
	member := r.member(alias.Seat)
	return isPresent(member) && member.Player == alias.Player
}

// like returns those that read the same as a name.
func (a aliases) like(name string) (found []Alias) {
	key := domain.NameKey(name)
	for i, other := range a.keys {
		if other == key {
			found = append(found, a.all[i])
		}
	}
	return found
}

// playerFor numbers the seats that have had one name, in the order in which they took it.
func (a aliases) playerFor(seat Seat, name string) Player {
	namesake := 0
	for _, earlier := range a.like(name) {
		if earlier.Seat == seat {
			return Player{Seat: seat, Name: name, Namesake: earlier.Namesake}
		}
		namesake = max(2, namesake, earlier.Namesake+1)
	}
	return Player{Seat: seat, Name: name, Namesake: namesake}
}

func (a aliases) knows(player Player) bool {
	return slices.ContainsFunc(a.all, func(known Alias) bool { return known.Player == player })
}

func (a aliases) with(alias Alias) aliases {
	if !a.knows(alias.Player) {
		a.all, a.keys = append(slices.Clip(a.all), alias), append(slices.Clip(a.keys), domain.NameKey(alias.Name))
	}
	return a
}

func (a aliases) without(unwanted func(Alias) bool) aliases {
	kept := aliases{onlyGiven: a.onlyGiven}
	for i, alias := range a.all {
		if !unwanted(alias) {
			kept.all, kept.keys = append(kept.all, alias), append(kept.keys, a.keys[i])
		}
	}
	return kept.withHidden()
}

// strike takes every name of the seat's, since the one that gave offence may be an earlier one.
func (a aliases) strike(seat Seat) aliases {
	a.all = slices.Clone(a.all)
	for i := range a.all {
		a.all[i].Struck = a.all[i].Struck || a.all[i].Seat == seat
	}
	return a.withHidden()
}

func (a aliases) withHidden() aliases {
	a.hidden = map[Player]bool{}
	for _, alias := range a.all {
		if alias.Struck || a.onlyGiven && !alias.Given {
			a.hidden[alias.Player] = true
		}
	}
	return a
}

// giveNames sends whoever has a typed name back to choose another. A host among them still hosts.
func (r Room) giveNames(e Event) (Room, error) {
	if r.NamesGiven() == e.On {
		return r, nil
	}
	r.roster.aliases.onlyGiven = e.On
	r.roster.aliases = r.roster.aliases.withHidden()
	for _, player := range lists.Filter(r.roster.seated, func(player Player) bool { return !r.roster.shows(player) }) {
		r.roster = r.roster.unseat(player.Seat, Gone)
	}
	return r.revised(), nil
}

// withEntrant gives a round the name of one who has just joined, unless it has a name for them that it can show.
func (r Room) withEntrant(player Player) Room {
	known := r.entrants.Get(player.Seat)
	if r.phase.InRound() && (known.Seat == 0 || !r.roster.shows(known)) {
		r.entrants = r.entrants.Set(player.Seat, player)
	}
	return r
}
