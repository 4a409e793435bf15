package contest

import (
	"bridge/domain/room"
	"bridge/views/internal/play"
	"bridge/views/text"
)

// fallsStayIn is what sets coffee apart: holding is the way out, and that is the good news.
func (r view) fallsStayIn() bool {
	return r.State.Round().Kind == room.Coffee
}

// standing says why a player has nothing more to pick in this round.
func (r view) standing(t *text.Room) string {
	switch part := r.Me.Part; {
	case !part.Entered:
		return t.Contest.Late
	case part.Chosen:
		return t.Contest.Placed
	case part.Column == 0: // The first rules did not note it.
		return t.Round.Watching
	}
	return r.wayOut(&t.Contest)
}

func (r view) wayOut(t *text.Contest) string {
	switch part := r.Me.Part; {
	case part.Reason == room.NoPick:
		return t.NoPick
	case part.Reason == room.LeftRoom:
		return t.LeftRoom
	case r.fallsStayIn():
		return t.SparedAt(part.Column)
	}
	return t.FellAt(r.Me.Part.Column)
}

// ownEnd is for a player whose phone was asleep when they went out. The verdict speaks of the chosen.
func (r view) ownEnd(t *text.Catalog) string {
	switch part := r.Me.Part; {
	case part.Chosen || part.Column == 0:
		return ""
	case part.Reason == room.ByDraw:
		own, _ := r.State.Result().Score(r.Me.Seat)
		return t.Room.Contest.Drawn(play.SideName(&t.Play, own.Side)) + " " + r.wayOut(&t.Room.Contest)
	}
	return r.wayOut(&t.Room.Contest)
}

// fate is what the column being revealed meant for this player.
func (r view) fate(t *text.Room) string {
	switch part, contest := r.Me.Part, r.State.Contest(); {
	case part.Chosen || part.Contending && contest.Left <= contest.Places:
		return t.Contest.Placed
	case !part.Stood && !part.Fell:
		return r.standing(t)
	case r.fallsStayIn():
		return r.coffeeFate(t)
	}
	return r.survivalFate(t)
}

func (r view) survivalFate(t *text.Room) string {
	switch part := r.Me.Part; {
	case part.Fell && part.Contending:
		return t.Round.StillIn
	case part.Fell:
		return t.Round.Out
	case !part.Contending:
		return r.standing(t)
	}
	return t.Round.Held
}

func (r view) coffeeFate(t *text.Room) string {
	switch part, words := r.Me.Part, stakeWordsOf(t, r.State.Round()); {
	case !part.Contending:
		return words.spared
	case part.Stood:
		return t.Contest.HeldButIn
	default:
		return words.atRisk
	}
}

// stakeWords differ with what the chosen get.
type stakeWords struct {
	emoji          string
	one, several   text.Counter // Around the names of the chosen.
	spared, atRisk string
}

func stakeWordsOf(t *text.Room, round room.Round) stakeWords {
	switch {
	case round.Kind != room.Coffee:
		return stakeWords{emoji: "🏆", one: t.Round.Wins, several: t.Round.SeveralWin}
	case round.Stake != "":
		return stakeWords{"🎯", t.Contest.Chosen, t.Contest.Chosen, t.Contest.Spared, t.Contest.MayBeChosen}
	}
	return stakeWords{"☕\uFE0F", t.Round.Pays, t.Round.SeveralPay, t.Round.LetOff, t.Contest.MayPay}
}

// drawnPick owns up to a side that the player did not choose.
func (r view) drawnPick(t *text.Catalog) string {
	if !r.Me.Part.Drawn {
		return ""
	}
	return t.Room.Contest.Drawn(play.SideName(&t.Play, r.Me.Part.Pick))
}

// stakeOfSilence says beforehand what becomes of a player who makes no pick.
func (r view) stakeOfSilence(t *text.Contest) string {
	if r.fallsStayIn() || !r.State.Current() {
		return t.PickOrDrawn
	}
	return t.PickOrOut
}
