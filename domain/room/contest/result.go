package contest

import (
	"cmp"
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// Reason is why someone went out, or was chosen.
type Reason uint8

// The values are stored in the log: add to them, never renumber.
const (
	NoReason Reason = iota // Still in, the last one left, or the lot.
	ByPick
	ByDraw // The side was drawn for them.
	NoPick
	LeftRoom
)

// Exit is where and how a player went out or was chosen. It is zero for one who is still in.
type Exit struct {
	Column int         `json:"column,omitzero"`
	Reason Reason      `json:"reason,omitzero"`
	Side   domain.Side `json:"side,omitzero"` // Of a pick or a draw.
}

// ByPanel reports that the side on which they stood decided it.
func (e Exit) ByPanel() bool {
	return e.Reason == ByPick || e.Reason == ByDraw
}

// ExitOf returns the Detail of a score in survival or coffee.
func ExitOf(score room.Score) Exit {
	exit, _ := score.Detail.(Exit)
	return exit
}

// Cells makes it a [room.Detail].
func (e Exit) Cells(score room.Score) map[string]string {
	return map[string]string{"out_at": room.Cell(score.Outcome == room.Out && e.Column > 0, e.Column)}
}

func (f fate) settled() bool {
	return f.outcome == room.Out || f.outcome == room.Chosen
}

func (f fate) exit() Exit {
	if !f.settled() {
		return Exit{}
	}
	return Exit{Column: f.column, Reason: f.reason, Side: f.side}
}

// Result has the chosen first, and then those who lasted longest.
func (c contest) Result(t *room.Table) room.Result {
	scores := lists.Map(t.Players(c.entrants), func(player room.Player) room.Score { return c.fates.Get(player.Seat).score(t, player) })
	slices.SortStableFunc(scores, func(a, b room.Score) int {
		return cmp.Or(order[a.Outcome]-order[b.Outcome], ExitOf(b).Column-ExitOf(a).Column)
	})
	return room.Result{Scores: append(scores, c.removed(t)...)}
}

// removed gives a line, and no place, to each entrant whom the host has removed.
func (c contest) removed(t *room.Table) []room.Score {
	seats := lists.Filter(c.entrants, func(seat room.Seat) bool { return !t.Shows(seat) && t.Rules() >= room.ThirdRules })
	return lists.Map(seats, func(seat room.Seat) room.Score {
		return room.Score{Player: t.Player(seat), Outcome: room.Out, Detail: c.fates.Get(seat).exit()}
	})
}

var order = map[room.Outcome]int{room.Chosen: 0, room.Unfinished: 1, room.Out: 2}

// score calls Unfinished whoever is still in. Under FirstRules all but the chosen one are simply out.
func (f fate) score(t *room.Table, player room.Player) room.Score {
	switch {
	case t.Rules() == room.FirstRules:
		return room.Score{Player: player, Outcome: max(room.Out, f.outcome)}
	case !f.settled():
		return room.Score{Player: player, Outcome: room.Unfinished}
	}
	return room.Score{Player: player, Outcome: f.outcome, Detail: f.exit()}
}
