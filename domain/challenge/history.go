package challenge

import (
	"slices"

	"bridge/domain"
	"bridge/domain/records"
)

// MaxDuels is how many challenge bridges a browser keeps.
const MaxDuels = 20

// keptNameBytes bounds the senders' names among them, and so the cookie. A link brings its own name anyway.
const keptNameBytes = 2 * domain.MaxNicknameBytes

// History is what a browser knows of challenges. The bridges that it founded need no
// place among its duels until a reply comes, since every link to them carries its signature and its result.
type History struct {
	Signature Signature
	Duels     []Duel          // The one played last comes first.
	Records   records.History // All that is left of a game that is not among them, or was played on another device.
}

// Signed reports a signature of the player's, from this device or one whose records came here.
func (h History) Signed(signature Signature) bool {
	return signature != 0 && (signature == h.Signature || slices.Contains(h.Records.Signatures, uint32(signature)))
}

// Meeting is what opening a link comes to.
type Meeting struct {
	Duel
	OwnLink bool // The player sent the link. The duel's is then the one that they answered, or the latest reply.
	Alone   bool // No one else's result is known.
	// Other is whom the link's sender played against, if that was someone other than the player.
	Other Link
	Ruled bool // The link says so itself, and the two have a winner.
}

// BringsReply reports a founder who is looking at a friend's result, which no move of theirs will store.
func (m Meeting) BringsReply() bool {
	return m.Role == Founding && !m.OwnLink
}

// Open finds the player's game on a link's bridge, or starts one.
func (h History) Open(reply Reply) Meeting {
	duel := h.duelOn(reply.Link)
	if h.Signed(reply.Sender.Signature) || duel.gave(reply.Link) {
		return h.meetingOwn(duel, reply)
	}
	duel.Link.Sender = reply.Sender
	if other, known := reply.Answered(); reply.IsReply() && !h.Signed(other.Sender.Signature) && (known || duel.Role != Founding) {
		return Meeting{Duel: duel, Other: other, Ruled: known}
	}
	return Meeting{Duel: duel}
}

func (h History) meetingOwn(duel Duel, reply Reply) Meeting {
	if answered, known := reply.Answered(); known {
		duel.Link.Sender = answered.Sender
	}
	return Meeting{Duel: duel, OwnLink: true, Alone: h.Signed(duel.Link.Sender.Signature) || duel.awaitsReply()}
}

func (h History) duelOn(link Link) Duel {
	if i := h.index(link); i >= 0 {
		return h.orResult(h.Duels[i], link)
	}
	if link.Founder == 0 && h.foundedUnsigned(link) {
		return link.founding(Duel{Link: link})
	}
	return h.orResult(h.newDuel(link), link)
}

// orResult ends an unfinished duel with the player's own result, if the link holds one.
func (h History) orResult(duel Duel, link Link) Duel {
	switch {
	case duel.Game.Phase().Finished():
	case h.Signed(link.Founder):
		return link.founding(duel)
	case h.Signed(link.Sender.Signature):
		duel.Game, _ = link.ending()
		duel.Role = Answering
	}
	return duel
}

func (l Link) founding(duel Duel) Duel {
	duel.Game, _ = l.Origin.Link().ending() // RestoreLink has checked both endings.
	duel.Role = Founding
	return duel
}

// Proves reports whether a duel says anything of the player, who may know its bridge already.
func (h History) Proves(duel Duel) bool {
	return duel.Role == Answering && !h.Records.Counted(duel.Link.Origin.Match)
}

func (h History) newDuel(link Link) Duel {
	duel := Duel{Link: link, Game: domain.NewBridgeGame(link.Origin.Bridge)}
	if h.Records.Counted(duel.Match().ID) || h.Records.Counted(link.Origin.Match) {
		duel.Role = Replaying
	}
	return duel
}

// foundedUnsigned knows an unsigned origin by the records: they name its match, and hold such a crossing.
// The match alone is not enough, because all who answered one link played the same match.
func (h History) foundedUnsigned(link Link) bool {
	spread := h.Records.Shares.Total().Spread
	return h.Records.Counted(link.Origin.Match) && spread[min(link.Origin.Falls.Total(), len(spread)-1)] > 0
}

func (h History) index(link Link) int {
	return slices.IndexFunc(h.Duels, func(d Duel) bool { return d.Link.SharesBridge(link) })
}

// Keep returns the duels to store: this one first, in place of the earlier state of its bridge.
func (h History) Keep(duel Duel) []Duel {
	others, _ := h.makeRoom(duel)
	return shortened(slices.Insert(others, 0, duel))
}

func shortened(kept []Duel) []Duel {
	nameBytes := 0
	for i := range kept {
		if nameBytes += len(kept[i].Link.Sender.Name); nameBytes > keptNameBytes {
			kept[i].Link.Sender.Name = ""
		}
	}
	return kept
}

// Displaces returns the unfinished game that keeping duel would cost, if there is one.
func (h History) Displaces(duel Duel) (_ Duel, costly bool) {
	_, dropped := h.makeRoom(duel)
	return dropped, dropped != Duel{} && !dropped.Game.Phase().Finished()
}

// makeRoom returns the other duels that fit beside this one, and the last that did not. Finished ones go first.
func (h History) makeRoom(duel Duel) (others []Duel, dropped Duel) {
	return trimmed(slices.DeleteFunc(slices.Clone(h.Duels), func(d Duel) bool { return d.Link.SharesBridge(duel.Link) }), MaxDuels-1)
}

func trimmed(duels []Duel, most int) (kept []Duel, dropped Duel) {
	for len(duels) > most {
		i := mostExpendable(duels)
		dropped = duels[i]
		duels = slices.Delete(duels, i, i+1)
	}
	return duels, dropped
}

func mostExpendable(duels []Duel) int {
	for i, duel := range slices.Backward(duels) {
		if duel.Game.Phase().Finished() {
			return i
		}
	}
	return len(duels) - 1
}

// Including adds a game that is stored elsewhere, unless the history knows better. It goes last,
// so that it never pushes out one that has no other home.
func (h History) Including(duel Duel) History {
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

// Merge joins two lists of duels into one that fits.
func Merge(duels, others []Duel) []Duel {
	h := History{Duels: duels}
	for _, duel := range others {
		h = h.Including(duel)
	}
	kept, _ := trimmed(h.Duels, MaxDuels)
	return shortened(kept)
}
