package room

import (
	"cmp"
	"maps"
	"slices"

	"bridge/domain/internal/lists"
)

// However people come and go, a room keeps only so many seats that never played, and a seat so many names that it never
// played under. Until then nothing is reused, so that a host's press on a leaver does not land on a newcomer.
const keptSeats, keptNames = 30, 10

// passedBy reports someone who has left without playing.
func (m Member) passedBy() bool {
	return m.Presence == Gone && !m.Played
}

func (r roster) withPlayed(seats ...Seat) roster {
	if fresh := lists.Filter(seats, func(seat Seat) bool { return !r.member(seat).Played }); len(fresh) > 0 {
		return r.change(func(m *Member) { m.Played = true }, fresh...)
	}
	return r
}

// freeSeat returns the seat that the next newcomer reuses, or 0.
func (r Room) freeSeat() Seat {
	free := r.roster.where(func(m Member) bool { return m.passedBy() && !r.IsHost(m.Identity) })
	if r.rules < ThirdRules || len(free) == 0 || len(free) < keptSeats && len(r.roster.members) < maxSeats {
		return 0
	}
	return free[0].Seat
}

// enrol gives a stranger a free seat, or else the next number.
func (r Room) enrol(id Identity) Room {
	if r.roster.seats[id] != 0 {
		return r
	}
	seat := cmp.Or(r.freeSeat(), Seat(len(r.roster.members)+1))
	r.roster, r.entrants = r.roster.withNewcomer(seat, id), r.entrants.Set(seat, Player{})
	return r
}

// withNewcomer forgets whoever had the seat. A name that was struck stays so.
func (r roster) withNewcomer(seat Seat, id Identity) roster {
	r.seats = maps.Clone(r.seats)
	delete(r.seats, r.member(seat).Identity)
	r.seats[id] = seat
	r.members = slices.Concat(r.members, make([]Member, max(0, int(seat)-len(r.members))))
	r.aliases = r.aliases.without(func(a Alias) bool { return a.Seat == seat && !a.Struck })
	return r.change(func(m *Member) { *m = Member{Player: Player{Seat: seat}, Identity: id} }, seat)
}

// withoutSpareNames makes space for another name of a seat that has had many.
func (r Room) withoutSpareNames(seat Seat) Room {
	own := func(a Alias) bool { return a.Seat == seat && !a.Struck }
	if r.rules >= ThirdRules && len(lists.Filter(r.roster.aliases.all, own)) >= keptNames {
		r.roster.aliases = r.roster.aliases.without(func(a Alias) bool { return own(a) && !r.playedAs(a.Player) })
	}
	return r
}

func (r Room) playedAs(player Player) bool {
	return r.entrants.Get(player.Seat) == player || slices.ContainsFunc(r.results, func(result Result) bool {
		score, _ := result.Score(player.Seat)
		return score.Player == player
	})
}
