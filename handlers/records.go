package handlers

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"unicode"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	recordCode = cookies.RegisterToken("records", format.RecordCode)
	// changeCookie carries the news of an import or a clearing across the redirect that follows it.
	changeCookie = cookies.Register("bridge_changed", format.RecordsChange)

	errBadCode = errors.New("the record code does not open")
)

var recordsFeature = feature{
	routes:   []route{{path: paths.Records, get: showRecords, post: replaceRecords}},
	problems: []problem{{cause: errBadCode, status: badInput, message: says(func(t *text.Errors) string { return t.Code })}},
}

func showRecords(v *visit) error {
	screen := v.recordsScreen()
	if v.in.Query(cookieCheck) != "" {
		return checkCookies(v, paths.Records, screen)
	}
	screen.Change = views.RecordsChange(changeCookie.Load(v.jar))
	if err := changeCookie.Delete(v.jar); err != nil {
		return err
	}
	return v.show(screen)
}

func (v *visit) recordsScreen() views.Records {
	history := v.history()
	return views.Records{
		Records: history.Ledger.Records, Feats: history.Feats, Today: v.today(), Week: v.weekTo(v.today(), history),
		Code: recordCode.Seal(v.store, history), Back: v.in.CameFrom(), Locked: ledgerCookie.Locked(v.jar),
	}
}

// replacement is records that a player has asked for in place of their own.
type replacement struct {
	change  views.RecordsChange
	code    string
	history domain.History
}

// replaceRecords imports a code, or clears. It asks first where there is something to lose, and
// the answer names the records it was given for, so an old answer cannot wipe newer games.
func replaceRecords(v *visit) error {
	current := v.history().Ledger.Records
	next, err := v.askedReplacement()
	if err != nil {
		return refusal{cause: errBadCode, screen: v.recordsScreen().Refusing(v.in.Typed("code"))}
	}
	if current.Games > 0 && !v.in.Confirms(current.Games) {
		question := views.ConfirmRecords{Current: current, Incoming: next.history.Ledger.Records, Code: next.code, Back: v.in.CameFrom()}
		return v.render(http.StatusOK, v.page(question))
	}
	return v.saveReplacement(next)
}

func (v *visit) askedReplacement() (replacement, error) {
	if v.in.Sent("clear") && !v.in.Sent("code") {
		return replacement{change: views.RecordsCleared}, nil
	}
	code := recordCode.Find(v.store, v.in.Code(), format.RecordCodeSizes)
	carried, err := recordCode.Open(v.store, code)
	own := v.history().Noting(dailyCookie.Load(v.jar))
	return replacement{change: views.RecordsImported, code: code, history: own.Import(carried)}, err
}

func (v *visit) saveReplacement(next replacement) error {
	err := v.saveHistory(next.history)
	if !v.in.WantsFragment() {
		err = errors.Join(err, changeCookie.Save(v.jar, uint8(next.change)))
	}
	if err != nil {
		return err
	}
	return v.showChange(paths.WithBack(paths.Records, v.in.CameFrom()), v.recordsScreen().After(next.change))
}

// Code reads what was pasted for a record code, less its spaces and line breaks.
func (in *InputView) Code() string {
	return strings.Join(strings.FieldsFunc(in.Typed("code"), isPadding), "")
}

func isPadding(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.Cf)
}

// Confirms reports whether the player agreed to lose records of that many games.
func (in *InputView) Confirms(games int) bool {
	return in.Typed("confirm") == strconv.Itoa(games)
}
