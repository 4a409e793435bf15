package handlers

import (
	"bridge/views"
	"bridge/views/paths"
)

// roomStatus is what the home page and the menu say of live rooms. It asks only the cookie, so
// that no other page waits for the broker.
func (v *visit) roomStatus() views.RoomStatus {
	status := views.RoomStatus{Off: v.RoomsOff()}
	if code := v.latestRoom(); code != "" {
		status.Path, status.Code = paths.Room(code.String()), code.Spaced()
	}
	return status
}
