package challenge

import (
	"cmp"
	"errors"
	"unicode/utf8"

	"bridge/domain"
)

// Signature tells one browser's links from another's. Zero is a link that no one signed.
type Signature uint32

// Score is how a finished game went.
type Score struct {
	Falls  domain.Falls
	GaveUp bool
}

// Attempts counts the falls, and the crossing if there was one.
func (s Score) Attempts() int {
	if s.GaveUp {
		return s.Falls.Total()
	}
	return s.Falls.Total() + 1
}

// Compare is negative when s wins, and 0 for a tie. Any crossing beats giving up, and two who gave up tie.
func (s Score) Compare(other Score) int {
	if s.GaveUp || other.GaveUp {
		return cmp.Compare(other.crossings(), s.crossings())
	}
	return cmp.Compare(s.Attempts(), other.Attempts())
}

func (s Score) crossings() int {
	if s.GaveUp {
		return 0
	}
	return 1
}

// Sender is whoever sent a link, and where their game ended.
type Sender struct {
	Signature Signature
	Name      string // Empty when they gave none.
	Falls     domain.Falls
	Position  int // Columns that held in their last attempt.
}

// Link is what one player sends another. Every link to a bridge names the same origin, however
// often it was passed on, and that is how a browser knows the bridge again.
type Link struct {
	Origin  Origin
	Founder Signature // Who made the origin's crossing.
	Sender  Sender
}

// Reply is a link, and whom its sender played against. Rival is zero in a founder's link.
type Reply struct {
	Link
	Rival Sender
}

// Answered is the link that r answers. Where it does not say, that is the origin's, with no name.
func (r Reply) Answered() (_ Link, known bool) {
	if r.Rival == (Sender{}) {
		r.Sender = Sender{Signature: r.Founder, Falls: r.Origin.Falls, Position: int(r.Origin.Bridge.Length())}
		return r.Link, false
	}
	r.Sender = r.Rival
	return r.Link, true
}

// RestoreLink refuses a link that no play could have led to.
func RestoreLink(link Link) (Link, error) {
	if name := link.Sender.Name; len(name) > domain.MaxNicknameBytes || !utf8.ValidString(name) {
		return Link{}, domain.ErrImpossible
	}
	_, originErr := link.Origin.Link().ending()
	_, senderErr := link.ending()
	return link, errors.Join(originErr, senderErr)
}

// Score returns the sender's score.
func (l Link) Score() Score {
	return Score{Falls: l.Sender.Falls, GaveUp: l.Sender.Position < int(l.Origin.Bridge.Length())}
}

// IsReply reports a link from someone other than the founder, which therefore holds two results.
func (l Link) IsReply() bool {
	return l.Sender.Signature != l.Founder
}

// ending is the sender's game as it ended.
func (l Link) ending() (domain.BridgeGame, error) {
	end := domain.Snapshot{Bridge: l.Origin.Bridge, Phase: domain.Crossed, Position: l.Sender.Position, Known: l.Sender.Position, Falls: l.Sender.Falls}
	if l.Score().GaveUp {
		end.Phase, end.Known = domain.GaveUp, max(end.Position+1, end.Falls.Unlucky)
	}
	return end.Restore()
}

// SharesBridge reports two links to one bridge. It also knows unsigned replies, which name the sender's match as their origin.
func (l Link) SharesBridge(other Link) bool {
	a, b := l.Origin, other.Origin
	if a.Bridge != b.Bridge {
		return false
	}
	return a.Match == b.Match || a.Match == b.Start().ID || a.Start().ID == b.Match
}
