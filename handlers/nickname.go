package handlers

import (
	"errors"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

// nicknameCookie remembers the name that a player last gave in a room or on a challenge.
var nicknameCookie = cookies.Register("bridge_name", format.Nickname)

var errLongSenderName = errors.New("the name for challenges is too long")

var nicknameFeature = feature{
	routes:   []route{{path: paths.Name, get: showNameForm, post: keepName}},
	problems: []problem{{cause: errLongSenderName, status: badInput, message: says(func(t *text.Errors) string { return t.LongNickname })}},
}

func showNameForm(v *visit) error {
	return v.show(views.NameForm{Name: nicknameCookie.Load(v.jar), Back: v.in.CameFrom()})
}

// keepName takes an empty field as the wish to go by no name.
func keepName(v *visit) error {
	name, err := domain.ParseNickname(v.in.Typed("name"))
	if errors.Is(err, domain.ErrNicknameTooLong) {
		return refusal{cause: errLongSenderName, screen: views.NameForm{Name: v.in.Typed("name"), Back: v.in.CameFrom()}}
	}
	if err := nicknameCookie.Save(v.jar, name); err != nil {
		return err
	}
	return v.reply.Redirect(v.in.CameFrom())
}
