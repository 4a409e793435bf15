package live

import (
	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
)

// tryCode does something that tells whether a code is a room's, unless the address has tried too many that were not.
func (v visit) tryCode(code hub.Code, try func() error) error {
	if v.latestRoom() == code || v.hasShown(code) {
		return try()
	}
	guess := hub.Guess{Address: v.In.Client(v.TrustedProxies), Code: code}
	if err := v.guesses.Check(guess, v.Now()); err != nil && !v.belongsIn(code) {
		return err
	}
	return v.countIfWrong(guess, try())
}

func (v visit) countIfWrong(guess hub.Guess, outcome error) error {
	if fault.KindOf(outcome) == fault.NotFound {
		v.guesses.Miss(guess)
	}
	return outcome
}

// belongsIn is for a browser's earlier rooms, which its cookie no longer names.
func (v visit) belongsIn(code hub.Code) bool {
	state, _ := v.rooms.Glance(code)
	if state == nil {
		return false
	}
	me := seatCookie.Load(v.Jar).Identity
	_, presence := state.Who(me)
	return presence != room.Stranger || state.IsHost(me)
}
