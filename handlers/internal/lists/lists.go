// Package lists takes a list of people from a form: as text or as a file, with what was chosen on its reading.
package lists

import (
	"slices"
	"strings"

	"bridge/domain/roster"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/web"
	"bridge/views/reading"
)

// Read returns the list as it is to be shown again, even with an error. Unless it is Shown, its people can be used.
func Read(in *site.InputView, size roster.Size) (reading.List, error) {
	list, err := source(in)
	if err != nil {
		return list, err
	}
	list.Choice.Several = size.Least > 1
	if list.Reading, err = roster.Read(list.Text, list.Choice); err != nil {
		return list, err
	}
	return judged(in, ticked(in, list), size)
}

// source finds the text: of a file, of another sheet of the file before, or as it was typed.
func source(in *site.InputView) (reading.List, error) {
	list := carried(in)
	if file := in.Upload(); file.Name != "" || file.Data != nil {
		sheets, err := sheetsOf(file.Data)
		if err != nil {
			return reading.List{Text: list.Text}, err
		}
		list = reading.List{File: file.Name, Sheets: sheets}.Opening(firstWithNames(sheets))
	}
	return list.Opening(in.Typed("sheet")), nil
}

// carried is what a reading's form sends back, since the server keeps nothing of a list that is not yet accepted.
func carried(in *site.InputView) reading.List {
	list := reading.List{Text: in.Typed(web.ListField), File: in.Typed("from"), Sheet: in.Typed("at")}
	list.Choice = roster.Choice{More: in.Typed("more"), Shorten: in.Sent("shorten")}
	for _, role := range in.Repeated("column") {
		list.Choice.Roles = append(list.Choice.Roles, roster.Role(role))
	}
	for i, titles := 0, in.Repeated("titles"); i < min(len(titles), len(in.Repeated("sheets"))); i++ {
		list.Sheets = append(list.Sheets, reading.Sheet{Title: titles[i], Text: in.Repeated("sheets")[i]})
	}
	return list
}

func firstWithNames(sheets []reading.Sheet) string {
	hasNames := func(sheet reading.Sheet) bool {
		read, err := roster.Read(sheet.Text, roster.Choice{})
		return err != nil || read.HasNames()
	}
	if len(sheets) == 1 {
		return sheets[0].Title
	}
	return sheets[max(0, slices.IndexFunc(sheets, hasNames))].Title
}

// ticked goes by name, so that the ticks outlast a change to the rest of the list.
func ticked(in *site.InputView, list reading.List) reading.List {
	ticks := map[string]bool{}
	for label := range strings.SplitSeq(in.Typed("offered"), ",") {
		ticks[label] = false
	}
	for _, label := range in.Repeated("keep") {
		ticks[label] = true
	}
	list.Reading = list.Keeping(ticks)
	return list
}

// judged has the reading shown until it is accepted, and then too if the fault may lie in it.
func judged(in *site.InputView, list reading.List, size roster.Size) (reading.List, error) {
	if list.Shown = len(list.Entries) > 0 && !accepted(in, list); list.Shown {
		return list, nil
	}
	err := size.Check(list.People())
	list.Shown = err != nil && len(list.Entries) > 1
	return list, Explained(err)
}

// accepted holds for a list that needs no reading, and for a confirmed one that is still what the page showed.
func accepted(in *site.InputView, list reading.List) bool {
	if in.Sent("offered") {
		return !in.Sent("review", "sheet") && in.Sent("confirm", "goal") && in.Typed("offered") == list.Offered()
	}
	return in.Sent("confirm") || list.Plain() && len(list.Sheets) < 2 && !in.Sent("review", "save")
}
