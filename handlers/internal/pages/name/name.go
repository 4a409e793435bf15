// Package name asks for the name that goes on challenges.
package name

import (
	"errors"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	view "bridge/views/name"
	"bridge/views/paths"
	"bridge/views/text"
)

var errLongSenderName = fault.New(fault.Invalid, "the name for challenges is too long")

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes:    []site.Route{{Path: paths.Name, Get: showNameForm, Post: keepName}},
	Sentences: site.Sentences{errLongSenderName: func(t *text.Catalog) string { return t.Errors.LongNickname }},
}

func showNameForm(v *site.Visit) error {
	return v.Show(view.Form{Name: player.Nickname.Load(v.Jar), Back: v.In.CameFrom()})
}

// keepName takes an empty field as the wish to go by no name.
func keepName(v *site.Visit) error {
	name, err := domain.ParseNickname(v.In.Typed("name"))
	if errors.Is(err, domain.ErrNicknameTooLong) {
		return site.Refuse(errLongSenderName, view.Form{Name: v.In.Typed("name"), Back: v.In.CameFrom()})
	}
	if err := player.Nickname.Save(v.Jar, name); err != nil {
		return err
	}
	return v.Reply.Redirect(v.In.CameFrom())
}
