package room

import (
	"cmp"
	"unicode"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Viewer is who looks at a room.
type Viewer struct {
	ID     Identity // Zero for a browser that has none.
	Screen bool     // On a big screen, which is everyone's, and so shows no player's own part.
}

// Me is what a viewer may know of their own place in a room.
type Me struct {
	Player
	Seated, Hosts, MayTakeOver bool
	Screen                     bool
	Watches                    bool // Looks on from a phone, with no seat.
	Waits                      bool // For the host to let them into the round.
	Ticket                     domain.Ticket
	Excuse                     Excuse // From the latest round, if they are not in it.
}

// Seen is a room as one viewer sees it. It holds no identity, seed, unrevealed panel or other's pick,
// and no name that is kept off the screens.
type Seen struct {
	public
	Me   Me
	Play any // The latest round, in its kind's own type. Nil until one starts.

	// The host's alone.
	Away    []Player
	Asking  []Player // The seats for which a browser waits for the host's yes.
	Late    []Player // Wait to be let into the round.
	Removed []Player // With their names masked, since the host's page may be on the projector.
}

// public is what everyone sees alike. No step changes it, so it is worked out in the fold, and shared.
type public struct {
	Phase                 Phase
	Scene                 int
	Round                 Round
	Board                 Board
	PhaseBegan, PhaseEnds Instant // Between rounds, it begins again whenever the host acts.
	ClosesAt              Instant
	Used                  bool // Someone has joined, or the host has prepared it.
	Prolonged, ListOnly   bool
	Locked, NamesGiven    bool

	Host       Player // Zero unless the host is seated.
	Presented  bool
	HandedOver Instant // When the host changed, if they have since the latest round started.

	Players []Player    // The seated, longest seated first.
	Listed  []Player    // Those on the host's list who have no browser in the room, by seat.
	Chances BySeat[int] // From 1 for all on that list.
	Leavers []Player    // Their names may still be in the results.
	Offered []Player    // The next browser to join under such a name gets the seat.

	Results   []Result
	standings []Standing

	Prizes   []Billing
	Repeats  bool // Earlier winners take part.
	Prospect Prospect
}

// SeenBy returns all that a screen is given of a room.
func (r Room) SeenBy(viewer Viewer) Seen {
	seen := Seen{public: *cmp.Or(r.public, &public{}), Me: r.me(viewer)}
	if seen.PhaseEnds = r.Deadline(); r.play != nil {
		seen.Play = r.play.SeenBy(r.table(), seen.Me.inRound())
	}
	if seen.Me.Hosts {
		seen.Late = r.latecomers()
		seen.Away, seen.Asking, seen.Removed = r.away(), r.roster.where(isRequested), lists.Map(r.roster.where(isRemoved), masked)
	}
	return seen
}

// inRound gives one who waits nothing of their seat's game, which another browser may have begun.
func (m Me) inRound() Me {
	if m.Waits {
		return Me{}
	}
	return m
}

func (r Room) me(viewer Viewer) Me {
	if viewer.Screen {
		return Me{Screen: true, Hosts: r.IsPresenter(viewer.ID), Ticket: r.PlayTicket(Identity{})}
	}
	id := viewer.ID
	player, presence := r.Who(id)
	return Me{
		Player: player, Seated: presence == Seated, Watches: r.Watches(id), Hosts: r.IsHost(id), MayTakeOver: r.mayTakeOver(id),
		Waits: r.waits(id), Ticket: r.PlayTicket(id), Excuse: r.excuse(player.Seat),
	}
}

// published brings what everyone sees up to date.
func (r Room) published() Room {
	r.public = &public{
		Phase: r.phase, Scene: r.revision, Round: r.round, Board: r.board, Locked: r.locked,
		PhaseBegan: r.clock.since, ClosesAt: r.ClosesAt(),
		NamesGiven: r.NamesGiven(), Host: r.Host(), Presented: r.host.presents, HandedOver: r.host.since,
		Players: r.roster.seated, Leavers: r.roster.shown(isGone), Offered: r.roster.shown(isOffered),
		Listed: r.roster.where(isListed), Chances: r.roster.chances(), ListOnly: r.listOnly, Prolonged: r.clock.long, Used: r.used(),
		Results: lists.Map(r.results, r.roster.screened), standings: r.standings(), Prizes: r.billings(), Repeats: r.ledger.Repeats, Prospect: r.prospect(),
	}
	return r
}

// Result returns the latest finished round.
func (s Seen) Result() Result {
	return lists.Last(s.Results)
}

// masked keeps a name's first letter, as a reminder, unless that is half of it.
func masked(player Player) Player {
	letters := []rune(player.Name)
	if len(letters) < 3 || !unicode.IsLetter(letters[0]) {
		return Player{Seat: player.Seat, Name: "○○○"}
	}
	return Player{Seat: player.Seat, Name: string(letters[0]) + "○○"}
}
