// Package parts is what all the screens of a live room share.
package parts

import (
	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/domain/room"
	"bridge/views/internal/page"
	"bridge/views/internal/play"
	"bridge/views/internal/widget"
	"bridge/views/paths"
	"bridge/views/text"
)

// Data is a live room as one browser sees it.
type Data struct {
	State   room.Room // It holds every bridge, pick and identity, of which a screen must show only what its viewer may see.
	Code    string    // Its eight digits.
	Version uint64    // Grows with every change, so that the script can drop what is older.
	Now     room.Instant
	View    RoomView
	Me      Viewer
	Invite  Invitation
	Setup   RoundSetup
	Drawn   *Drawn
}

// Room is a room's data, with the table of views.
type Room struct {
	*Data
	Kinds  []Kind // By room.Kind.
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
)

// Viewer is what a browser may know of its own part in a room. It holds no identity.
type Viewer struct {
	room.Player
	Seated      bool
	Hosts       bool
	MayTakeOver bool
	Ticket      domain.Ticket
	Game        *play.OutputView // In the latest round, if that is a race and they took part.
	Sight       *fog.Sight       // The same, in a fog race.
	Part        room.Part
}

// RoundSetup is what the host's form for the next round is filled with.
type RoundSetup struct {
	Kind      room.Kind
	Length    string // As typed.
	BadLength bool
	Sent      RoundOptions // As typed, else those of the latest round.
	Bad       string       // The option that was refused.
}

// RoundOptions are a start's fields besides its kind and length.
type RoundOptions struct {
	Winners, Stake, Pace, Grade string
}

// Get returns one by the name of its field.
func (o RoundOptions) Get(name string) string {
	return map[string]string{"winners": o.Winners, "stake": o.Stake, "pace": o.Pace, "grade": o.Grade}[name]
}

// Screen is a room in one phase, in one view.
type Screen interface {
	Frame(*text.Catalog) page.Heading
	Content(*page.Page) templ.Component
	// Regions are the parts of Content that a push to a phone replaces.
	Regions(*text.Catalog) templ.Component
	PhoneBundle() string
}

// Stepped is a big screen that can be brought up to date without drawing all of it.
type Stepped interface {
	// Steps is what players' moves and retries have changed since before, and whether that is enough.
	Steps(before room.Room) (templ.Component, bool)
}

// Regions are none, unless a screen has its own. A big screen is pushed whole, or as Stepped.
func (*Room) Regions(*text.Catalog) templ.Component {
	return templ.NopComponent
}

// PhoneBundle is empty, unless a screen needs more styles or script than any phone in a room has.
func (*Room) PhoneBundle() string {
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
)

// WaitBetween is that for a screen between rounds. It is never for the start form, whose choices a load would undo.
func (r *Room) WaitBetween() int {
	switch {
	case !r.Me.Hosts:
		return RefreshBetween
	case r.State.Phase() == room.Lobby:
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
