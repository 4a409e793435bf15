package handlers

import (
	"bridge/domain"
	"bridge/views"
)

func freeTable(v *visit) (*table, error) {
	match := v.store.Free.Load(v.r)
	return &table{cookie: v.store.Free, match: match, kept: match, path: "/", look: freeLook, lobby: freeLobby{}}, nil
}

func freeLook(v *visit, t *table) views.Mode {
	return views.Free{Link: v.challengeFrom(t.match)}
}

type freeLobby struct{}

func (freeLobby) form(v *visit, t *table) views.Screen {
	return views.Start(t.setup(v))
}

func (freeLobby) begin(v *visit) (domain.Match, error) {
	length, err := v.in.ReadBridgeSize()
	if err != nil {
		return domain.Match{}, err
	}
	return v.newMatch(length), nil
}
