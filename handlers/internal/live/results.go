package live

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"bridge/domain/room"
)

// byteOrderMark makes Korean Excel read the file as UTF-8.
const byteOrderMark = "\ufeff"

var resultColumns = strings.Split("round,kind,length,name,place,points,outcome,attempts,unlucky,slips,seconds", ",")

func sendResults(r *roomVisit) error {
	state, err := r.look()
	if err != nil {
		return err
	}
	if !state.IsHost(r.me) {
		return room.ErrNotHost
	}
	return r.sendCSV(resultRows(state.Results()))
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

func resultRows(results []room.Result) [][]string {
	rows := [][]string{resultColumns}
	for _, result := range results {
		for _, score := range result.Scores {
			rows = append(rows, resultRow(result.Round, score))
		}
	}
	return rows
}

// resultRow leaves empty what does not apply, so that a column's average is of those it does apply to.
func resultRow(round room.Round, score room.Score) []string {
	raced, moved := round.Kind == room.Race, score.Place > 0
	return []string{
		strconv.Itoa(round.Number), round.Kind.String(), cellIf(raced, int(round.Length)), asText(score.Name),
		cellIf(moved, score.Place), strconv.Itoa(score.Points), score.Outcome.String(),
		cellIf(moved, score.Attempts), cellIf(moved, score.Falls.Unlucky), cellIf(moved, score.Falls.Slips), secondsCell(score),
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

// asText keeps a spreadsheet from running a name as a formula. East Asian ones take the full-width signs too.
func asText(name string) string {
	if first, _ := utf8.DecodeRuneInString(norm.NFKC.String(name)); strings.ContainsRune("=+-@", first) {
		return "'" + name
	}
	return name
}
