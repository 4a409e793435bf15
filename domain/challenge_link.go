package domain

import (
	"cmp"
	"errors"
	"unicode/utf8"
)

// Signature tells one browser's links from another's. Zero is a link that no one signed.
type Signature uint32

func (s Signature) is(other Signature) bool {
	return s != 0 && s == other
}

// Score is how a finished game went.
type Score struct {
	Falls  Falls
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
	Falls     Falls
	Position  int // Columns that held in their last attempt.
}

// Link is what one player sends another. Every link to a bridge names the same origin, however
// often it was passed on, and that is how a browser knows the bridge again.
type Link struct {
	Origin  Challenge // The crossing that was sent first.
	Founder Signature // Who made that crossing.
	Sender  Sender
}

// Link returns the unsigned link that sends c.
func (c Challenge) Link() Link {
	return Link{Origin: c, Sender: Sender{Falls: c.Rival.Falls, Position: int(c.Bridge.length)}}
}

// RestoreLink refuses a link that no play could have led to.
func RestoreLink(link Link) (Link, error) {
	if name := link.Sender.Name; len(name) > MaxNicknameBytes || !utf8.ValidString(name) {
		return Link{}, ErrImpossible
	}
	_, originErr := RestoreChallenge(link.Origin.Bridge, link.Origin.Rival)
	_, senderErr := link.ending().Restore()
	return link, errors.Join(originErr, senderErr)
}

// Score returns the sender's score.
func (l Link) Score() Score {
	return Score{Falls: l.Sender.Falls, GaveUp: l.Sender.Position < int(l.Origin.Bridge.length)}
}

// IsReply reports a link from someone other than the founder, which therefore holds two results.
func (l Link) IsReply() bool {
	return l.Sender.Signature != l.Founder
}

// ending is the sender's game as it ended.
func (l Link) ending() Snapshot {
	end := Snapshot{Bridge: l.Origin.Bridge, Phase: Crossed, Position: l.Sender.Position, Known: l.Sender.Position, Falls: l.Sender.Falls}
	if l.Score().GaveUp {
		end.Phase, end.Known = GaveUp, max(end.Position+1, end.Falls.Unlucky)
	}
	return end
}

// SharesBridge reports two links to one bridge. It also knows unsigned replies, which name the sender's match as their origin.
func (l Link) SharesBridge(other Link) bool {
	a, b := l.Origin, other.Origin
	if a.Bridge != b.Bridge {
		return false
	}
	return a.Rival.Match == b.Rival.Match || a.Rival.Match == b.Start().ID || a.Start().ID == b.Rival.Match
}
