package handlers

import (
	"bridge/views"
	"bridge/views/paths"
)

var helpFeature = feature{routes: []route{{path: paths.Help, get: showHelp}}}

func showHelp(v *visit) error {
	return v.show(views.Help{Back: v.in.CameFrom(), NoRooms: v.RoomsOff()})
}
