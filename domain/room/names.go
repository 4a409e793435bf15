package room

import (
	"slices"

	"bridge/domain"
)

// maxAliases keeps those who come and go under ever new names from growing a room for ever.
const maxAliases = 2 * maxSeats

// Alias is a name that a seat has had. Under [FirstRules] a room remembers none.
type Alias struct {
	Player
	Given  bool // One of those that the room offers, so not typed.
	Struck bool // Its seat was removed. No one may take it, and no screen shows it.
}

// aliases are all the names that a room has seen, in order.
type aliases struct {
	all       []Alias
	keys      []string // The domain.NameKey of each.
	onlyGiven bool
	hidden    map[Player]bool
}

// NamesGiven reports whether players may take only a name that the room offers.
func (r Room) NamesGiven() bool {
	return r.roster.aliases.onlyGiven
}

// CheckName returns why a newcomer could not have a name, unless that is because it is typed.
func (r Room) CheckName(name string) error {
	switch {
	case r.NameTaken(name):
		return ErrNameTaken
	case slices.ContainsFunc(r.roster.aliases.like(name), func(a Alias) bool { return a.Struck }):
		return ErrNameStruck
	}
	return nil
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
	for _, seat := range filter(r.roster.seated, func(seat Seat) bool { return !r.roster.shows(r.roster.member(seat).Player) }) {
		r.roster = r.roster.unseat(seat, Gone)
	}
	return r.revised(), nil
}

func (r *Room) showsRunner(one *runner) bool {
	return one != nil && (r.roster.showsAll() || r.roster.shows(r.entrants[one.seat]))
}

// entrant returns a seat's player under the name that they played the latest round with.
func (r Room) entrant(seat Seat) Player {
	return r.entrants.get(seat)
}

// entrantsAt names the seats, less those who are kept off the screens.
func (r Room) entrantsAt(seats []Seat) []Player {
	players := make([]Player, len(seats))
	for i, seat := range seats {
		players[i] = r.entrant(seat)
	}
	return filter(players, r.roster.shows)
}

// withEntrant gives a round the name of one who has just joined, unless it has a name for them that it can show.
func (r Room) withEntrant(player Player) Room {
	known := r.entrant(player.Seat)
	if !r.Current() || r.phase.InRound() && (known.Seat == 0 || !r.roster.shows(known)) {
		r.entrants = r.entrants.set(player.Seat, player)
	}
	return r
}
