package handlers

import "bridge/views"

// roomStatus is what the home page and the menu say of live rooms. It asks only the cookie, so
// that no other page waits for the broker.
func (v *visit) roomStatus() views.RoomStatus {
	return views.RoomStatus{Off: v.RoomsOff(), Code: v.latestRoom().String()}
}
