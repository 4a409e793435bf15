// Package draw shows the draw, its proof, and the prizes that it gives. One set of screens serves a phone and the big screen.
package draw

import (
	"cmp"
	"fmt"
	"strings"

	"bridge/domain/draw"
	"bridge/domain/room"
	"bridge/domain/room/drawing"
	"bridge/static"
	"bridge/views/live/parts"
	"bridge/views/page"
	"bridge/views/text"
)

// Views is its row in the table of views.
var Views = parts.Kind{
	Of: drawing.Kind, Icon: "dice", Words: words, Options: options, Lobby: lobbyNotes, Summary: summary,
	Phone: screen, Big: screen, Watch: screen, Refusals: refusals,
}

var refusals = parts.Sentences{
	draw.ErrGoal:       func(t *text.Catalog) string { return t.Draw.Errors.Goal },
	draw.ErrTeams:      func(t *text.Catalog) string { return t.Draw.Errors.Teams },
	draw.ErrWord:       func(t *text.Catalog) string { return t.Draw.Errors.Word },
	drawing.ErrSeal:    func(t *text.Catalog) string { return t.Draw.Errors.Seal },
	room.ErrNobodyLeft: func(t *text.Catalog) string { return t.Draw.Errors.NobodyLeft },
	room.ErrNoWinner:   func(t *text.Catalog) string { return t.Draw.Errors.NoWinner },
	room.ErrPrizes:     func(t *text.Catalog) string { return t.Draw.Errors.Prizes },
	room.ErrPrizeName:  func(t *text.Catalog) string { return t.Draw.Errors.PrizeName },
}

func words(t *text.Round) parts.Words {
	return parts.Words{Name: t.Draw, Hint: t.DrawHint, Rule: t.DrawRule, Several: t.SeveralCross}
}

func screen(r *parts.Room) parts.Screen {
	if r.Phase.InRound() {
		return show{view: view{r}, seen: r.Play.(drawing.Seen)}
	}
	return outcome{view: view{r}, result: r.Result()}
}

type view struct{ *parts.Room }

func (view) PhoneBundle() string {
	return "draw"
}

// Key makes each of these screens a [parts.Responsive].
func (r view) Key() string {
	return fmt.Sprint(r.Scene, r.Locked, r.Me.Seated, r.Prospect.In > 0)
}

// heading builds on the game's stylesheet, which whoever comes from the form has already.
func heading(scene page.Scene, say string, refresh int) page.Heading {
	return page.Heading{Scene: scene, Announcement: say, Refresh: refresh, FrontDoor: true, Symbols: static.DrawSprite}
}

// stake is what waits on the far bank, in a language.
type stake struct {
	text.DrawStake
	label, picture string
	forfeit        bool
}

// stakeOf knows coffee in either language. A prize on the host's list is a prize, whatever it is called.
func stakeOf(t *text.Draw, round room.Round) stake {
	switch goal := drawing.SetupOf(round).Goal; {
	case goal != draw.Pick:
		return stake{DrawStake: ruled(t, goal), label: cmp.Or(round.Stake, t.Goals[goal]), picture: "star"}
	case round.Prize || isOneOf(round.Stake, text.Korean.Draw.Prize, text.English.Draw.Prize):
		return stake{DrawStake: t.ForPrize, label: round.Stake, picture: "gift"}
	case isOneOf(round.Stake, text.Korean.Draw.Coffee, text.English.Draw.Coffee):
		return stake{DrawStake: t.ForCoffee, label: t.Coffee, picture: "cup", forfeit: true}
	}
	return stake{DrawStake: t.ForStake, label: round.Stake, picture: "star"}
}

func isOneOf(stake, korean, english string) bool {
	return stake == korean || strings.EqualFold(stake, english)
}

func ruled(t *text.Draw, goal draw.Goal) text.DrawStake {
	words := t.ForStake
	words.Rule = map[draw.Goal]string{draw.Order: t.ForOrder, draw.Teams: t.ForTeams}[goal]
	return words
}

// naming adds what it is for to a sentence that does not say.
func (s stake) naming(sentence string) string {
	if s.label == "" || s.forfeit {
		return sentence
	}
	return sentence + " · " + s.label
}
