package room

import (
	"cmp"
	"slices"

	"bridge/domain/fault"
	"bridge/domain/internal/lists"
)

// The reasons for which a round for winners is refused.
var (
	ErrNobodyLeft = fault.New(fault.Conflict, "everyone sits out")
	ErrNoWinner   = fault.New(fault.Conflict, "no such winner")
)

// Excuse is why someone sits out of a round that its kind Awards.
type Excuse uint8

// The values are stored in the log: add to them, never renumber.
const (
	TakesPart Excuse = iota
	HasWon
	StruckOut
)

// Ledger is what a room remembers of its winners, and has yet to give.
type Ledger struct {
	Prizes  []Prize `json:"prizes,omitzero"`
	Repeats bool    `json:"repeats,omitzero"` // Those who have won take part all the same.
	Won     []Seat  `json:"won,omitzero"`     // Since the host last started over.
	Struck  []Seat  `json:"struck,omitzero"`  // As absent, and not brought back.
}

// Excuse says why a seat sits out, if it does.
func (l Ledger) Excuse(seat Seat) Excuse {
	switch {
	case slices.Contains(l.Struck, seat):
		return StruckOut
	case !l.Repeats && slices.Contains(l.Won, seat):
		return HasWon
	}
	return TakesPart
}

// Awards reports a round whose winners sit out of the next such round.
func (r Round) Awards() bool {
	return r.Kind != nil && r.Kind.Awards != nil && r.Kind.Awards(r)
}

// excuse keeps a redrawn place from someone who has another of the same award, even where winners may repeat.
func (r Room) excuse(seat Seat) Excuse {
	if r.rules < ThirdRules || !r.round.Awards() {
		return TakesPart
	}
	if r.round.Redraws.Round > 0 && r.winIn(Win{Round: r.round.Redraws.Round, Seat: seat}) >= 0 {
		return HasWon
	}
	return r.ledger.Excuse(seat)
}

func (t *Table) checkEntrants() error {
	if t.Round().Awards() && len(t.Entrants()) == 0 {
		return ErrNobodyLeft
	}
	return nil
}

func (l Ledger) after(result Result) Ledger {
	if result.Awards() {
		l.Won = slices.Concat(l.Won, lists.Map(result.Chosen(), func(score Score) Seat { return score.Seat }))
	}
	return l
}

// Win names one place of an award.
type Win struct {
	Round int  `json:"round"` // That first gave the award, even if this place came by a redraw.
	Seat  Seat `json:"seat"`
}

// winIn returns the index of the result that gave such a win, or -1.
func (r Room) winIn(win Win) int {
	return slices.IndexFunc(r.results, func(result Result) bool {
		if result.award() != win.Round || !result.Awards() {
			return false
		}
		score, _ := result.Score(win.Seat)
		return score.Outcome == Chosen
	})
}

func (r Round) award() int {
	return cmp.Or(r.Redraws.Round, r.Number)
}

// withStakes settles what the round that is starting is for. A redraw strikes its winner out, and is for what they won.
func (r Room) withStakes() (Room, error) {
	win := r.round.Redraws
	if win == (Win{}) {
		r.round.Prize = r.round.Awards() && slices.ContainsFunc(r.ledger.Prizes, func(p Prize) bool { return p.Name == r.round.Stake })
		return r, nil
	}
	if i := r.winIn(win); i >= 0 {
		return r.struckOut(i, win), nil
	}
	return r, ErrNoWinner
}

func (r Room) struckOut(i int, win Win) Room {
	result := r.results[i]
	result.Scores, r.results = slices.Clone(result.Scores), slices.Clone(r.results)
	result.Scores[result.index(win.Seat)].Outcome = Absent
	r.results[i], r.round.Stakes = result, Stakes{Stake: result.Stake, Paced: result.Paced, Prize: result.Prize, Redraws: win}
	if won := slices.Index(r.ledger.Won, win.Seat); won >= 0 {
		r.ledger.Won = slices.Delete(slices.Clone(r.ledger.Won), won, won+1)
	}
	r.ledger.Struck = append(lists.Without(r.ledger.Struck, win.Seat), win.Seat)
	return r
}

func (r Room) allowRepeats(e Event) (Room, error) {
	return r.changeLedger(r.ledger.Repeats != e.On, func(l *Ledger) { l.Repeats = e.On })
}

func (r Room) startOver(Event) (Room, error) {
	return r.changeLedger(len(r.ledger.Won) > 0, func(l *Ledger) { l.Won = nil })
}

func (r Room) bringBack(e Event) (Room, error) {
	return r.changeLedger(slices.Contains(r.ledger.Struck, e.Seat), func(l *Ledger) { l.Struck = lists.Without(l.Struck, e.Seat) })
}

func (r Room) changeLedger(needed bool, edit func(*Ledger)) (Room, error) {
	if !needed {
		return r, nil
	}
	edit(&r.ledger)
	return r.revised(), nil
}

// Award is a round that chose people, with the redraws of its places.
type Award struct {
	Round
	Winners []Winner // Whoever was drawn in another's place follows them.
}

// Winner is someone who was chosen. Their Outcome is Absent if they have been struck out since.
type Winner struct {
	Score
	In *Result
}

// Awards returns the board of winners, from the first round.
func Awards(results []Result) (awards []Award) {
	for i, result := range results {
		if result.Kind.Awards != nil && result.Redraws == (Win{}) {
			awards = append(awards, Award{Round: result.Round, Winners: winnersFrom(results[i:])})
		}
	}
	return awards
}

func winnersFrom(results []Result) (winners []Winner) {
	for i := range results {
		if result := &results[i]; result.award() == results[0].Number {
			replaced := slices.IndexFunc(winners, func(w Winner) bool { return w.Seat == result.Redraws.Seat })
			winners = slices.Insert(winners, cmp.Or(replaced+1, len(winners)), result.winners()...)
		}
	}
	return winners
}

func (r *Result) winners() []Winner {
	scores := lists.Filter(r.Scores, func(score Score) bool { return score.Outcome == Chosen || score.Outcome == Absent })
	return lists.Map(scores, func(score Score) Winner { return Winner{Score: score, In: r} })
}
