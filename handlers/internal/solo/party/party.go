// Package party is a game that several players take in turns on one device.
package party

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"bridge/domain"
	"bridge/domain/party"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/solo"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/board"
	"bridge/views/page"
	view "bridge/views/party"
	"bridge/views/paths"
	"bridge/views/text"
)

var partyCookie = store.Register("bridge_party", format.Party)

var partyFields = []string{typedField, "length"}

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes: []site.Route{
		{Path: paths.Party, Get: onParty(solo.Show), Post: onParty(solo.StartOrAnswer), Lists: true},
		{Path: paths.NewParty, Get: onParty(solo.ShowSetup), Post: onParty(solo.Start), Lists: true},
	},
	Sentences: site.Sentences{
		errUncounted:   func(t *text.Catalog) string { return t.Errors.TooMany },
		party.ErrRule:  func(t *text.Catalog) string { return t.Party.BadRule },
		party.ErrClock: func(t *text.Catalog) string { return t.Party.BadClock },
	},
	Status:      status,
	SetupFields: partyFields,
	PlayedAt:    site.Pages(paths.Party, paths.NewParty),
}

func load(v *site.Visit) party.Party {
	return partyCookie.Load(v.Jar).At(v.Now().Unix())
}

func status(v *site.Visit, menu *page.Menu) {
	if match := load(v); match.InProgress() {
		menu.Party = solo.Underway(paths.Party, match.Match)
		menu.Party.Name = match.Playing(menu.Party.Attempts).Name
	}
}

// mode is the browser's party, during one request.
type mode struct {
	party.Party
	page solo.Page
	sent func() party.List // The form's names, read once.
}

func onParty(act solo.Action) site.Handler {
	return func(v *site.Visit) error {
		m := &mode{Party: load(v), sent: sync.OnceValue(func() party.List { return playerList(&v.In) })}
		return solo.In(m, m.keepingNames(act))(v)
	}
}

func (m *mode) Load(*site.Visit) (*solo.Page, error) {
	m.page = solo.Page{Path: paths.Party, Match: m.Match, Stored: m.Match, Unrecorded: true}
	return &m.page, nil
}

// Save has the page show the match as far as the party's rule has carried it.
func (m *mode) Save(v *site.Visit, match domain.Match) error {
	m.Party = m.After(match.Game, v.Now().Unix())
	m.page.Match, m.page.Stored = m.Match, m.Match
	return partyCookie.Save(v.Jar, m.Party)
}

func (m *mode) View(v *site.Visit, _ *solo.Page) board.Mode {
	shown := view.Party{Party: m.Party, NoDraw: v.RoomsOff()}
	if m.File {
		return view.File{Party: shown, Left: m.SecondsLeft(v.Now().Unix())}
	}
	return shown
}

func (m *mode) SetupForm(v *site.Visit, g *solo.Page) page.Screen {
	return m.form(v, g)
}

func (m *mode) form(v *site.Visit, g *solo.Page) view.Setup {
	form := view.Setup{Setup: g.Setup(v), NoRooms: v.RoomsOff()}
	if g.Match.Game.Turn() == 0 {
		form.Replaces = "" // Correcting the names costs no game.
	}
	if v.In.Sent(partyFields...) {
		return refill(&v.In, form, m.sent())
	}
	return prefill(&v.In, form, m.List())
}

// prefill offers the last names, and what the address asks for.
func prefill(in *site.InputView, form view.Setup, last party.List) view.Setup {
	form.Players, form.Shuffle = last.Text(), in.Query("shuffle") != "off"
	if form.Rules, _ = party.ParseRules(in.Query("rule"), in.Query("clock")); form.Rules.File {
		form.Length = in.Query("length")
	}
	return form
}

// refill puts back what was sent.
func refill(in *site.InputView, form view.Setup, list party.List) view.Setup {
	form.Players, form.Shuffle, form.List = listText(in, list), in.Sent("shuffle"), &list
	form.Rules, _ = readRules(in)
	form.Digest, form.Refused = digest(form.Players), list.Check() != nil
	_, err := readLength(in, list)
	form.BadPlayers = form.Refused && !in.Sent(dropField, backField)   // The focus stays among the chips.
	form.BadLength = errors.Is(err, domain.ErrLength) && !form.Refused // The page's one error is about the first fault.
	return form
}

func readRules(in *site.InputView) (party.Rules, error) {
	return party.ParseRules(in.Typed("rule"), in.Typed("clock"))
}

// readLength fits the bridge to a file that asks for no length of its own.
func readLength(in *site.InputView, list party.List) (domain.Length, error) {
	if rules, _ := readRules(in); rules.File && (in.Sent("fit") || strings.TrimSpace(in.Typed("length")) == "") {
		return party.FittingLength(len(list.Names)), nil
	}
	return in.ReadBridgeSize()
}

func (m *mode) NewMatch(v *site.Visit) (domain.Match, error) {
	list := m.sent()
	rules, rulesErr := readRules(&v.In)
	length, lengthErr := readLength(&v.In, list)
	if err := cmp.Or(explained(list.Check(), v.RoomsOff()), lengthErr, rulesErr); err != nil {
		return domain.Match{}, err
	}
	m.Party = party.New(solo.RandomMatch(v, length), list, turnOrder(v, len(list.Names)))
	m.Rules = rules
	return m.Match, nil
}

// keepingNames answers a stale set-up form with a current one, so that the names in it are not
// lost. The names of the party that is already there, as from a second tap, need no keeping.
func (m *mode) keepingNames(act solo.Action) solo.Action {
	return func(v *site.Visit, g *solo.Page) error {
		err := act(v, g)
		if !errors.Is(err, solo.ErrStale) || !v.In.Sent(typedField, chipField) || sameNames(m.sent().Names, m.Names()) {
			return err
		}
		form := m.form(v, g)
		form.Action = paths.NewParty
		v.Reply.ReplaceAddress(paths.NewParty)
		return site.Refuse(solo.ErrStale, form)
	}
}

func sameNames(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
