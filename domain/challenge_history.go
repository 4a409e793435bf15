package domain

import "slices"

// MaxDuels is how many challenge bridges a browser keeps.
const MaxDuels = 20

// keptNameBytes bounds the senders' names among them, and so the cookie. A link brings its own name anyway.
const keptNameBytes = 2 * MaxNicknameBytes

// ChallengeHistory is what a browser knows of challenges. The bridges that it founded need no
// place among its duels until a reply comes, since every link to them carries its signature and its result.
type ChallengeHistory struct {
	Signature Signature
	Duels     []Duel // The one played last comes first.
	Ledger    Ledger // All that is left of a game that is not among them.
}

// Meeting is what opening a link comes to.
type Meeting struct {
	Duel
	OwnLink bool // The player sent the link. The duel's is then the one that they answered, or the latest reply.
	Alone   bool // No one else's result is known.
}

// BringsReply reports a founder who is looking at a friend's result, which no move of theirs will store.
func (m Meeting) BringsReply() bool {
	return m.Role == Founding && !m.OwnLink
}

// Open finds the player's game on a link's bridge, or starts one.
func (h ChallengeHistory) Open(link Link) Meeting {
	duel := h.duelOn(link)
	if h.Signature.is(link.Sender.Signature) || duel.gave(link) {
		return Meeting{Duel: duel, OwnLink: true, Alone: h.Signature.is(duel.Link.Sender.Signature) || duel.awaitsReply()}
	}
	duel.Link.Sender = link.Sender
	return Meeting{Duel: duel}
}

func (h ChallengeHistory) duelOn(link Link) Duel {
	if i := h.index(link); i >= 0 {
		return h.Duels[i]
	}
	if h.founded(link) {
		return Duel{Link: link, Game: link.Origin.Link().ending().game(), Role: Founding}
	}
	if h.Signature.is(link.Sender.Signature) {
		return Duel{Link: link, Game: link.ending().game()}
	}
	return h.newDuel(link)
}

func (h ChallengeHistory) newDuel(link Link) Duel {
	duel := Duel{Link: link, Game: NewBridgeGame(link.Origin.Bridge)}
	if h.Ledger.KnowsBridge(duel.Match()) {
		duel.Role = Replaying
	}
	return duel
}

// founded knows an unsigned origin by the records: they name its match, and hold such a crossing.
// The match alone is not enough, because all who answered one link played the same match.
func (h ChallengeHistory) founded(link Link) bool {
	if link.Founder != 0 {
		return h.Signature.is(link.Founder)
	}
	origin, spread := link.Origin.Rival, h.Ledger.Records.Spread
	return slices.Contains(h.Ledger.Counted[:], origin.Match) && spread[min(origin.Attempts(), len(spread))-1] > 0
}

func (h ChallengeHistory) index(link Link) int {
	return slices.IndexFunc(h.Duels, func(d Duel) bool { return d.Link.SharesBridge(link) })
}

// Keep returns the duels to store: this one first, in place of the earlier state of its bridge.
func (h ChallengeHistory) Keep(duel Duel) []Duel {
	kept, _ := h.makeRoom(duel)
	kept, nameBytes := slices.Insert(kept, 0, duel), 0
	for i := range kept {
		if nameBytes += len(kept[i].Link.Sender.Name); nameBytes > keptNameBytes {
			kept[i].Link.Sender.Name = ""
		}
	}
	return kept
}

// Displaces returns the unfinished game that keeping duel would cost, if there is one.
func (h ChallengeHistory) Displaces(duel Duel) (_ Duel, costly bool) {
	_, dropped := h.makeRoom(duel)
	return dropped, dropped != Duel{} && !dropped.Game.phase.Finished()
}

// makeRoom returns the other duels that fit beside this one, and the last that did not. Finished ones go first.
func (h ChallengeHistory) makeRoom(duel Duel) (others []Duel, dropped Duel) {
	others = slices.DeleteFunc(slices.Clone(h.Duels), func(d Duel) bool { return d.Link.SharesBridge(duel.Link) })
	for len(others) >= MaxDuels {
		i := mostExpendable(others)
		dropped = others[i]
		others = slices.Delete(others, i, i+1)
	}
	return others, dropped
}

func mostExpendable(duels []Duel) int {
	for i, duel := range slices.Backward(duels) {
		if duel.Game.phase.Finished() {
			return i
		}
	}
	return len(duels) - 1
}

// Including adds a game that is stored elsewhere, unless the history knows better. It goes last,
// so that it never pushes out one that has no other home.
func (h ChallengeHistory) Including(duel Duel) ChallengeHistory {
	i := h.index(duel.Link)
	h.Duels = slices.Clone(h.Duels)
	if i < 0 {
		h.Duels = append(h.Duels, duel)
	}
	if i >= 0 && h.Duels[i].isBehind(duel) {
		h.Duels[i].Game = duel.Game
	}
	return h
}
