package lists

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"bridge/domain/roster"
	"bridge/views/reading"
)

// The size of a workbook. All its sheets travel in the reading's form, so their text is held well below web.MaxList.
const (
	maxUnpacked = 8 << 20
	maxText     = 768 << 10
	maxCell     = 400
)

func workbookOf(file []byte, archive *zip.Reader) ([]reading.Sheet, error) {
	if unpackedSize(archive) > maxUnpacked {
		return nil, errUnpacked
	}
	opened, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked, RawCellValue: true})
	if err != nil || len(opened.GetSheetList()) == 0 {
		return nil, errFileKind
	}
	// Within those limits it is all in memory, and there is nothing to close.
	return (&workbook{File: opened, room: maxText}).sheets()
}

func unpackedSize(archive *zip.Reader) (size uint64) {
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnpacked+1)
	}
	return size
}

type workbook struct {
	*excelize.File
	room int // The bytes of text that it may still give.
}

// sheets are those that can be seen and hold anything, up to the first for which there is no room.
func (w *workbook) sheets() (sheets []reading.Sheet, _ error) {
	for _, title := range slices.DeleteFunc(w.GetSheetList(), w.hides) {
		if text := w.textOf(title); text != "" && w.room >= 0 {
			sheets = append(sheets, reading.Sheet{Title: title, Text: text})
		}
	}
	if sheets == nil {
		return nil, w.whyNone()
	}
	return sheets, nil
}

func (w *workbook) hides(title string) bool {
	visible, _ := w.GetSheetVisible(title)
	return !visible
}

func (w *workbook) whyNone() error {
	if w.room < 0 {
		return errUnpacked
	}
	return errEmpty
}

// textOf writes a sheet as it would be pasted, up to just past the rows that a list may have. A chart has no rows.
func (w *workbook) textOf(title string) string {
	var text strings.Builder
	if rows, err := w.Rows(title); err == nil && w.room >= 0 {
		w.dropEssays(rows)
		writer := csv.NewWriter(&text)
		writer.Comma = '\t'
		_ = writer.WriteAll(w.cellsOf(rows)) // A builder takes anything.
	}
	return text.String()
}

// dropEssays empties the shared strings that are far too long for a name. Every cell that uses one gets a copy,
// so a small file could grow without bound.
// Asking for the cells before the first row is what loads them.
func (w *workbook) dropEssays(rows *excelize.Rows) {
	if w.SharedStrings != nil {
		return
	}
	_, _ = rows.Columns()
	for i := 0; w.SharedStrings != nil && i < len(w.SharedStrings.SI); i++ {
		if shared := &w.SharedStrings.SI[i]; len(shared.String()) > maxCell || len(shared.R) > maxCell {
			shared.T, shared.R = nil, nil
		}
	}
}

func (w *workbook) cellsOf(rows *excelize.Rows) (all [][]string) {
	for len(all) <= roster.MaxRows && w.room >= 0 && rows.Next() {
		cells, _ := rows.Columns() // A damaged row gives the cells before the damage.
		w.room -= len(strings.Join(cells, "\t")) + 1
		if len(cells) > 0 {
			all = append(all, undivided(cells))
		}
	}
	return all
}

// undivided takes the commas out, since a sheet of one column has no tabs to show that each row is one cell.
func undivided(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, ",", " ")
	}
	return cells
}
