package room

import "bridge/domain"

// Identity is a browser's secret. The zero Identity is no one.
type Identity [16]byte

// Verb says what an event does, and which of its fields count.
type Verb uint8

// The values are stored in the log: add to them, never renumber.
const (
	Open     Verb = iota // Rules, Seed. On: the host only presents.
	Join                 // Name, Claims. On: the room offered it. Joining twice takes one seat.
	Leave                // A presenter's leaving closes the room. A Ticket, if it has one, must be of this phase.
	TakeOver             // From an idle or absent host.

	// The host's. Ticket is the room's HostTicket.
	Lock    // On. Off, in a room that is not locked, lets in those who are not on its list.
	Remove  // Seat.
	Readmit // Seat.
	Start   // Round, Seed, Deal.
	End
	ToLobby

	// A player's. Ticket is the room's PlayTicket for that player.
	Move // Sides. All at once, the first is the pick.
	Retry
	Quit

	// The clock's. See [Room.Expiry] and [Room.ClockRestart].
	Expire
	RestartClock

	// The host's again.
	HandOver   // Seat.
	LeaveOut   // Those who are away.
	OfferSeat  // Seat, On. It is also the answer to a Request.
	Show       // Board.
	GiveNames  // On.
	ClosePicks // Its Ticket has the column as its Turn.
	AddTime

	Hint       // A player's.
	RollCall   // Seats, On: they are away. The replicas send it.
	Upgrade    // Rules, Seed. See [Room.Upgrading].
	OfferSeats // The host's. On: every seat is on offer, or else none.

	// The host's again.
	List    // People. On: from now on the room takes no other newcomers.
	Unclaim // Seat.
	Prolong

	LetIn    // The host's. Seat, or On: every latecomer who waits.
	HostGone // Seat: the host's. The replicas send it, when it has been unseen for HostPatience.

	// The host's, about the [Ledger].
	SetPrizes    // Prizes.
	AllowRepeats // On.
	StartOver
	BringBack // Seat.
)

// IsStep reports a move or a retry, which is nearly all that a round stores. One that is not refused changes the room.
func (v Verb) IsStep() bool {
	return v == Move || v == Retry
}

// Valid reports whether this version knows the verb.
func (v Verb) Valid() bool {
	return int(v) < len(verbs)
}

// Event is one thing that happened in a room, or was tried. The log has it as JSON, after the fields that a step needs.
type Event struct {
	Verb   Verb          `json:"-"`
	At     Instant       `json:"-"`
	By     Identity      `json:"-"`
	Ticket domain.Ticket `json:"-"`
	Sides  []domain.Side `json:"-"`

	On    bool   `json:"on,omitzero"`
	Name  string `json:"name,omitzero"`  // As domain.ParseNickname returns it.
	Marks string `json:"marks,omitzero"` // The pencil marks that a Hint is asked with.
	Seat  Seat   `json:"seat,omitzero"`
	Seats []Seat `json:"seats,omitzero"`
	Rules Rules  `json:"rules,omitzero"`
	Board Board  `json:"board,omitzero"`
	Round Round  `json:"round,omitzero"`
	Seed  Seed   `json:"seed,omitzero"`
	Deal  []byte `json:"deal,omitzero"` // See [Kind].

	People []Listing `json:"people,omitzero"`
	Prizes []Prize   `json:"prizes,omitzero"`
	Claims bool      `json:"claims,omitzero"` // The sender says that the seat kept under Name is theirs.
}

// rule is what one verb does. Its room is ignored when it fails.
type rule func(Room, Event) (Room, error)

var verbs = [...]rule{
	Open:         Room.open,
	Join:         Room.join,
	Leave:        Room.leave,
	TakeOver:     Room.takeOver,
	Lock:         byHost(Room.lock),
	Remove:       byHost(Room.remove),
	Readmit:      byHost(Room.readmit),
	Start:        byHost(Room.start),
	End:          byHost(Room.end),
	ToLobby:      byHost(Room.toLobby),
	Move:         byPlayer(Room.act),
	Retry:        byPlayer(Room.act),
	Quit:         byPlayer(Room.act),
	Expire:       byClock(Room.expire),
	RestartClock: byClock(Room.restartClock),
	HandOver:     byHost(Room.handOver),
	LeaveOut:     byHost(betweenRounds(Room.leaveOut)),
	OfferSeat:    byHost(Room.offerSeat),
	Show:         byHost(betweenRounds(Room.show)),
	GiveNames:    byHost(betweenRounds(Room.giveNames)),
	ClosePicks:   byHostInTurn(Room.act),
	AddTime:      byHost(Room.act),
	Hint:         byPlayer(Room.act),
	RollCall:     Room.rollCall,
	Upgrade:      betweenRounds(Room.upgrade),
	OfferSeats:   byHost(Room.offerSeats),
	List:         byHost(betweenRounds(Room.list)),
	Unclaim:      byHost(Room.unclaim),
	Prolong:      byHost(Room.prolong),
	LetIn:        byHost(Room.letIn),
	HostGone:     Room.hostGone,
	SetPrizes:    byHost(Room.setPrizes),
	AllowRepeats: byHost(betweenRounds(Room.allowRepeats)),
	StartOver:    byHost(betweenRounds(Room.startOver)),
	BringBack:    byHost(betweenRounds(Room.bringBack)),
}

func betweenRounds(act rule) rule {
	return func(r Room, e Event) (Room, error) {
		if r.phase.InRound() {
			return r, domain.ErrNotNow
		}
		return act(r, e)
	}
}

func byHost(act rule) rule {
	return func(r Room, e Event) (Room, error) {
		if !r.IsHost(e.By) {
			return r, ErrNotHost
		}
		return act.ifCurrent(r, e, r.HostTicket())
	}
}

// byHostInTurn is for what a host does many times in a round, so that a repeated post does not do it again.
func byHostInTurn(act rule) rule {
	return func(r Room, e Event) (Room, error) {
		if !r.IsHost(e.By) {
			return r, ErrNotHost
		}
		return act.ifCurrent(r, e, r.PlayTicket(Identity{}))
	}
}

func byPlayer(act rule) rule {
	return func(r Room, e Event) (Room, error) {
		if err := r.roster.checkSeated(e.By); err != nil {
			return r, err
		}
		r.roster = r.roster.withPlayed(r.roster.seats[e.By])
		return act.ifCurrent(r, e, r.PlayTicket(e.By))
	}
}

func byClock(act rule) rule {
	return func(r Room, e Event) (Room, error) { return act.ifCurrent(r, e, r.clockTicket()) }
}

func (act rule) ifCurrent(r Room, e Event, current domain.Ticket) (Room, error) {
	if e.Ticket != current {
		return r, ErrStale
	}
	return act(r, e)
}

// HostTicket is what the host's forms must carry. It lasts for one lobby, round or result.
func (r Room) HostTicket() domain.Ticket {
	return domain.Ticket{Match: r.phaseID}
}

// PlayTicket is what this browser's next move, command or pick must carry.
func (r Room) PlayTicket(id Identity) domain.Ticket {
	if r.play == nil {
		return r.HostTicket()
	}
	return domain.Ticket{Match: r.phaseID, Turn: r.play.Turn(r.roster.seats[id])}
}

func (r Room) clockTicket() domain.Ticket {
	return domain.Ticket{Match: r.phaseID, Turn: r.revision}
}
