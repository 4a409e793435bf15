// Package parts is what all the screens of a live room share.
package parts

import (
	"net/url"

	"github.com/a-h/templ"

	"bridge/domain/room"
	"bridge/views/page"
	"bridge/views/paths"
	"bridge/views/text"
	"bridge/views/widget"
)

// Data is a live room as one browser sees it.
type Data struct {
	room.Seen
	Code     string // Its eight digits.
	Version  uint64 // Grows with every change, so that the script can drop what is older.
	Now      room.Instant
	View     RoomView
	Search   string // What the host looks for in the list of players.
	MenuOpen bool   // A browser without the script keeps that in the address, which outlasts a reload.
	Invite   Invitation
	Setup    RoundSetup
}

// Room is a room's data, with the table of views.
// Its shared templates are functions: as methods, each view that embeds it would link a copy, 12 MB in all.
type Room struct {
	*Data
	Kinds  []Kind
	Boards []Board
}

// RoomView is one of the ways to look at a room, as the query of its address names it.
type RoomView string

// The views of a room.
const (
	PhoneView   RoomView = ""
	ScreenView  RoomView = "screen"
	PlayersView RoomView = "players" // The host's list of everyone.
	ResultsView RoomView = "results" // The host's page of the totals, the chart and the CSV.
	PrizesView  RoomView = "prizes"  // The host's list of them.
	WinnersView RoomView = "winners"
)

// RoundSetup is what the host's form for the next round is filled with.
type RoundSetup struct {
	Kind *room.Kind
	Sent url.Values // The options as typed, else those of the latest round.
	Bad  string     // The option that was refused.
}

// Screen is a room in one phase, in one view.
type Screen interface {
	Frame(*text.Catalog) page.Heading
	Content(*page.Page) templ.Component
	// Regions are the parts of Content that a push to a phone replaces.
	Regions(*text.Catalog) templ.Component
	PhoneBundle() string
	// Stage differs between two screens of one phase and turn, if their regions alone cannot turn one into the other.
	Stage() string
	// Cast changes with the people in regions that would not fit in a push, so that a phone fetches them.
	Cast() string
}

// Responsive is a screen that serves a phone and the big screen alike, both with its PhoneBundle.
type Responsive interface {
	// Key differs between two screens, whatever their phase, if their regions alone cannot turn one into the other.
	Key() string
}

// Stepped is a big screen that can be brought up to date without drawing all of it.
type Stepped interface {
	// Steps is what players' moves and retries have changed since before, and whether that is enough.
	Steps(before room.Seen) (templ.Component, bool)
}

// Regions are none, unless a screen has its own. A big screen is pushed whole, or as Stepped.
func (*Room) Regions(*text.Catalog) templ.Component {
	return templ.NopComponent
}

// PhoneBundle is empty, unless a screen needs more styles or script than any phone in a room has.
func (*Room) PhoneBundle() string {
	return ""
}

// Stage is empty, unless a screen has more to tell apart.
func (*Room) Stage() string {
	return ""
}

// Cast is empty, unless a round has such regions.
func (*Room) Cast() string {
	return ""
}

// Path is the room's page.
func (r *Room) Path() string {
	return paths.Room(r.Code)
}

// Address adds the view to one of the room's paths.
func (v RoomView) Address(path string) string {
	if v == PhoneView {
		return path
	}
	return path + "?view=" + string(v)
}

// Page is the address of what is being looked at.
func (d *Data) Page() string {
	address := d.View.Address(paths.Room(d.Code))
	if d.View == PlayersView && d.Search != "" {
		return address + "&q=" + url.QueryEscape(d.Search)
	}
	return address
}

// Link is what invites others.
func (r *Room) Link() string {
	return r.Invite.Origin + r.Path()
}

// SpacedCode is the code as it is read out.
func (r *Room) SpacedCode() string {
	return page.SpacedCode(r.Code)
}

// Seconds between loads of a page that waits, in a browser without the script.
const (
	RefreshSoon    = 1
	RefreshBetween = 3
	RefreshPlaying = 5 // Each move starts the wait again.
	RefreshRarely  = 10
	RefreshReading = int(room.AwayAfter/room.Second) * 3 / 4 // As long as can be without counting as away.
)

// WaitBetween is that for a screen between rounds. It is never for the start form, whose choices a load would undo.
func (r *Room) WaitBetween() int {
	switch {
	case !r.Me.Hosts:
		return RefreshBetween
	case r.Phase == room.Lobby:
		return 0
	}
	return RefreshRarely
}

// SceneRoundOver is a phone's result, in any kind of round.
const SceneRoundOver page.Scene = "round-over"

// Sharing puts the lines between the round's name and the room's link.
func (r *Room) Sharing(t *text.Catalog, lines ...string) widget.Sharing {
	return widget.SharedText(t, t.Site.Name+" · "+r.Words(&t.Room).Name, append(lines, r.Link()))
}
