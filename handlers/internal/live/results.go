package live

import (
	"bytes"
	"encoding/csv"
	"maps"
	"strconv"
	"strings"

	"bridge/domain/room"
)

// byteOrderMark makes Korean Excel read the file as UTF-8.
const byteOrderMark = "\ufeff"

// columns are the file's headings. New ones go at the end, and a kind of round fills those that it has.
var columns = strings.Split("round,kind,length,name,place,points,outcome,attempts,unlucky,slips,seconds,seat,out_at,fallen_stops,hinted_stops,stake,team,solved", ",")

// forHost makes a handler of a file that has every result, removed names included.
func forHost(send func(*roomVisit, []room.Result) error) func(*roomVisit) error {
	return func(r *roomVisit) error {
		state, err := r.look()
		if err != nil {
			return err
		}
		if !state.IsHost(r.me) {
			return room.ErrNotHost
		}
		return send(r, state.Results())
	}
}

func sendResults(r *roomVisit, results []room.Result) error {
	file := bytes.NewBufferString(byteOrderMark)
	if err := csv.NewWriter(file).WriteAll(resultRows(results)); err != nil {
		return err
	}
	r.attach("room-"+r.code.String()+".csv", "text/csv; charset=utf-8", file.Bytes())
	return nil
}

func resultRows(results []room.Result) [][]string {
	rows := [][]string{columns}
	for _, result := range results {
		for _, score := range result.Scores {
			rows = append(rows, inColumns(cellsOf(result.Round, score)))
		}
	}
	return rows
}

func cellsOf(round room.Round, score room.Score) map[string]string {
	cells := map[string]string{
		"round": strconv.Itoa(round.Number), "kind": round.Kind.Name, "length": room.Cell(round.Length > 0, int(round.Length)),
		"name": asText(score.Name), "seat": strconv.Itoa(int(score.Seat)), "outcome": score.Outcome.String(),
		"place": room.Cell(score.Place > 0, score.Place), "points": strconv.Itoa(score.Points), "stake": asText(round.Stake),
	}
	if score.Detail != nil {
		maps.Copy(cells, score.Detail.Cells(score))
	}
	return cells
}

func inColumns(cells map[string]string) (row []string) {
	for _, column := range columns {
		row = append(row, cells[column])
	}
	return row
}
