package views

import (
	"fmt"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/static"
	"bridge/views/paths"
	"bridge/views/text"
)

// Room is a live room as one browser sees it.
type Room struct {
	State   room.Room
	Code    string // Its eight digits.
	Version uint64 // Grows with every change, so that the script can drop what is older.
	Now     room.Instant
	View    RoomView
	Me      Viewer
	Invite  Invitation
	Setup   RoundSetup
	Drawn   *Drawn
}

// RoomView is one of the ways to look at a room, as the query of its address names it.
type RoomView string

// The views of a room.
const (
	PhoneView   RoomView = ""
	ScreenView  RoomView = "screen"
	PlayersView RoomView = "players" // The host's list of everyone.
)

// Viewer is what a browser may know of its own part in a room. It holds no identity.
type Viewer struct {
	room.Player
	Seated      bool
	Hosts       bool
	MayTakeOver bool
	Ticket      domain.Ticket
	Game        *OutputView // In the latest round, if that is a race and they took part.
	Part        room.Part
}

// Invitation is how other people get in.
type Invitation struct {
	Origin string // The scheme and host that their phones can reach.
	// Restart is the flag to start the server with, if it listens only on this machine.
	Restart string
}

// RoundSetup is what the host's form for the next round is filled with.
type RoundSetup struct {
	Kind      room.Kind
	Length    string // As typed.
	BadLength bool
}

// roomScreen is a room in one phase, in one view.
type roomScreen interface {
	frame(*text.Catalog) heading
	content(*Page) templ.Component
	// regions are the parts of content that a push to a phone replaces.
	regions(*text.Catalog) templ.Component
}

func (r *Room) screen() roomScreen {
	switch r.View {
	case ScreenView:
		return r.bigScreen()
	case PlayersView:
		return playerList{r}
	}
	return r.phoneScreen()
}

func (r *Room) phoneScreen() roomScreen {
	switch {
	case r.State.Phase() == room.Lobby:
		return phoneLobby{r}
	case r.State.Round().Kind == room.Race:
		return r.phoneRace()
	}
	return r.phoneContest()
}

func (r *Room) heading(t *text.Catalog) heading {
	h := r.screen().frame(t).inRoom(t)
	h.title += " " + r.spacedCode()
	h.bundle = r.bundle()
	return h
}

// inRoom adds what every page of a room has.
func (h heading) inRoom(t *text.Catalog) heading {
	h.title, h.description = t.Room.Title, t.Room.Invitation
	h.bundle, h.standalone, h.symbols = phoneBundle, true, static.RoomSprite
	return h
}

const (
	phoneBundle  = "room"
	screenBundle = "screen"
)

func (r *Room) bundle() string {
	if r.View == ScreenView {
		return screenBundle
	}
	return phoneBundle
}

// stage differs between two screens unless the script can turn one into the other by its regions alone.
// In a round it leaves out what happens to others, so that no push replaces a button in use.
func (r *Room) stage() string {
	me := &r.Me
	if r.State.Phase().InRound() {
		return fmt.Sprint(r.State.Phase(), me.Ticket, me.Part.Picked, me.Part.Contending, me.Hosts, me.Seated)
	}
	return fmt.Sprint(r.State.Scene(), r.State.Locked(), me.Seated)
}

func (r *Room) path() string {
	return paths.Room(r.Code)
}

// Address adds the view to one of the room's paths.
func (v RoomView) Address(path string) string {
	if v == PhoneView {
		return path
	}
	return path + "?view=" + string(v)
}

func (r *Room) link() string {
	return r.Invite.Origin + r.path()
}

func (r *Room) spacedCode() string {
	return spaced(r.Code)
}

func spaced(code string) string {
	return code[:len(code)/2] + " " + code[len(code)/2:]
}

// Seconds between loads of a page that waits, in a browser without the script.
const (
	refreshSoon    = 1
	refreshBetween = 3
	refreshRarely  = 10 // Where a load would undo the host's choices.
)
