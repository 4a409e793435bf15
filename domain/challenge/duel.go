package challenge

import "bridge/domain"

// Duel is a player's one game on a challenge's bridge, and the link that it is compared with.
type Duel struct {
	Link Link
	Game domain.BridgeGame
	Role Role
}

// Role is how a player came to a challenge's bridge.
type Role uint8

// The values are stored in cookies: add to them, never renumber.
const (
	Answering Role = iota // By a friend's link.
	Founding              // They crossed it as a free game, and that is the bridge's origin.
	Replaying             // They finished it before, and that result is no longer kept.

	roleCount
)

// RestoreDuel refuses a duel that no play could have led to.
func RestoreDuel(duel Duel) (Duel, error) {
	if duel.Role >= roleCount || duel.Game.Bridge() != duel.Link.Origin.Bridge {
		return Duel{}, domain.ErrImpossible
	}
	return duel, nil
}

// Found returns the duel that a free game opens once it is crossed.
func Found(free domain.Match, founder Signature) (_ Duel, crossed bool) {
	link := OriginOf(free).Link()
	link.Founder, link.Sender.Signature = founder, founder
	return Duel{Link: link, Game: free.Game, Role: Founding}, free.Game.Phase() == domain.Crossed
}

// Match is the same match whichever link was opened, so the records count the bridge once.
func (d Duel) Match() domain.Match {
	match := d.Link.Origin.Start()
	match.Game = d.Game
	return match
}

// Reply returns the link that sends the player's result, once there is one. A replay has none to send.
func (d Duel) Reply(signature Signature, name string) (_ Reply, ready bool) {
	reply := Reply{Link: d.Link}
	reply.Sender = Sender{Signature: signature, Name: name, Falls: d.Game.Falls(), Position: d.Game.Position()}
	if d.Role == Answering && d.Link.Sender.Signature != signature {
		reply.Rival = d.Link.Sender
	}
	return reply, d.Game.Phase().Finished() && d.Role != Replaying
}

// gave reports whether an unsigned link is the very one that this game gave.
func (d Duel) gave(link Link) bool {
	played := d.Match().ID
	if d.Role == Founding {
		played = d.Link.Origin.Match
	}
	reply, ready := d.Reply(0, "")
	return ready && link.Origin.Match == played && link.Sender == reply.Sender
}

// awaitsReply reports a founder's duel that holds no one's result but their own.
func (d Duel) awaitsReply() bool {
	return d.Role == Founding && (d.Link.Sender == d.Link.Origin.Link().Sender || d.Link.Founder != 0 && !d.Link.IsReply())
}

// isBehind reports whether other is the same game further on. A result is never played on from.
func (d Duel) isBehind(other Duel) bool {
	return !d.Game.Phase().Finished() && d.Game.Turn() < other.Game.Turn()
}
