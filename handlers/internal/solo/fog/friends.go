package fog

import (
	"errors"
	"regexp"

	"bridge/domain/challenge"
	"bridge/domain/fault"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/paths"
	"bridge/views/widget"
)

var (
	friendToken   = store.RegisterLinkToken("friend", format.Friend)
	friendsCookie = store.Register("bridge_friends", format.Friends)

	errNoFriend = fault.New(fault.NotFound, "the link's result does not open")

	// tokenLetters leaves out what a chat app sticks to the end of a link.
	tokenLetters = regexp.MustCompile(`^[[:alnum:]]*`)
)

// sharedLink carries the player's name and result. An adopted bridge is no one else's, so its link is the day's alone.
func (b *bridge) sharedLink() string {
	if b.match.Adopted || b.id.Lesson() > 0 {
		return b.Origin() + widget.FogPath(b.id)
	}
	own := challenge.Friend{Signature: player.Sign(b.Visit), Name: player.Nickname.Load(b.Jar), Card: b.match.Card()}
	return b.Origin() + b.path() + "?" + paths.From + "=" + friendToken.Seal(b.Store, own)
}

// meetFriend keeps the result that a link brings, unless it is the player's own. A cut link still opens its bridge.
func (b *bridge) meetFriend() error {
	friend, err := friendToken.Open(b.Store, tokenLetters.FindString(b.In.Query(paths.From)))
	if err != nil || friend.ID != b.id {
		return site.Refuse(errNoFriend, b.screen())
	}
	if !player.Challenges(b.Visit).Signed(friend.Signature) {
		err = friendsCookie.Save(b.Jar, friendsCookie.Load(b.Jar).With(friend))
	}
	return errors.Join(err, b.Show(b.screen()))
}

func (b *bridge) friends() challenge.Friends {
	if b.match.Adopted {
		return nil
	}
	return friendsCookie.Load(b.Jar).On(b.id)
}

// toBeat is for a player who opens a link in mid-game. It would only be in the way of later moves.
func (b *bridge) toBeat() challenge.Friends {
	if b.In.Query(paths.From) == "" {
		return nil
	}
	return b.friends()
}
