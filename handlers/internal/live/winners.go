package live

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"bridge/domain"
	"bridge/domain/draw"
	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/domain/room/drawing"
	"bridge/handlers/internal/site"
	drawview "bridge/views/live/draw"
	"bridge/views/paths"
)

var (
	errNoDraw   = fault.New(fault.NotFound, "no such finished draw")
	errWithheld = fault.New(fault.Forbidden, "the file holds a removed name")
)

// readRedraw takes the word and the seal as a start does. The room fills in the stakes.
func readRedraw(in *site.InputView) (room.Event, error) {
	var win room.Win
	if _, err := fmt.Sscanf(in.Typed("redraw"), "%d:%d", &win.Round, &win.Seat); err != nil || win.Round < 1 {
		return room.Event{}, room.ErrNoWinner
	}
	word, err := draw.ParseWord(in.Typed("word"))
	setup := drawing.Setup{Word: word, Shown: in.Typed("seal")}
	return room.Event{Verb: room.Start, On: true, Round: room.Round{Kind: drawing.Kind, Stakes: room.Stakes{Redraws: win}, Setup: setup}}, err
}

func readRepeats(in *site.InputView) (room.Event, error) {
	on, err := ParseChoice(in.Typed("repeats"), "on", "off")
	return room.Event{Verb: room.AllowRepeats, On: on}, err
}

// readPrizes gets the whole list with each change, so that a post sent twice gives the same list.
func readPrizes(in *site.InputView) (room.Event, error) {
	prizes, err := room.ParsePrizes(in.Typed("prizes") + "\n" + in.Typed("add"))
	if i, sent := placeIn(prizes, in.Typed("up")); sent && i > 0 {
		prizes[i-1], prizes[i] = prizes[i], prizes[i-1]
	}
	if i, sent := placeIn(prizes, in.Typed("drop")); sent {
		prizes = slices.Delete(prizes, i, i+1)
	}
	return room.Event{Verb: room.SetPrizes, Prizes: prizes}, err
}

func placeIn(prizes []room.Prize, typed string) (int, bool) {
	i, err := strconv.Atoi(typed)
	return i, err == nil && 0 <= i && i < len(prizes)
}

// showProof serves a finished draw's check page, or its file.
func showProof(r *roomVisit) error {
	state, err := r.lookAsAudience()
	if err != nil {
		return err
	}
	check, err := r.checkOf(state.SeenBy(room.Viewer{ID: r.me}), strings.TrimSuffix(r.In.PathPart("round"), paths.DrawFile))
	if err != nil {
		return err
	}
	return r.sendProof(check, state.Results())
}

func (r *roomVisit) checkOf(seen room.Seen, number string) (drawview.Check, error) {
	for _, result := range seen.Results {
		if record, drawn := drawing.RecordOf(result); drawn && strconv.Itoa(result.Number) == number {
			return drawview.Check{Code: r.code.String(), Round: result.Round, Record: record, Hosts: seen.Me.Hosts}, nil
		}
	}
	return drawview.Check{}, errNoDraw
}

func (r *roomVisit) sendProof(check drawview.Check, results []room.Result) error {
	switch {
	case !strings.HasSuffix(r.In.PathPart("round"), paths.DrawFile):
		return r.Show(check)
	case !check.Record.Whole() && !check.Hosts:
		return errWithheld
	}
	record, _ := drawing.RecordOf(results[check.Round.Number-1])
	r.attach(drawview.FileName(check.Code, check.Round.Number), "text/plain; charset=utf-8", []byte(record.List().File()))
	return nil
}

func (r *roomVisit) attach(name, contentType string, content []byte) {
	r.Reply.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	r.Reply.Send(http.StatusOK, contentType, content)
}

const xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

func sendWinners(r *roomVisit, results []room.Result) error {
	book, err := workbook(winnerRows(results, r.Zone))
	if err == nil {
		r.attach("winners-"+r.code.String()+".xlsx", xlsxType, book)
	}
	return err
}

func winnerRows(results []room.Result, zone *time.Location) [][]string {
	rows := [][]string{{"prize", "name", "tag", "outcome", "time", "seal", "word"}}
	for _, award := range room.Awards(results) {
		for _, winner := range drawing.Picked(award) {
			rows = append(rows, winnerRow(cmp.Or(award.Stake, award.Kind.Name), winner, zone))
		}
	}
	return rows
}

func winnerRow(prize string, winner room.Winner, zone *time.Location) []string {
	name, tag := domain.SplitTag(winner.Name)
	at, seal := time.UnixMilli(int64(winner.In.At)).In(zone).Format(time.DateTime), ""
	if record, drawn := drawing.RecordOf(*winner.In); drawn {
		seal = record.Seal.String()
	}
	return []string{prize, name, tag, winner.Outcome.String(), at, seal, drawing.SetupOf(winner.In.Round).Word}
}

// workbook has only text cells, so no name is run as a formula or turned into a date.
func workbook(rows [][]string) ([]byte, error) {
	book := excelize.NewFile()
	sheet := book.GetSheetName(0)
	asText, err := book.NewStyle(&excelize.Style{NumFmt: 49})
	err = cmp.Or(err, book.SetColStyle(sheet, "A:G", asText), book.SetColWidth(sheet, "A", "G", 20))
	for i, row := range rows {
		err = cmp.Or(err, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
	}
	file, writeErr := book.WriteToBuffer()
	return file.Bytes(), cmp.Or(err, writeErr, book.Close())
}
