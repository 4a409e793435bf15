// Package views draws the game. Each feature's screens are in a package of its name under internal,
// and this one names what handlers fill in.
package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/views/internal/challenge"
	"bridge/views/internal/daily"
	"bridge/views/internal/free"
	"bridge/views/internal/help"
	"bridge/views/internal/live"
	"bridge/views/internal/live/parts"
	"bridge/views/internal/nickname"
	"bridge/views/internal/page"
	"bridge/views/internal/party"
	"bridge/views/internal/play"
	"bridge/views/internal/records"
	"bridge/views/internal/widget"
)

// OutputView is what a player may see of a game. It has no field for the unrevealed bridge.
type OutputView = play.OutputView

// NewOutputView keeps what has been stepped on, and nothing else of the bridge.
func NewOutputView(game domain.BridgeGame) OutputView { return play.NewOutputView(game) }

// Document is a whole page.
func Document(p *Page) templ.Component { return page.Document(p) }

// Fragment is the part of the page that a post changes. It reads the page only when it is rendered.
func Fragment(p *Page) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error { return page.Fragment(p).Render(ctx, w) })
}

//revive:disable:exported Each is described where it is declared.
type (
	Page           = page.Page
	Screen         = page.Screen
	Menu           = page.Menu
	Underway       = page.Underway
	DailyStatus    = page.DailyStatus
	RoomStatus     = page.RoomStatus
	Trouble        = page.Trouble
	Week           = widget.Week
	Game           = play.Game
	Mode           = play.Mode
	Setup          = play.Setup
	Free           = free.Free
	Start          = free.Start
	Home           = free.Home
	Daily          = daily.Daily
	DailyPlayed    = daily.Played
	Challenge      = challenge.Challenge
	NameForm       = nickname.Form
	Party          = party.Party
	PartySetup     = party.Setup
	Records        = records.Records
	RecordsChange  = records.Change
	ConfirmRecords = records.Confirm
	Help           = help.Help
	Room           = live.Room
	RoomDoor       = live.Door
	RoomName       = live.Name
	RoomTrouble    = live.Trouble
	RoomView       = parts.RoomView
	Viewer         = parts.Viewer
	Invitation     = parts.Invitation
	RoundSetup     = parts.RoundSetup
	RoundOptions   = parts.RoundOptions
	Drawn          = parts.Drawn
)

const (
	RecordsImported = records.Imported
	RecordsCleared  = records.Cleared
	PhoneView       = parts.PhoneView
	ScreenView      = parts.ScreenView
	PlayersView     = parts.PlayersView
	ResultsView     = parts.ResultsView
)
