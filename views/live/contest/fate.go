package contest

import (
	"cmp"

	"bridge/domain/room"
	"bridge/domain/room/contest"
	"bridge/views/board"
	"bridge/views/live/parts"
	"bridge/views/text"
)

// fallsStayIn is what sets coffee apart: holding is the way out, and that is the good news.
func (r view) fallsStayIn() bool {
	return r.Round.Kind == contest.Coffee
}

// standing says why a player has nothing more to pick in this round.
func (r view) standing(t *text.Catalog) string {
	switch part := r.state().Own; {
	case !part.Entered:
		return cmp.Or(parts.Excused(&t.Draw, r.Me.Excuse), t.Room.Contest.Late)
	case part.Chosen:
		return r.placed(t)
	}
	return r.wayOut(&t.Room.Contest)
}

// placed names what they have won.
func (r view) placed(t *text.Catalog) string {
	if r.Round.Awards() {
		return t.Draw.ForPrize.You + " · " + r.Round.Stake
	}
	return t.Room.Contest.Placed
}

func (r view) wayOut(t *text.Contest) string {
	part, byPanel := r.state().Own, t.FellAt
	if r.fallsStayIn() {
		byPanel = t.SparedAt
	}
	otherwise := map[contest.Reason]string{contest.NoPick: t.NoPick, contest.LeftRoom: t.LeftRoom, contest.NoReason: t.NotByLot}
	return cmp.Or(otherwise[part.Reason], byPanel(part.Column))
}

// ownEnd is for a player whose phone was asleep when they went out.
func (r view) ownEnd(t *text.Catalog) string {
	switch part := r.state().Own; {
	case r.Me.Seated && (part.Chosen || !part.Entered && r.Me.Excuse != room.TakesPart):
		return r.standing(t)
	case part.Column == 0:
		return ""
	case part.Reason == contest.ByDraw:
		return t.Room.Contest.Drawn(board.SideName(&t.Play, part.Side)) + " " + r.wayOut(&t.Room.Contest)
	}
	return r.wayOut(&t.Room.Contest)
}

// fate is what the column being revealed meant for this player.
func (r view) fate(t *text.Catalog) string {
	switch part, state := r.state().Own, r.state(); {
	case part.Chosen || part.Contending && state.Left <= state.Places:
		return r.placed(t)
	case !part.Stood && !part.Fell:
		return r.standing(t)
	case r.fallsStayIn():
		return r.coffeeFate(&t.Room)
	}
	return r.survivalFate(t)
}

func (r view) survivalFate(t *text.Catalog) string {
	switch part := r.state().Own; {
	case part.Fell && part.Contending:
		return t.Room.Round.StillIn
	case part.Fell:
		return t.Room.Round.Out
	case !part.Contending:
		return r.standing(t)
	}
	return t.Room.Round.Held
}

func (r view) coffeeFate(t *text.Room) string {
	switch part, words := r.state().Own, stakeWordsOf(t, r.Round); {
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
	case round.Kind != contest.Coffee:
		return stakeWords{emoji: "🏆", one: t.Round.Wins, several: t.Round.SeveralWin}
	case round.Stake != "":
		return stakeWords{"🎯", t.Contest.Chosen, t.Contest.Chosen, t.Contest.Spared, t.Contest.MayBeChosen}
	}
	return stakeWords{"☕\uFE0F", t.Round.Pays, t.Round.SeveralPay, t.Round.LetOff, t.Contest.MayPay}
}

// drawnPick owns up to a side that the player did not choose.
func (r view) drawnPick(t *text.Catalog) string {
	if !r.state().Own.Drawn {
		return ""
	}
	return t.Room.Contest.Drawn(board.SideName(&t.Play, r.state().Own.Pick))
}

// stakeOfSilence says beforehand what becomes of a player who makes no pick.
func (r view) stakeOfSilence(t *text.Contest) string {
	if !r.state().AbsenceLoses {
		return t.PickOrDrawn
	}
	return t.PickOrOut
}
