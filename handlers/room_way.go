package handlers

import "bridge/views"

// roomStatus is what the home page and the menu say of live rooms.
func (v *visit) roomStatus() views.RoomStatus {
	return views.RoomStatus{Off: v.RoomsOff()}
}
