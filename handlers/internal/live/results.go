package live

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"bridge/domain/room"
)

// byteOrderMark makes Korean Excel read the file as UTF-8.
const byteOrderMark = "\ufeff"

// A room of the first rules has only the first columns, so that its file is the same from either release.
var (
	firstColumns = strings.Split("round,kind,length,name,place,points,outcome,attempts,unlucky,slips,seconds", ",")
	allColumns   = slices.Concat(firstColumns, strings.Split("seat,out_at,fallen_stops,hinted_stops", ","))
)

var columnsOf = [...][]string{room.FirstRules: firstColumns, room.SecondRules: allColumns}

func sendResults(r *roomVisit) error {
	state, err := r.look()
	if err != nil {
		return err
	}
	if !state.IsHost(r.me) {
		return room.ErrNotHost
	}
	return r.sendCSV(resultRows(state.Room))
}

func (r *roomVisit) sendCSV(rows [][]string) error {
	file := bytes.NewBufferString(byteOrderMark)
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return err
	}
	r.Reply.Header().Set("Content-Disposition", `attachment; filename="room-`+r.code.String()+`.csv"`)
	r.Reply.Send(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
	return nil
}

func resultRows(of room.Room) [][]string {
	rows := [][]string{columnsOf[of.Rules()]}
	for _, result := range of.Results() {
		for _, score := range result.Scores {
			rows = append(rows, resultRow(result.Round, score)[:len(rows[0])])
		}
	}
	return rows
}

// resultRow leaves empty what does not apply, so that a column's average is of those it does apply to.
func resultRow(round room.Round, score room.Score) []string {
	moved := score.Place > 0
	guessed, thought := moved && round.Kind == room.Race, moved && round.Kind == room.Fog
	return []string{
		strconv.Itoa(round.Number), round.Kind.String(), cellIf(round.Length > 0, int(round.Length)), asText(score.Name),
		cellIf(moved, score.Place), strconv.Itoa(score.Points), score.Outcome.String(),
		cellIf(moved, score.Attempts), cellIf(guessed, score.Falls.Unlucky), cellIf(moved, score.Falls.Slips), secondsCell(score),
		strconv.Itoa(int(score.Seat)), cellIf(score.Outcome == room.Out, score.Column),
		cellIf(thought, score.Stops.Fallen), cellIf(thought, score.Stops.Hinted),
	}
}

func cellIf(applies bool, value int) string {
	if !applies {
		return ""
	}
	return strconv.Itoa(value)
}

func secondsCell(score room.Score) string {
	if score.Outcome != room.Crossed {
		return ""
	}
	return strconv.FormatFloat(float64(score.Time)/1000, 'f', 1, 64)
}
