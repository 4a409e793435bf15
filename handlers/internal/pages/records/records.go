// Package records shows the records, and carries them between browsers.
package records

import (
	"errors"
	"strconv"

	"bridge/domain/fault"
	"bridge/domain/records"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/paths"
	view "bridge/views/records"
	"bridge/views/text"
)

var (
	recordCode = store.RegisterToken("records", format.RecordCode)
	// changeCookie carries the news of an import or a clearing across the redirect that follows it.
	changeCookie = store.Register("bridge_changed", format.RecordsChange)

	errBadCode = fault.New(fault.Invalid, "the record code does not open")
)

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes:    []site.Route{{Path: paths.Records, Get: showRecords, Post: changeRecords}},
	Sentences: site.Sentences{errBadCode: func(t *text.Catalog) string { return t.Errors.Code }},
}

func showRecords(v *site.Visit) error {
	screen := recordsScreen(v)
	if v.In.Query(site.CookieCheck) != "" {
		return v.CheckCookies(paths.Records, screen)
	}
	screen.Change = view.Change(changeCookie.Load(v.Jar))
	changeCookie.Delete(v.Jar)
	return v.Show(screen)
}

func recordsScreen(v *site.Visit) view.Records {
	history := player.History.Load(v.Jar)
	total, puzzles := history.Total()
	return view.Records{
		History: history, Tally: total, Puzzles: puzzles, Streak: player.Streak(v, &history.Calendar),
		Code: codeOf(v, history), Back: v.In.CameFrom(), Locked: player.History.Locked(v.Jar),
	}
}

// codeOf adds what tells the next device who the player is.
func codeOf(v *site.Visit, history records.History) string {
	if signature := player.Signature.Load(v.Jar); signature != 0 {
		history = history.Merge(records.History{Signatures: []uint32{uint32(signature)}})
	}
	return recordCode.Seal(v.Store, format.Carried{History: history, Results: player.Results.Load(v.Jar), Name: player.Nickname.Load(v.Jar)})
}

func changeRecords(v *site.Visit) error {
	if v.In.Sent("clear") && !v.In.Sent("code") {
		return clearRecords(v)
	}
	return importRecords(v)
}

// importRecords loses nothing, so it asks nothing. A name that the browser already has stays.
func importRecords(v *site.Visit) error {
	code, err := recordCode.Find(v.Store, v.In.Typed("code"))
	if err != nil {
		return site.Refuse(errBadCode, recordsScreen(v).Refusing(v.In.Typed("code")))
	}
	return report(v, view.Imported, merge(v, code))
}

func merge(v *site.Visit, code format.Carried) (err error) {
	if code.Name != "" && player.Nickname.Load(v.Jar) == "" {
		err = player.Nickname.Save(v.Jar, code.Name)
	}
	if len(code.Results) > 0 {
		err = errors.Join(err, player.Results.Save(v.Jar, player.Results.Load(v.Jar).Merge(code.Results)))
	}
	return errors.Join(err, player.Record(v, func(own records.History) records.History { return own.Merge(code.History) }))
}

// clearRecords asks first. The answer names the number of games that it was given for, so an old one cannot wipe newer games.
func clearRecords(v *site.Visit) error {
	history := player.History.Load(v.Jar)
	if total, _ := history.Total(); !history.Empty() && v.In.Typed("confirm") != strconv.Itoa(total.Games) {
		return v.Show(view.Confirm{Games: total.Games, Back: v.In.CameFrom()})
	}
	player.History.Delete(v.Jar)
	player.Results.Delete(v.Jar)
	return report(v, view.Cleared, nil)
}

func report(v *site.Visit, change view.Change, err error) error {
	if err == nil && !v.In.WantsFragment() {
		err = changeCookie.Save(v.Jar, uint8(change))
	}
	if err != nil {
		return err
	}
	return v.ShowChange(paths.WithBack(paths.Records, v.In.CameFrom()), recordsScreen(v).After(change))
}
