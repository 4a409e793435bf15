package drawing

import (
	"slices"

	"bridge/domain/draw"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// Record is all that it takes to redo a finished draw, with its round.
type Record struct {
	room.Sealed
	Seal draw.Digest `json:"seal"`
}

// RecordOf returns a result's, if it is a draw's.
func RecordOf(result room.Result) (Record, bool) {
	record, found := result.Record.(Record)
	return record, found
}

// Draw redoes it.
func (r Record) Draw(round room.Round) draw.Draw {
	return draw.Draw{List: r.List(), Word: SetupOf(round).Word, Places: Places(round)}
}

// Screened makes it a [room.Screener]. The tickets stay as they are, but the file no longer has its seal.
func (r Record) Screened(shows func(room.Player) bool) any {
	r.Entrants = r.nameless(shows)
	return r
}

// Whole is false once a name has been screened out.
func (r Record) Whole() bool {
	return !slices.ContainsFunc(r.Entrants, func(entrant room.Entrant) bool { return entrant.Name == "" })
}

func (r Record) nameless(shows func(room.Player) bool) []room.Entrant {
	if !slices.ContainsFunc(r.Entrants, func(entrant room.Entrant) bool { return !shows(entrant.Player) }) {
		return r.Entrants
	}
	return lists.Map(r.Entrants, func(entrant room.Entrant) room.Entrant {
		if !shows(entrant.Player) {
			entrant.Player = room.Player{Seat: entrant.Seat}
		}
		return entrant
	})
}

// Team is a score's Detail where the goal is teams. It counts from 1.
type Team int

// Cells makes it a [room.Detail].
func (t Team) Cells(room.Score) map[string]string {
	return map[string]string{"team": room.Cell(true, int(t))}
}

// Result has the whole order, and no line for whoever sat out.
func (s show) Result(t *room.Table) room.Result {
	result := room.Result{Record: s.record}
	for i, entry := range s.record.Draw(t.Round()).Order() {
		result.Scores = append(result.Scores, scoreAt(i+1, s.record.Entrants[entry.Person].Player, t.Round()))
	}
	return result
}

func scoreAt(place int, player room.Player, round room.Round) room.Score {
	score := room.Score{Player: player, Outcome: room.Out, Place: place}
	if place <= Places(round) {
		score.Outcome = room.Chosen
	}
	if teams := SetupOf(round).Teams; teams > 0 {
		score.Detail = Team(draw.TeamOf(place, teams))
	}
	return score
}

// Picked returns an award's winners. An order and teams have none, though someone crosses in those too.
func Picked(award room.Award) []room.Winner {
	if SetupOf(award.Round).Goal != draw.Pick {
		return nil
	}
	return award.Winners
}
