package course

import (
	"cmp"
	"slices"
	"strconv"

	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// Run is what any race keeps of one who moved.
type Run struct {
	Attempts int         `json:"attempts"`
	Unlucky  int         `json:"unlucky,omitzero"`
	Slips    int         `json:"slips,omitzero"`
	Time     room.Millis `json:"time,omitzero"` // Of a crosser.
}

// Cells makes it a [room.Detail].
func (r Run) Cells(score room.Score) map[string]string {
	cells := map[string]string{"attempts": strconv.Itoa(r.Attempts), "slips": strconv.Itoa(r.Slips)}
	if score.Outcome == room.Crossed {
		cells["seconds"] = strconv.FormatFloat(float64(r.Time)/1000, 'f', 1, 64)
	}
	return cells
}

// Run returns the runner's figures.
func (r *Runner[G]) Run() Run {
	walk := r.Game.Walk()
	return Run{Attempts: walk.Attempts(), Unlucky: walk.Falls().Unlucky, Slips: walk.Falls().Slips, Time: r.Time}
}

// compare puts the better first.
func (r *Runner[G]) compare(other *Runner[G]) int {
	return cmp.Or(other.merit-r.merit, r.Arrival-other.Arrival)
}

// PlaceIn returns the runner's place as things stand, or 0 before their first press.
func (r *Runner[G]) PlaceIn(field []*Runner[G]) (place int) {
	for _, other := range field {
		if other.compare(r) < 0 {
			place++
		}
	}
	return min(r.merit, 1) * (place + 1)
}

// Scores places the field: the best first, ties by seat, then those who never moved. Whoever was removed comes last, unplaced.
func (c Course[G]) Scores(t *room.Table, detail func(*Runner[G]) room.Detail) []room.Score {
	order := slices.SortedStableFunc(slices.Values(c.Field(t)), (*Runner[G]).compare)
	removed := lists.Filter(c.Runners(), func(one *Runner[G]) bool { return !t.Shows(one.Seat) && t.Rules() >= room.ThirdRules })
	scores := lists.Map(slices.Concat(order, removed), func(one *Runner[G]) room.Score { return one.score(t, detail) })
	placed := lists.Filter(order, (*Runner[G]).Started)
	for i, place := range lists.Ranks(placed, (*Runner[G]).compare) {
		scores[i].Place, scores[i].Points = place, len(placed)-place+1
	}
	return scores
}

func (r *Runner[G]) score(t *room.Table, detail func(*Runner[G]) room.Detail) room.Score {
	if !r.Started() {
		return room.Score{Player: t.Player(r.Seat)}
	}
	return room.Score{Player: t.Player(r.Seat), Outcome: outcomes[r.Game.Walk().Phase()], Detail: detail(r)}
}

// Arrivals returns those of a field who are across, the latest first.
func Arrivals[G Game[G]](t *room.Table, field []*Runner[G]) []room.Player {
	across := lists.Filter(field, func(one *Runner[G]) bool { return one.Arrival > 0 })
	slices.SortFunc(across, func(a, b *Runner[G]) int { return b.Arrival - a.Arrival })
	return lists.Map(across, func(one *Runner[G]) room.Player { return t.Player(one.Seat) })
}

var outcomes = map[domain.Phase]room.Outcome{
	domain.Crossing: room.Unfinished, domain.Fell: room.Unfinished, domain.Crossed: room.Crossed, domain.GaveUp: room.GaveUp,
}

// Guesses is how one runner's first step on each column went.
type Guesses struct {
	Count int    `json:"count"`         // Columns stepped on.
	Fell  uint32 `json:"fell,omitzero"` // Has bit i set if the first step on column i, counted from 0, fell.
}

// after takes in one move, which has at most one fall since a fall ends it.
func (g Guesses) after(before, game domain.BridgeGame) Guesses {
	if game.Falls().Unlucky > before.Falls().Unlucky {
		g.Fell |= 1 << game.Position()
	}
	g.Count = game.Snapshot().Known
	return g
}

// OwnGame returns a seat's game with every panel that they have not stepped on blanked, or nil if they have none.
func (c Course[G]) OwnGame(seat room.Seat) *domain.BridgeGame {
	one := c.Runner(seat)
	if one == nil {
		return nil
	}
	known := one.Game.Walk().Snapshot()
	known.Bridge, _ = domain.RestoreBridge(known.Bridge.Length(), known.Bridge.Panels()&(1<<known.Known-1))
	game, _ := known.Restore() // Neither can fail: only panels have changed.
	return &game
}
