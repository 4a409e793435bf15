package room

import (
	"bridge/domain"
	"bridge/domain/fog"
)

// Identity is a browser's secret. The zero Identity is no one.
type Identity [16]byte

// Verb says what an event does, and which of its fields count.
type Verb uint8

// The values are stored in the log: add to them, never renumber.
const (
	Open     Verb = iota // Rules. On: the host only presents.
	Join                 // Name. On: the room offered it. Joining twice takes one seat.
	Leave                // A presenter's leaving closes the room. A Ticket, if it has one, must be of this phase.
	TakeOver             // From an idle host.

	// The host's. Ticket is the room's HostTicket.
	Lock    // On.
	Remove  // Seat.
	Readmit // Seat.
	Start   // Kind, Seed, Options; Length for a race, and Puzzle for a fog race.
	End
	ToLobby

	// A player's. Ticket is the room's PlayTicket for that player.
	Move // Sides. All at once, the first is the pick.
	Retry
	Quit

	// The clock's. See [Room.Expiry] and [Room.ClockRestart].
	Expire
	RestartClock

	// The host's, since SecondRules.
	HandOver   // Seat.
	LeaveOut   // Those who are away.
	OfferSeat  // Seat, On.
	Show       // Board.
	GiveNames  // On.
	ClosePicks // Its Ticket has the column as its Turn.
	AddTime

	Hint     // A player's, since SecondRules.
	RollCall // Seats, On: they are away. The replicas send it, since SecondRules.
)

// IsStep reports a move or a retry, which is nearly all that a round stores. One that is not refused changes the room.
func (v Verb) IsStep() bool {
	return v == Move || v == Retry
}

// Valid reports whether this version knows the verb.
func (v Verb) Valid() bool {
	return int(v) < len(verbs)
}

// Event is one thing that happened in a room, or was tried.
type Event struct {
	Verb    Verb
	At      Instant
	By      Identity
	Ticket  domain.Ticket
	On      bool
	Name    string // As domain.ParseNickname returns it.
	Seat    Seat
	Kind    Kind
	Length  domain.Length
	Seed    Seed
	Sides   []domain.Side
	Rules   Rules
	Options Options
	Seats   []Seat
	Board   Board
	Puzzle  fog.Puzzle // Stored whole, so that a round outlives a change to how bridges are dealt.
}

// Needs returns the earliest rules that have such an event.
func (e Event) Needs() Rules {
	if e.Verb > RestartClock || e.Options != (Options{}) {
		return SecondRules
	}
	return e.Rules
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
	Move:         byPlayer(Room.move),
	Retry:        byPlayer(Room.move),
	Quit:         byPlayer(Room.move),
	Expire:       byClock(Room.expire),
	RestartClock: byClock(Room.restartClock),
	HandOver:     byHost(Room.handOver),
	LeaveOut:     byHost(betweenRounds(Room.leaveOut)),
	OfferSeat:    byHost(Room.offerSeat),
	Show:         byHost(betweenRounds(Room.show)),
	GiveNames:    byHost(betweenRounds(Room.giveNames)),
	ClosePicks:   byHostInTurn(Room.move),
	AddTime:      byHost(Room.move),
	Hint:         byPlayer(Room.move),
	RollCall:     Room.rollCall,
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
	return domain.Ticket{Match: r.phaseID, Turn: r.play.turn(r.roster.seats[id])}
}

func (r Room) clockTicket() domain.Ticket {
	return domain.Ticket{Match: r.phaseID, Turn: r.revision}
}
