// Package records shows the records, and carries them between browsers.
package records

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/fog"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	recordCode = cookies.RegisterToken("records", format.WholeCode)
	// changeCookie carries the news of an import or a clearing across the redirect that follows it.
	changeCookie = cookies.Register("bridge_changed", format.RecordsChange)

	errBadCode = fault.New(fault.Invalid, "the record code does not open")
)

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes:    []site.Route{{Path: paths.Records, Get: showRecords, Post: replaceRecords}},
	Sentences: site.Sentences{errBadCode: func(t *text.Catalog) string { return t.Errors.Code }},
}

func showRecords(v *site.Visit) error {
	screen := recordsScreen(v)
	if v.In.Query(site.CookieCheck) != "" {
		return v.CheckCookies(paths.Records, screen)
	}
	screen.Change = views.RecordsChange(changeCookie.Load(v.Jar))
	if err := changeCookie.Delete(v.Jar); err != nil {
		return err
	}
	return v.Show(screen)
}

func recordsScreen(v *site.Visit) views.Records {
	history, inFog := player.History(v), player.FogHistory.Load(v.Jar)
	return views.Records{
		Records: history.Ledger.Records, Feats: history.Feats, Today: v.Today(), Week: player.WeekTo(v, v.Today(), history),
		Code: recordCode.Seal(v.Store, format.Carried{History: history, Fog: inFog}), Fog: inFog, Back: v.In.CameFrom(), Locked: player.Ledger.Locked(v.Jar),
	}
}

// replacement is records that a player has asked for in place of their own.
type replacement struct {
	change  views.RecordsChange
	code    string
	carried domain.Records // The code's own, before this device's dailies are added.
	history domain.History
	fog     fog.History // An import adds to these, and loses none.
}

// replaceRecords imports a code, or clears. It asks first where there is something to lose, and
// the answer names the records it was given for, so an old answer cannot wipe newer games.
func replaceRecords(v *site.Visit) error {
	current, hasFog := player.History(v).Ledger.Records, player.FogHistory.Load(v.Jar) != fog.History{}
	next, err := askedReplacement(v)
	if err != nil {
		return site.Refuse(errBadCode, recordsScreen(v).Refusing(v.In.Typed("code")))
	}
	if (current.Games > 0 || hasFog && next.change == views.RecordsCleared) && !Confirms(&v.In, current.Games) {
		question := views.ConfirmRecords{Current: current, Incoming: next.carried, Code: next.code, Fog: hasFog, Back: v.In.CameFrom()}
		return v.Show(question)
	}
	return saveReplacement(v, next)
}

func askedReplacement(v *site.Visit) (replacement, error) {
	if v.In.Sent("clear") && !v.In.Sent("code") {
		return replacement{change: views.RecordsCleared}, nil
	}
	code := recordCode.Find(v.Store, Code(&v.In), format.WholeCodeSizes)
	carried, err := recordCode.Open(v.Store, code)
	own := player.History(v).Noting(player.DailyGame.Load(v.Jar))
	joined := player.FogHistory.Load(v.Jar).Join(carried.Fog)
	return replacement{change: views.RecordsImported, code: code, carried: carried.Ledger.Records, history: own.Import(carried.History), fog: joined}, err
}

func saveReplacement(v *site.Visit, next replacement) error {
	err := errors.Join(player.SaveHistory(v, next.history), player.SaveFogHistory(v, next.fog))
	if !v.In.WantsFragment() {
		err = errors.Join(err, changeCookie.Save(v.Jar, uint8(next.change)))
	}
	if err != nil {
		return err
	}
	return v.ShowChange(paths.WithBack(paths.Records, v.In.CameFrom()), recordsScreen(v).After(next.change))
}

// Code reads what was pasted for a record code, less its spaces and line breaks.
func Code(in *site.InputView) string {
	return strings.Join(strings.FieldsFunc(in.Typed("code"), isPadding), "")
}

func isPadding(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.Cf)
}

// Confirms reports whether the player agreed to lose records of that many games.
func Confirms(in *site.InputView, games int) bool {
	return in.Typed("confirm") == strconv.Itoa(games)
}
