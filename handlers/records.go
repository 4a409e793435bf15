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
	recordsCookie = cookies.Register("bridge_records", format.Ledger)
	recordCode    = cookies.RegisterToken("records", format.Records)

	errBadCode = errors.New("the record code does not open")
)

var recordsFeature = feature{
	routes:   []route{{path: paths.Records, get: showRecords, post: replaceRecords}},
	problems: []problem{{cause: errBadCode, status: badInput, message: says(func(t *text.Errors) string { return t.Code })}},
}

// opensOrEnds reports a match's start, its first move or its finish. The moves between leave the records alone.
func opensOrEnds(before, after domain.Match) bool {
	return before.ID != after.ID || before.Game.Turn() == 0 || !after.InProgress()
}

// keepRecords counts match if it has finished. Saving renews the cookie's life either way.
func (v *visit) keepRecords(match domain.Match) error {
	ledger := recordsCookie.Load(v.jar).Count(match)
	if ledger == (domain.Ledger{}) {
		return nil
	}
	return recordsCookie.Save(v.jar, ledger)
}

func showRecords(v *visit) error {
	if v.in.Query(cookieCheck) != "" {
		return checkCookies(v, paths.Records, v.recordsScreen(domain.Records{}))
	}
	return v.show(v.recordsScreen(recordsCookie.Load(v.jar).Records))
}

func (v *visit) recordsScreen(records domain.Records) views.Records {
	return views.Records{Records: records, Today: v.today(), Code: recordCode.Seal(v.store, records), Back: v.in.CameFrom()}
}

// replaceRecords imports a code, or clears. It asks first where there is something to lose, and
// the answer names the records it was given for, so an old answer cannot wipe newer games.
func replaceRecords(v *visit) error {
	ledger := recordsCookie.Load(v.jar)
	incoming, err := v.incomingRecords()
	if err != nil {
		return refusal{cause: errBadCode, screen: v.recordsScreen(ledger.Records).Refusing(v.in.Typed("code"))}
	}
	if ledger.Records.Games > 0 && !v.in.Confirms(ledger.Records.Games) {
		return v.render(http.StatusOK, v.page(views.ConfirmRecords{Current: ledger.Records, Incoming: incoming, Code: v.in.Code()}))
	}
	return v.saveRecords(domain.Ledger{Records: incoming, Counted: ledger.Counted})
}

func (v *visit) incomingRecords() (domain.Records, error) {
	if v.in.Sent("clear") && !v.in.Sent("code") {
		return domain.Records{}, nil
	}
	return recordCode.Open(v.store, v.in.Code())
}

func (v *visit) saveRecords(ledger domain.Ledger) error {
	if err := recordsCookie.Save(v.jar, ledger); err != nil {
		return err
	}
	return v.showChange(paths.Records, v.recordsScreen(ledger.Records))
}

// Code reads a record code, less the spaces and line breaks that carrying it adds.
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
